//! Small steps over a list of tokens.

use proc_macro2::{Delimiter, Group, Ident, TokenTree};

pub use crate::tokens::is_punct;

/// What is left to read.
pub type Tokens<'a> = &'a [TokenTree];

pub fn take<'a>(tokens: &mut Tokens<'a>) -> Option<&'a TokenTree> {
    let (first, rest) = tokens.split_first()?;
    *tokens = rest;
    Some(first)
}

pub fn take_punct(tokens: &mut Tokens, expected: char) -> bool {
    tokens.first().is_some_and(|next| is_punct(next, expected)) && take(tokens).is_some()
}

/// Gives what stands before the next token that passes the test, and that token. It takes both.
pub fn take_through<'a>(
    tokens: &mut Tokens<'a>,
    is_end: impl Fn(&TokenTree) -> bool,
) -> (Tokens<'a>, Option<&'a TokenTree>) {
    let taken;
    (taken, *tokens) = tokens.split_at(tokens.iter().position(is_end).unwrap_or(tokens.len()));
    (taken, take(tokens))
}

pub fn take_through_comma<'a>(tokens: &mut Tokens<'a>) -> Tokens<'a> {
    take_through(tokens, |token| is_punct(token, ',')).0
}

/// Takes a group with visible delimiters.
pub fn take_group<'a>(tokens: &mut Tokens<'a>) -> Option<&'a Group> {
    match tokens.first()? {
        TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
            take(tokens);
            Some(group)
        }
        _ => None,
    }
}

pub fn as_ident(token: &TokenTree) -> Option<&Ident> {
    match token {
        TokenTree::Ident(ident) => Some(ident),
        _ => None,
    }
}
