//! The discriminants that the macro can compute without rustc.

use proc_macro2::{Delimiter, TokenTree};
use syn::Lit;

use crate::read::ungroup;

/// The value of an integer literal, with any sign and parentheses.
pub fn literal(expression: &[TokenTree]) -> Option<i128> {
    match expression {
        [TokenTree::Literal(literal)] => match Lit::new(literal.clone()) {
            Lit::Int(integer) => integer.base10_parse().ok(),
            _ => None,
        },
        [TokenTree::Group(group)]
            if matches!(group.delimiter(), Delimiter::None | Delimiter::Parenthesis) =>
        {
            literal(&ungroup(group.stream()))
        }
        [TokenTree::Punct(minus), operand] if minus.as_char() == '-' => {
            literal(std::slice::from_ref(operand))?.checked_neg()
        }
        _ => None,
    }
}
