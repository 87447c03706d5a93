//! Takes one thing at a time from a list of tokens, so that a mistake spoils only its own entry.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Expr, Type};

use crate::tokens::is_punct;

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

pub fn as_ident(token: &TokenTree) -> Option<&Ident> {
    match token {
        TokenTree::Ident(ident) => Some(ident),
        _ => None,
    }
}

/// How many separators an expression or a type may hold outside brackets. It bounds the time
/// that malformed input takes.
const MAX_INNER_SEPARATORS: usize = 64;

/// Takes an expression and the comma after it, if any.
pub fn take_expression(tokens: &mut Tokens) -> Vec<TokenTree> {
    let expression = take_until::<Expr>(tokens, &[',']);
    take_punct(tokens, ',');
    with_visible_operands(expression)
}

/// Takes a type, up to a `=` or a comma.
pub fn take_type(tokens: &mut Tokens) -> TokenStream {
    take_until::<Type>(tokens, &[',', '='])
        .iter()
        .cloned()
        .collect()
}

/// Takes a `T` that a separator ends. If there is none, it takes all up to the first separator.
fn take_until<'a, T: Parse>(tokens: &mut Tokens<'a>, separators: &[char]) -> Tokens<'a> {
    let is_end = |at: &usize| {
        tokens
            .get(*at)
            .is_none_or(|token| separators.iter().any(|&mark| is_punct(token, mark)))
    };
    let mut end = (0..).find(is_end).unwrap_or_default();

    // Only generic arguments and closure parameters can hold a separator.
    if tokens[..end]
        .iter()
        .any(|token| is_punct(token, '<') || is_punct(token, '|'))
    {
        let furthest = (0..=tokens.len()).filter(is_end).nth(MAX_INNER_SEPARATORS);
        let len_of_first = |input: ParseStream| {
            let (_, len) = parse_and_count(input, T::parse)?;
            input.parse::<TokenStream>().map(|_| len)
        };
        let candidates = &tokens[..furthest.unwrap_or(tokens.len())];
        let len = len_of_first.parse2(candidates.iter().cloned().collect());
        end = len.ok().filter(is_end).unwrap_or(end);
    }
    let (taken, rest) = tokens.split_at(end);
    *tokens = rest;
    taken
}

/// What `parse` gives, and how many tokens it read. A group counts as one.
pub fn parse_and_count<T>(
    input: ParseStream,
    parse: fn(ParseStream) -> syn::Result<T>,
) -> syn::Result<(T, usize)> {
    let mut cursor = input.cursor();
    let parsed = parse(input)?;
    let mut len = 0;
    while let Some((_, next)) = cursor.token_tree().filter(|_| cursor < input.cursor()) {
        cursor = next;
        len += 1;
    }
    Ok((parsed, len))
}

/// rustc ignores the invisible groups in a macro's output, so `$sum * 2` needs real parentheses.
pub fn with_visible_operands(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let binds = |neighbour: &TokenTree| match neighbour {
        TokenTree::Punct(punct) => !matches!(punct.as_char(), ',' | ';'),
        TokenTree::Ident(word) => word == "as",
        TokenTree::Group(group) => group.delimiter() != Delimiter::Brace,
        TokenTree::Literal(_) => false,
    };
    let rebuild = |(at, token): (usize, &TokenTree)| {
        let TokenTree::Group(group) = token else {
            return token.clone();
        };
        let mut neighbours = tokens[..at].last().into_iter().chain(tokens.get(at + 1));
        let is_operand = neighbours.any(binds) && is_compound_fragment(group);
        let inside = with_visible_operands(&group.stream().into_iter().collect::<Vec<_>>());
        let mut rebuilt = Group::new(group.delimiter(), inside.into_iter().collect());
        rebuilt.set_span(group.span());
        if is_operand {
            rebuilt = Group::new(Delimiter::Parenthesis, rebuilt.stream());
        }
        rebuilt.into()
    };
    tokens.iter().enumerate().map(rebuild).collect()
}

/// A path or a lifetime is one operand already, and may stand where parentheses cannot.
fn is_compound_fragment(group: &Group) -> bool {
    group.delimiter() == Delimiter::None
        && group.stream().into_iter().nth(1).is_some()
        && syn::parse2::<syn::Path>(group.stream()).is_err()
        && syn::parse2::<syn::Lifetime>(group.stream()).is_err()
}
