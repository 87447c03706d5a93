//! What several stages do with the user's tokens.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::Generics;

pub fn is_punct(token: &TokenTree, expected: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == expected)
}

/// The tokens without the invisible groups that `macro_rules!` puts around its fragments.
pub fn ungroup(tokens: TokenStream) -> Vec<TokenTree> {
    let mut flat = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                flat.extend(ungroup(group.stream()));
            }
            token => flat.push(token),
        }
    }
    flat
}

pub fn mentions_type_or_const(tokens: &TokenStream, generics: &Generics) -> bool {
    find_parameter(tokens, generics, false).is_some()
}

/// The first use of any generic parameter.
pub fn find_generic(tokens: &TokenStream, generics: &Generics) -> Option<Ident> {
    find_parameter(tokens, generics, true)
}

fn find_parameter(
    tokens: &TokenStream,
    generics: &Generics,
    counts_lifetimes: bool,
) -> Option<Ident> {
    let tokens: Vec<_> = tokens.clone().into_iter().collect();
    tokens
        .iter()
        .enumerate()
        .find_map(|(at, token)| match token {
            TokenTree::Group(group) => find_parameter(&group.stream(), generics, counts_lifetimes),
            TokenTree::Ident(word) => {
                let is_parameter = match &tokens[..at] {
                    [.., first, second] if is_punct(first, ':') && is_punct(second, ':') => false,
                    [.., quote] if is_punct(quote, '\'') => {
                        counts_lifetimes
                            && generics.lifetimes().any(|own| own.lifetime.ident == *word)
                    }
                    _ => {
                        generics.type_params().any(|own| own.ident == *word)
                            || generics.const_params().any(|own| own.ident == *word)
                    }
                };
                is_parameter.then(|| word.clone())
            }
            _ => None,
        })
}

/// `Self` means the enum, also in tokens that are copied to another type.
pub fn with_self_as(tokens: TokenStream, enum_ident: &Ident) -> TokenStream {
    let spell_out = |token| match token {
        TokenTree::Ident(word) if word == "Self" => TokenTree::from(enum_ident.clone()),
        TokenTree::Group(group) => {
            let mut copy = Group::new(group.delimiter(), with_self_as(group.stream(), enum_ident));
            copy.set_span(group.span());
            copy.into()
        }
        token => token,
    };
    tokens.into_iter().map(spell_out).collect()
}
