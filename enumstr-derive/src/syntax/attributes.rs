//! `#[name ...]`, whatever follows the name.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::Path;
use syn::parse::Parser;
use syn::punctuated::Punctuated;

use super::take::{Tokens, take_punct};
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
        let metas: Vec<_> = attributes
            .iter()
            .map(|attribute| ungroup(attribute.meta.to_token_stream()))
            .collect();
        Self::new(&metas)
    }

    pub fn new(metas: &[Meta]) -> Self {
        let attributes = metas.iter().filter_map(|meta| match meta.as_slice() {
            [TokenTree::Ident(name), rest @ ..]
                if !rest.first().is_some_and(|next| is_punct(next, ':')) =>
            {
                Some(Attribute {
                    name: name.clone(),
                    rest: rest.to_vec(),
                })
            }
            _ => None,
        });
        Self(attributes.collect())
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

    /// All in `#[enumstr(...)]`, as one list.
    pub fn options(&self) -> TokenStream {
        let mut options = TokenStream::new();
        for (_, list) in self.lists("enumstr") {
            options.extend(quote!(#list,));
        }
        options
    }

    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// serde's `Serialize` or `Deserialize` in a `derive`.
    pub fn serde_derive(&self) -> Option<Span> {
        let lists = self.lists("derive").filter_map(|(_, list)| list);
        let mut paths = lists.flat_map(|list| {
            Punctuated::<Path, syn::Token![,]>::parse_terminated
                .parse2(list)
                .unwrap_or_default()
        });
        paths.find_map(|path| {
            let last = &path.segments.last()?.ident;
            let is_of_serde = path.segments.len() == 1 || path.segments[0].ident == "serde";
            (is_of_serde && (last == "Serialize" || last == "Deserialize")).then(|| last.span())
        })
    }

    pub fn is_doc_hidden(&self) -> bool {
        let mut words = self
            .lists("doc")
            .filter_map(|(_, list)| list)
            .flat_map(ungroup);
        words.any(|word| matches!(word, TokenTree::Ident(word) if word == "hidden"))
    }

    /// The attributes of this name, whole.
    pub fn copy(&self, name: &str) -> TokenStream {
        self.named(name)
            .map(|Attribute { name, rest }| quote!(#[#name #(#rest)*]))
            .collect()
    }

    /// The `doc` attributes, whole: with `is_text` those that hold text, else the `doc(...)`.
    pub fn docs(&self, is_text: bool) -> TokenStream {
        let mut docs = TokenStream::new();
        for Attribute { rest, .. } in self.named("doc") {
            let mut rest = rest.clone();
            if rest.first().is_some_and(|first| is_punct(first, '=')) == is_text {
                // With the macro's span, lints leave the copy alone: its links may not resolve.
                rest.iter_mut()
                    .for_each(|token| token.set_span(token.span().resolved_at(Span::call_site())));
                docs.extend(quote!(#[doc #(#rest)*]));
            }
        }
        docs
    }

    /// Each `allow`, and each `expect` as an `allow`, since our code need not fulfil it.
    pub fn allows(&self) -> TokenStream {
        let lists = self.lists("allow").chain(self.lists("expect"));
        lists
            .filter_map(|(_, lints)| lints)
            .map(|lints| quote!(#[allow(#lints)]))
            .collect()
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
                Ok(text) => lines.extend(
                    text.value()
                        .split('\n')
                        .map(|line| DocLine::Text(line.strip_prefix(' ').unwrap_or(line).into())),
                ),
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
