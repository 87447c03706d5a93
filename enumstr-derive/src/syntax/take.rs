//! Takes one thing at a time from a list of tokens, so that a mistake spoils only its own entry.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Expr, Type};

use crate::tokens::{is_punct, stream};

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
    let expression = take_until(tokens, &[','], |input| Expr::parse(input).map(drop));
    take_punct(tokens, ',');
    with_visible_operands(expression)
}

/// Takes a type, up to a `=` or a comma.
pub fn take_type(tokens: &mut Tokens) -> TokenStream {
    stream(take_until(tokens, &[',', '='], |input| {
        Type::parse(input).map(drop)
    }))
}

/// Reads past one expression or type.
type Skip = fn(ParseStream) -> syn::Result<()>;

/// Takes what `skip` reads, if a separator ends it. Else it takes all up to the first separator.
fn take_until<'a>(tokens: &mut Tokens<'a>, separators: &[char], skip: Skip) -> Tokens<'a> {
    let is_end = |at: usize| match tokens.get(at) {
        Some(TokenTree::Punct(mark)) => separators.contains(&mark.as_char()),
        token => token.is_none(),
    };
    let (mut end, mut may_go_on) = (0, false);
    while !is_end(end) {
        // Only generic arguments and closure parameters can hold a separator.
        may_go_on |= is_punct(&tokens[end], '<') || is_punct(&tokens[end], '|');
        end += 1;
    }
    if may_go_on {
        let (mut furthest, mut passed) = (end, 0);
        while furthest < tokens.len() && passed < MAX_INNER_SEPARATORS {
            furthest += 1;
            passed += usize::from(is_end(furthest));
        }
        let len_of_first = |input: ParseStream| {
            let (_, len) = parse_and_count(input, skip)?;
            input.parse::<TokenStream>().map(|_| len)
        };
        match len_of_first.parse2(stream(&tokens[..furthest])) {
            Ok(len) if is_end(len) => end = len,
            _ => {}
        }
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
    let mut visible = tokens.to_vec();
    for (at, token) in visible.iter_mut().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let is_bound =
            tokens[..at].last().is_some_and(binds) || tokens.get(at + 1).is_some_and(binds);
        let inside = with_visible_operands(&group.stream().into_iter().collect::<Vec<_>>());
        let mut rebuilt = Group::new(group.delimiter(), stream(&inside));
        rebuilt.set_span(group.span());
        if is_bound && is_compound_fragment(group) {
            rebuilt = Group::new(Delimiter::Parenthesis, rebuilt.stream());
        }
        *group = rebuilt;
    }
    visible
}

/// A path or a lifetime is one operand already, and may stand where parentheses cannot.
fn is_compound_fragment(group: &Group) -> bool {
    group.delimiter() == Delimiter::None
        && group.stream().into_iter().nth(1).is_some()
        && syn::parse2::<syn::Path>(group.stream()).is_err()
        && syn::parse2::<syn::Lifetime>(group.stream()).is_err()
}
