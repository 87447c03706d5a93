//! The invisible groups in which `macro_rules!` passes its fragments.

use proc_macro2::{Delimiter, Group, TokenTree};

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
