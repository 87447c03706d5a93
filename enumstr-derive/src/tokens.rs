//! Questions about the user's tokens that several stages ask.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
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
    find_word(tokens, &|word| {
        generics
            .type_params()
            .any(|parameter| parameter.ident == *word)
            || generics
                .const_params()
                .any(|parameter| parameter.ident == *word)
    })
    .is_some()
}

/// The first identifier that passes the test, at any depth. The later parts of a path do not count.
pub fn find_word(tokens: &TokenStream, test: &dyn Fn(&Ident) -> bool) -> Option<Ident> {
    let tokens = Vec::from_iter(tokens.clone());
    tokens
        .iter()
        .enumerate()
        .find_map(|(at, token)| match token {
            TokenTree::Group(group) => find_word(&group.stream(), test),
            TokenTree::Ident(word) if test(word) => {
                let continues_a_path =
                    matches!(&tokens[..at], [.., a, b] if is_punct(a, ':') && is_punct(b, ':'));
                (!continues_a_path).then(|| word.clone())
            }
            _ => None,
        })
}
