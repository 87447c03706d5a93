//! The syntax of `flags!`, which is that of bitflags.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::Error;

use super::attributes::take_metas;
use super::forwarding::for_rustc;
use super::handover::{self, Handover};
use super::take::{Tokens, take_through, with_visible_operands};
use crate::errors::Errors;
use crate::spelled_types::may_be_an_integer;
use crate::tokens::{is_punct, ungroup};

/// The first token of `input` is the path of `enumstr`.
pub fn flags(input: TokenStream) -> TokenStream {
    let mut input = input.into_iter();
    let crate_path: TokenStream = input.next().into_token_stream();
    let input: Vec<_> = input.collect();
    let mut tokens = input.as_slice();
    let mut errors = Errors::default();
    let mut output = TokenStream::new();
    while !tokens.is_empty() {
        let declaration = declaration(&mut tokens, &crate_path, &mut errors);
        errors.ok(declaration).to_tokens(&mut output);
    }
    output.extend(errors.into_tokens());
    output
}

/// Takes all up to the end of the next braces, even if it is malformed.
fn declaration(
    tokens: &mut Tokens,
    crate_path: &TokenStream,
    errors: &mut Errors,
) -> syn::Result<TokenStream> {
    let start = tokens[0].span();
    let attributes = take_metas(tokens);
    let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    let (header, body) = take_through(tokens, is_body);
    let header = ungroup(quote!(#(#header)*));
    let is_keyword = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word == "struct" || word == "impl");
    let (visibility, rest) = header.split_at(header.iter().position(is_keyword).unwrap_or(0));
    let malformed = || {
        let span = rest
            .get(1)
            .filter(|_| is_keyword(&rest[0]))
            .or(rest.first())
            .map_or(start, TokenTree::span);
        Error::new(
            span,
            "expected `struct Name: u32 { ... }` or `impl Name: u32 { ... }`, with the integer after the colon",
        )
    };
    let (
        [
            TokenTree::Ident(keyword),
            TokenTree::Ident(ident),
            colon,
            repr @ ..,
        ],
        Some(TokenTree::Group(body)),
    ) = (rest, body)
    else {
        return Err(malformed());
    };
    if !is_keyword(&rest[0]) || !is_punct(colon, ':') || repr.is_empty() {
        return Err(malformed());
    }
    let repr = quote!(#(#repr)*);
    let has_integer = may_be_an_integer(&repr, errors);
    let repr = if has_integer { repr } else { quote!(u128) };
    let mut output = TokenStream::new();
    if keyword == "struct" {
        let attributes = for_rustc(&attributes);
        // With our span on `pub`, lints treat the struct as they treat that of bitflags.
        let visibility = visibility.iter().cloned().map(|mut token| {
            token.set_span(token.span().resolved_at(Span::call_site()));
            token
        });
        // Some derives copy the field's type to where `Self` means nothing.
        output = quote!(#attributes #(#visibility)* struct #ident(#crate_path::__private::BitsOf<#ident, #repr>););
    } else if let Some(first) = visibility.first() {
        errors.add(first.span(), "an `impl` has no visibility; remove it");
    }
    let body: Vec<_> = body.stream().into_iter().collect();
    let mut body = body.as_slice();
    let mut constants = TokenStream::new();
    while !body.is_empty() {
        constant(&mut body, has_integer, errors).to_tokens(&mut constants);
    }
    let attributes = &attributes;
    let keyword = keyword.clone();
    let ty = quote!(#ident);
    output.extend(
        Handover {
            crate_path,
            attributes,
            keyword,
            ty,
            repr,
            constants,
        }
        .into_tokens(),
    );
    Ok(output)
}

/// Takes all up to the next `;`. A malformed constant is still declared if it has a name.
fn constant(tokens: &mut Tokens, has_integer: bool, errors: &mut Errors) -> Option<TokenStream> {
    let start = tokens[0].span();
    let attributes = take_metas(tokens);
    let (written, semicolon) = take_through(tokens, |token| is_punct(token, ';'));
    let mut value = written;
    let (head, _) = take_through(&mut value, |token| is_punct(token, '='));
    let head = ungroup(quote!(#(#head)*));
    let keyword = head
        .iter()
        .position(|token| matches!(token, TokenTree::Ident(word) if word == "const"));
    let Some(TokenTree::Ident(ident)) = keyword.and_then(|at| head.get(at + 1)) else {
        let span = written.first().or(semicolon).map_or(start, TokenTree::span);
        return errors.refuse(span, "expected a flag, written as `const NAME = value;`; put other items in an `impl` of their own");
    };
    if head.len() != 2 || value.is_empty() || semicolon.is_none() {
        errors.add(
            ident.span(),
            format!("write this flag as `const {ident} = value;`, without a visibility or a type"),
        );
    }
    // The constant still exists, so that its uses cause no further errors.
    let value = if value.is_empty() || !has_integer {
        quote!(0)
    } else {
        with_visible_operands(value).into_iter().collect()
    };
    Some(handover::constant(&attributes, ident, &quote!(= #value)))
}
