//! Small steps over a token stream.

use std::iter::Peekable;

use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree, token_stream};

pub type Tokens = Peekable<token_stream::IntoIter>;

pub fn is_punct(token: &TokenTree, expected: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == expected)
}

pub fn take_punct(tokens: &mut Tokens, expected: char) -> Option<TokenTree> {
    tokens.next_if(|token| is_punct(token, expected))
}

pub fn into_ident(token: TokenTree) -> Option<Ident> {
    match token {
        TokenTree::Ident(ident) => Some(ident),
        _ => None,
    }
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

/// What the next token of an expression continues.
#[derive(Clone, Copy, PartialEq)]
enum Expecting {
    Operand,
    Operator,
    /// The type after `as`.
    Type,
}

/// Takes an expression and the comma after it, if any.
///
/// Outside brackets, an expression has commas only among generic arguments and closure parameters.
pub fn take_expression(tokens: &mut Tokens) -> Vec<TokenTree> {
    let mut expression = Vec::new();
    let mut expecting = Expecting::Operand;
    while let Some(token) = tokens.next().filter(|token| !is_punct(token, ',')) {
        let punct = match &token {
            TokenTree::Punct(punct) => Some((punct.as_char(), punct.spacing())),
            _ => None,
        };
        let word = match &token {
            TokenTree::Ident(word) => word.to_string(),
            _ => String::new(),
        };
        expression.push(token);
        let joins_equals = matches!(punct, Some((_, Spacing::Joint)))
            && tokens.peek().is_some_and(|next| is_punct(next, '='));

        expecting = match (punct, expecting) {
            (Some(('<', _)), Expecting::Operand | Expecting::Type) if !joins_equals => {
                take_generic_arguments(tokens, &mut expression);
                Expecting::Operator
            }
            (Some(('|', _)), Expecting::Operand) => {
                for token in tokens.by_ref() {
                    expression.push(token);
                    if expression.last().is_some_and(|last| is_punct(last, '|')) {
                        break;
                    }
                }
                Expecting::Operand
            }
            // The second half of `<<` or `||` opens nothing.
            (Some((doubled @ ('<' | '|'), Spacing::Joint)), _) => {
                expression.extend(take_punct(tokens, doubled));
                Expecting::Operand
            }
            (Some((':', _)), Expecting::Type) => Expecting::Type,
            (Some(_), _) => Expecting::Operand,
            (None, _) if word == "as" => Expecting::Type,
            (None, _) if matches!(word.as_str(), "if" | "match" | "move") => Expecting::Operand,
            (None, Expecting::Type) => Expecting::Type,
            (None, _) => Expecting::Operator,
        };
    }
    with_visible_operands(&expression)
}

/// rustc ignores the invisible groups in a macro's output, so `$sum * 2` needs real parentheses.
fn with_visible_operands(tokens: &[TokenTree]) -> Vec<TokenTree> {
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
        let inside = with_visible_operands(&Vec::from_iter(group.stream()));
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

/// Takes a type, up to a `=` or a comma.
pub fn take_type(tokens: &mut Tokens) -> Vec<TokenTree> {
    let mut ty = Vec::new();
    while let Some(token) = tokens.next_if(|token| !is_punct(token, '=') && !is_punct(token, ',')) {
        let opens = is_punct(&token, '<');
        ty.push(token);
        if opens {
            take_generic_arguments(tokens, &mut ty);
        }
    }
    ty
}

/// Takes all up to the `>` that closes the `<` just taken.
fn take_generic_arguments(tokens: &mut Tokens, taken: &mut Vec<TokenTree>) {
    let mut depth = 1;
    for token in tokens {
        let ends_arrow = taken.last().is_some_and(|last| is_punct(last, '-'));
        if is_punct(&token, '<') {
            depth += 1;
        } else if is_punct(&token, '>') && !ends_arrow {
            depth -= 1;
        }
        taken.push(token);
        if depth == 0 {
            return;
        }
    }
}
