//! `#[name ...]`, whatever follows the name.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::take::{Tokens, take_punct, take_through_comma};
use crate::tokens::{is_punct, ungroup};

struct Attribute {
    name: Ident,
    rest: Vec<TokenTree>,
}

/// The attributes of the enum, a variant or a field, less those whose name is a longer path.
pub struct Attributes(Vec<Attribute>);

/// The inside of an attribute's brackets.
pub type Meta = Vec<TokenTree>;

/// Takes the outer attributes.
pub fn take_metas(tokens: &mut Tokens) -> Vec<Meta> {
    let mut metas = Vec::new();
    while let [pound, TokenTree::Group(brackets), rest @ ..] = tokens {
        if !is_punct(pound, '#') {
            break;
        }
        metas.push(ungroup(brackets.stream()));
        *tokens = rest;
    }
    metas
}

impl Attributes {
    pub fn of(attributes: &[syn::Attribute]) -> Self {
        let mut metas = Vec::new();
        for attribute in attributes {
            metas.push(ungroup(attribute.meta.to_token_stream()));
        }
        Self::new(&metas)
    }

    pub fn new(metas: &[Meta]) -> Self {
        let mut attributes = Vec::new();
        for meta in metas {
            match meta.as_slice() {
                [_, next, ..] if is_punct(next, ':') => {}
                [TokenTree::Ident(name), rest @ ..] => attributes.push(Attribute {
                    name: name.clone(),
                    rest: rest.to_vec(),
                }),
                _ => {}
            }
        }
        Self(attributes)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Attribute> {
        self.0
            .iter()
            .filter(move |attribute| attribute.name == name)
    }

    /// For each attribute of this name, the name and the inside of its parentheses, if it has any.
    pub fn lists(&self, name: &str) -> impl Iterator<Item = (&Ident, Option<TokenStream>)> {
        self.named(name)
            .map(|attribute| match attribute.rest.as_slice() {
                [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                    (&attribute.name, Some(group.stream()))
                }
                _ => (&attribute.name, None),
            })
    }

    /// The lists of all attributes of this name as one, with a comma after each.
    pub fn joined(&self, name: &str) -> TokenStream {
        let mut joined = TokenStream::new();
        for (_, list) in self.lists(name) {
            joined.extend(quote!(#list,));
        }
        joined
    }

    /// The identifiers in those lists, but not in their inner lists.
    pub fn words(&self, name: &str) -> Vec<Ident> {
        let mut words = Vec::new();
        for token in ungroup(self.joined(name)) {
            if let TokenTree::Ident(word) = token {
                words.push(word);
            }
        }
        words
    }

    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// serde's `Serialize` or `Deserialize` in a `derive`.
    pub fn serde_derive(&self) -> Option<Span> {
        let derives = ungroup(self.joined("derive"));
        let mut tokens = derives.as_slice();
        while !tokens.is_empty() {
            let path = take_through_comma(&mut tokens);
            let (first, last) = match path {
                [TokenTree::Ident(only)] => (None, only),
                [TokenTree::Ident(first), .., TokenTree::Ident(last)]
                | [_, _, TokenTree::Ident(first), .., TokenTree::Ident(last)] => {
                    (Some(first), last)
                }
                _ => continue,
            };
            if first.is_none_or(|first| first == "serde")
                && (last == "Serialize" || last == "Deserialize")
            {
                return Some(last.span());
            }
        }
        None
    }

    pub fn is_doc_hidden(&self) -> bool {
        self.words("doc").iter().any(|word| word == "hidden")
    }

    /// The attributes of this name, whole.
    pub fn copy(&self, name: &str) -> TokenStream {
        let mut copy = TokenStream::new();
        for Attribute { name, rest } in self.named(name) {
            copy.extend(quote!(#[#name #(#rest)*]));
        }
        copy
    }

    /// The `doc` attributes, whole: with `is_text` those that hold text, else the `doc(...)`.
    pub fn docs(&self, is_text: bool) -> TokenStream {
        let mut docs = TokenStream::new();
        for Attribute { rest, .. } in self.named("doc") {
            let mut rest = rest.clone();
            if rest.first().is_some_and(|first| is_punct(first, '=')) == is_text {
                // With the macro's span, lints leave the copy alone: its links may not resolve.
                for token in &mut rest {
                    token.set_span(token.span().resolved_at(Span::call_site()));
                }
                docs.extend(quote!(#[doc #(#rest)*]));
            }
        }
        docs
    }

    /// Each `allow`, and each `expect` as an `allow`, since our code need not fulfil it.
    pub fn allows(&self) -> TokenStream {
        let mut allows = TokenStream::new();
        for name in ["allow", "expect"] {
            for (_, list) in self.lists(name) {
                if let Some(lints) = list {
                    allows.extend(quote!(#[allow(#lints)]));
                }
            }
        }
        allows
    }

    /// The lines of the doc comment, each less one leading space.
    pub fn doc_lines(&self) -> Vec<DocLine> {
        let mut lines = Vec::new();
        for attribute in self.named("doc") {
            let mut argument = attribute.rest.as_slice();
            if !take_punct(&mut argument, '=') {
                continue;
            }
            let argument = quote!(#(#argument)*);
            match syn::parse2::<syn::LitStr>(argument.clone()) {
                Ok(text) => {
                    for line in text.value().split('\n') {
                        lines.push(DocLine::Text(line.strip_prefix(' ').unwrap_or(line).into()));
                    }
                }
                Err(_) => lines.push(DocLine::Macro(argument)),
            }
        }
        lines
    }
}

/// The lines of the doc comment among these attributes.
pub fn doc_lines(attributes: &TokenStream) -> Vec<TokenStream> {
    let tokens: Vec<_> = attributes.clone().into_iter().collect();
    let lines = Attributes::new(&take_metas(&mut tokens.as_slice())).doc_lines();
    lines.iter().map(ToTokens::to_token_stream).collect()
}

pub enum DocLine {
    Text(String),
    /// A macro call, as in `#[doc = include_str!(...)]`.
    Macro(TokenStream),
}

impl ToTokens for DocLine {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Text(text) => text.to_tokens(tokens),
            Self::Macro(call) => call.to_tokens(tokens),
        }
    }
}
