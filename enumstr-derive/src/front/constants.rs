//! The `impl` that `#[enumstr::constants]` stands on. It goes back to rustc without our attributes.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::Error;

use super::attributes::for_rustc;
use super::handover::{self, Handover};
use crate::read::{Tokens, crate_option, take_metas, with_visible_operands};
use crate::tokens::{is_punct, ungroup};

/// The items of a block, once for rustc and once for the hidden derive.
#[derive(Default)]
struct Items {
    given_back: TokenStream,
    handed_over: TokenStream,
}

pub fn constants(options: TokenStream, item: TokenStream) -> TokenStream {
    let item = ungroup(item);
    let mut tokens = item.as_slice();
    let mut attributes = take_metas(&mut tokens);
    let mut output = for_rustc(&attributes);
    let keyword = tokens
        .iter()
        .position(|token| is_word(token, "impl"))
        .filter(|&at| at == 0 || is_word(&tokens[0], "unsafe"));
    let (Some(keyword), [header @ .., TokenTree::Group(body)]) = (keyword, tokens) else {
        let error = Error::new(
            Span::call_site(),
            "`constants` goes on the `impl` that holds a type's constants; move it there, or for an enum write `#[derive(EnumStr)]`",
        );
        output.extend([quote!(#(#tokens)*), error.into_compile_error()]);
        return output;
    };
    let ty = &header[keyword + 1..];
    let mut items = Items::default();
    items.add(body.stream(), ty);
    let mut block = Group::new(body.delimiter(), items.given_back);
    block.set_span(body.span());
    output.extend(quote!(#(#header)* #block));
    if let Err(error) = is_one_type(ty) {
        output.extend(error.into_compile_error());
        return output;
    }

    attributes.insert(0, Vec::from_iter(quote!(enumstr(#options))));
    let crate_path =
        &crate_option(&attributes).map_or_else(|| quote!(::enumstr), ToTokens::into_token_stream);
    let (attributes, keyword) = (&attributes, Ident::new("const", Span::call_site()));
    output.extend(
        Handover {
            crate_path,
            attributes,
            keyword,
            ty: quote!(#(#ty)*),
            repr: TokenStream::new(),
            constants: items.handed_over,
        }
        .into_tokens(),
    );
    output
}

/// `ty` is all between `impl` and the braces.
fn is_one_type(ty: Tokens) -> syn::Result<()> {
    let generics = ty
        .first()
        .filter(|first| is_punct(first, '<'))
        .or(ty.iter().find(|token| is_word(token, "where")));
    if let Some(keyword) = ty.iter().find(|token| is_word(token, "for")) {
        Err(Error::new(
            keyword.span(),
            "`constants` cannot go on the impl of a trait; move it to the type's own `impl`",
        ))
    } else if let Some(generics) = generics {
        Err(Error::new(
            generics.span(),
            "`constants` needs an `impl` without generics; remove them",
        ))
    } else {
        Ok(())
    }
}

impl Items {
    fn add(&mut self, body: TokenStream, ty: Tokens) {
        let body = Vec::from_iter(body);
        let mut tokens = body.as_slice();
        while !tokens.is_empty() {
            match tokens {
                [pound, bang, brackets, rest @ ..]
                    if is_punct(pound, '#') && is_punct(bang, '!') =>
                {
                    self.given_back.extend(quote!(#pound #bang #brackets));
                    tokens = rest;
                }
                // An `$item` of a `macro_rules!`.
                [fragment @ TokenTree::Group(group), rest @ ..]
                    if group.delimiter() == Delimiter::None && ends_an_item(fragment) =>
                {
                    self.add(group.stream(), ty);
                    tokens = rest;
                }
                _ => self.take_item(&mut tokens, ty),
            }
        }
    }

    fn take_item(&mut self, tokens: &mut Tokens, ty: Tokens) {
        let attributes = take_metas(tokens);
        self.given_back.extend(for_rustc(&attributes));
        let len = |is_last: fn(&TokenTree) -> bool| {
            tokens
                .iter()
                .position(is_last)
                .map_or(tokens.len(), |last| last + 1)
        };
        let head = ungroup(
            tokens[..len(|token| is_punct(token, '=') || ends_an_item(token))]
                .iter()
                .cloned()
                .collect(),
        );
        let keyword = head.iter().position(|token| is_word(token, "fn"));
        let keyword = head
            .windows(3)
            .position(|three| is_word(&three[0], "const") && is_punct(&three[2], ':'))
            .or(keyword);
        let item;
        match keyword.map(|at| &head[at..]) {
            Some([keyword, TokenTree::Ident(ident), colon, own_type @ .., _])
                if is_word(keyword, "const") =>
            {
                (item, *tokens) = tokens.split_at(len(|token| is_punct(token, ';')));
                let spelled =
                    |tokens: Tokens| Vec::from_iter(tokens.iter().map(TokenTree::to_string));
                let is_named = spelled(own_type) == ["Self"] || spelled(own_type) == spelled(ty);
                self.handed_over.extend(handover::constant(
                    &attributes,
                    ident,
                    &is_named.then_some(colon).to_token_stream(),
                ));
                let (declaration, value) = item.split_at(
                    item.iter()
                        .position(|token| is_punct(token, '='))
                        .map_or(0, |at| at + 1),
                );
                self.given_back.extend(
                    declaration
                        .iter()
                        .cloned()
                        .chain(with_outer_operands_visible(value)),
                );
            }
            other => {
                (item, *tokens) = tokens.split_at(len(ends_an_item));
                if let Some([_, TokenTree::Ident(ident), ..]) = other {
                    self.handed_over.extend(handover::constant(
                        &attributes,
                        ident,
                        &TokenStream::new(),
                    ));
                }
                self.given_back.extend(item.iter().cloned());
            }
        }
    }
}

/// rustc still knows the fragments inside a group that we hand back unopened.
fn with_outer_operands_visible(value: Tokens) -> impl Iterator<Item = TokenTree> {
    value
        .iter()
        .zip(with_visible_operands(value))
        .map(|(written, visible)| match written {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => visible,
            _ => written.clone(),
        })
}

fn ends_an_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => group
            .stream()
            .into_iter()
            .last()
            .is_some_and(|last| ends_an_item(&last)),
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is_punct(token, ';'),
    }
}

fn is_word(token: &TokenTree, expected: &str) -> bool {
    matches!(token, TokenTree::Ident(word) if word == expected)
}
