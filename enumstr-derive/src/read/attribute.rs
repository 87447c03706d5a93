//! `#[name ...]`, whatever follows the name.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

use super::tokens::{Tokens, into_ident, is_punct, take_punct, ungroup};

pub struct Attribute {
    pub name: Ident,
    pub rest: Vec<TokenTree>,
}

impl Attribute {
    /// The inside of `#[name(...)]`.
    pub fn list(&self) -> Option<TokenStream> {
        match self.rest.as_slice() {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                Some(group.stream())
            }
            _ => None,
        }
    }

    /// What follows the `=` of `#[name = ...]`.
    pub fn value(&self) -> Option<&[TokenTree]> {
        let (equals, value) = self.rest.split_first()?;
        is_punct(equals, '=').then_some(value)
    }
}

/// Takes the attributes at the front of `tokens`, and keeps those whose name is one word.
pub fn take_all(tokens: &mut Tokens) -> Vec<Attribute> {
    let mut attributes = Vec::new();
    while take_punct(tokens, '#').is_some() {
        if let Some(TokenTree::Group(brackets)) = tokens.next() {
            let mut inside = ungroup(brackets.stream()).into_iter().peekable();
            let name = inside.next().and_then(into_ident);
            if let Some(name) =
                name.filter(|_| !inside.peek().is_some_and(|next| is_punct(next, ':')))
            {
                let rest = inside.collect();
                attributes.push(Attribute { name, rest });
            }
        }
    }
    attributes
}
