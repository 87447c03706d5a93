//! Where an expression or a type ends in a list. syn decides that, and rustc judges the rest.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::quote;

use super::fragments::with_visible_operands;
use super::tokens::{Tokens, is_punct, take_punct};

/// How many separators an expression or a type may hold outside brackets. It bounds the time
/// that malformed input takes.
const MAX_INNER_SEPARATORS: usize = 64;

/// Takes an expression and the comma after it, if any.
pub fn take_expression(tokens: &mut Tokens) -> Vec<TokenTree> {
    let expression = take_until(tokens, &[','], is_expression);
    take_punct(tokens, ',');
    with_visible_operands(expression)
}

/// Takes a type, up to a `=` or a comma.
pub fn take_type(tokens: &mut Tokens) -> TokenStream {
    take_until(tokens, &[',', '='], is_type)
        .iter()
        .cloned()
        .collect()
}

/// Takes the tokens up to the first separator that ends a complete expression or type. If none does, it stops at the first separator.
fn take_until<'a>(
    tokens: &mut Tokens<'a>,
    separators: &[char],
    is_whole: fn(Tokens) -> bool,
) -> Tokens<'a> {
    let is_separator = |token| separators.iter().any(|&mark| is_punct(token, mark));
    let mut ends = (0..=tokens.len()).filter(|&at| tokens.get(at).is_none_or(is_separator));
    let mut end = ends.clone().next().unwrap_or(0);

    // Only generic arguments and closure parameters hold a separator. This spares most calls of syn.
    if tokens[..end]
        .iter()
        .any(|token| is_punct(token, '<') || is_punct(token, '|'))
    {
        let mut candidates = ends.by_ref().take(MAX_INNER_SEPARATORS + 1);
        end = candidates
            .find(|&end| is_whole(&tokens[..end]))
            .unwrap_or(end);
    }
    let (taken, rest) = tokens.split_at(end);
    *tokens = rest;
    taken
}

/// Without syn's `full` feature, which is slow to build, only a discriminant may be any expression.
fn is_expression(tokens: Tokens) -> bool {
    let outline = outline(tokens);
    syn::parse2::<syn::Variant>(quote!(Variant = #outline)).is_ok()
}

pub fn is_type(tokens: Tokens) -> bool {
    syn::parse2::<syn::Type>(outline(tokens)).is_ok()
}

/// The same shape in what syn can parse without `full`: groups are emptied, and a range becomes a
/// subtraction.
fn outline(mut tokens: Tokens) -> TokenStream {
    let mut outline = TokenStream::new();
    while let [token, rest @ ..] = tokens {
        tokens = rest;
        outline.extend(match token {
            TokenTree::Group(group) => emptied(group),
            TokenTree::Punct(dot)
                if dot.as_char() == '.'
                    && dot.spacing() == Spacing::Joint
                    && take_punct(&mut tokens, '.') =>
            {
                take_punct(&mut tokens, '=');
                if tokens.is_empty() {
                    quote!(-x)
                } else {
                    quote!(-)
                }
            }
            token => token.clone().into(),
        });
    }
    outline
}

fn emptied(group: &Group) -> TokenStream {
    match group.delimiter() {
        Delimiter::Parenthesis => quote!(()),
        Delimiter::Bracket => quote!([x]),
        Delimiter::Brace => quote!({}),
        Delimiter::None if syn::parse2::<syn::Lifetime>(group.stream()).is_ok() => group.stream(),
        Delimiter::None => quote!(x),
    }
}
