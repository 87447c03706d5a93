//! What `only`, `without`, `set_without` and `impls` list: an item, a trait, or one impl such as `TryFrom<&str>`.

use proc_macro2::{Span, TokenTree};
use syn::ext::IdentExt;

use super::entry::OptionEntry;
use crate::syntax::take::{take_expression, take_through};
use crate::tokens::{is_punct, ungroup};

pub struct ItemWord {
    /// Without spaces, lifetimes or `r#`.
    pub text: String,
    pub span: Span,
}

impl ItemWord {
    /// Adds the words of `key(a, B<c>)`. An earlier list may have them too, since a macro may have written it.
    pub fn read_list(entry: &mut OptionEntry, words: &mut Vec<Self>) {
        let list = ungroup(entry.list().unwrap_or_default());
        let (mut tokens, start) = (list.as_slice(), words.len());
        while let Some(first) = tokens.first() {
            let span = first.span();
            let TokenTree::Ident(ident) = first else {
                return entry.malformed(span);
            };
            let text = if tokens.get(1).is_some_and(|next| is_punct(next, '<')) {
                let (inside, end) = take_through(&mut tokens, |token| is_punct(token, '>'));
                spell(inside) + end.map_or("", |_| ">")
            } else {
                tokens = &tokens[1..];
                ident.unraw().to_string()
            };
            if let Some(extra) = take_expression(&mut tokens).first() {
                entry.malformed(extra.span());
            }
            if Self::find(&words[start..], &text).is_some() {
                entry.report(span, format!("`{text}` is given twice; remove one"));
            } else {
                words.push(Self { text, span });
            }
        }
    }

    pub fn find<'a>(words: &'a [Self], text: &str) -> Option<&'a Self> {
        words.iter().find(|word| word.text == text)
    }
}

fn spell(tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_lifetime = is_punct(token, '\'') || (at > 0 && is_punct(&tokens[at - 1], '\''));
        if !is_lifetime {
            text += &token.to_string();
        }
    }
    text
}
