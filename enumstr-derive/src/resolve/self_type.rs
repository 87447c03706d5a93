//! `Self` means the enum, also in tokens that are copied to another type.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};

/// The tokens with the enum's identifier for each `Self`.
pub fn spelled_out(tokens: TokenStream, of_enum: &Ident) -> TokenStream {
    let spell_out = |token| match token {
        TokenTree::Ident(word) if word == "Self" => TokenTree::from(of_enum.clone()),
        TokenTree::Group(group) => {
            let mut copy = Group::new(group.delimiter(), spelled_out(group.stream(), of_enum));
            copy.set_span(group.span());
            copy.into()
        }
        token => token,
    };
    tokens.into_iter().map(spell_out).collect()
}
