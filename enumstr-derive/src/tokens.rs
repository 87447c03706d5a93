//! What several stages do with the user's tokens.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::{GenericParam, Generics};

pub fn is_punct(token: &TokenTree, expected: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == expected)
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    TokenStream::from_iter(tokens.to_vec())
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

/// A text to compare tokens by. `to_string` would keep the user's spacing.
pub fn evenly_spaced(tokens: &TokenStream) -> String {
    let mut text = String::new();
    for token in ungroup(tokens.clone()) {
        text += &match token {
            TokenTree::Group(group) => {
                format!(
                    "{:?}({}) ",
                    group.delimiter(),
                    evenly_spaced(&group.stream())
                )
            }
            token => format!("{token} "),
        };
    }
    text
}

/// Replaces each identifier, also inside groups.
pub fn map_idents(tokens: &TokenStream, replace: &dyn Fn(Ident) -> Ident) -> TokenStream {
    let mut mapped = Vec::new();
    for token in tokens.clone() {
        mapped.push(match token {
            TokenTree::Ident(word) => replace(word).into(),
            TokenTree::Group(group) => {
                let mut copy = Group::new(group.delimiter(), map_idents(&group.stream(), replace));
                copy.set_span(group.span());
                copy.into()
            }
            token => token,
        });
    }
    TokenStream::from_iter(mapped)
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
    for (at, token) in tokens.iter().enumerate() {
        let found = match token {
            TokenTree::Group(group) => find_parameter(&group.stream(), generics, counts_lifetimes),
            TokenTree::Ident(word) => {
                let is_parameter = match &tokens[..at] {
                    [.., first, second] if is_punct(first, ':') && is_punct(second, ':') => false,
                    [.., quote] if is_punct(quote, '\'') => {
                        counts_lifetimes && has_lifetime(generics, word)
                    }
                    _ => has_type_or_const(generics, word),
                };
                is_parameter.then(|| word.clone())
            }
            _ => None,
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

pub fn has_lifetime(generics: &Generics, word: &Ident) -> bool {
    generics.lifetimes().any(|own| own.lifetime.ident == *word)
}

fn has_type_or_const(generics: &Generics, word: &Ident) -> bool {
    generics.params.iter().any(|parameter| match parameter {
        GenericParam::Type(own) => own.ident == *word,
        GenericParam::Const(own) => own.ident == *word,
        GenericParam::Lifetime(_) => false,
    })
}

/// `Self` means the enum, also in tokens that are copied to another type.
pub fn with_self_as(tokens: TokenStream, enum_ident: &Ident) -> TokenStream {
    map_idents(&tokens, &|word| {
        if word == "Self" {
            enum_ident.clone()
        } else {
            word
        }
    })
}
