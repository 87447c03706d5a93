//! The discriminants that the macro can compute without rustc.

use proc_macro2::{Delimiter, TokenTree};
use quote::quote;
use syn::{BinOp, Expr, ExprBinary, ExprCast, ExprLit, ExprUnary, Lit, Type, UnOp};

use crate::tokens::ungroup;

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

/// The most tokens that are folded, as syn parses by recursion.
const MAX_TOKENS: usize = 256;

/// What a 64-bit target makes of an `isize` expression of literals. It is never used as a value.
pub fn on_64_bits(expression: &[TokenTree]) -> Option<i64> {
    let mut pending = expression.to_vec();
    for _ in 0..MAX_TOKENS {
        match pending.pop() {
            Some(TokenTree::Group(group)) => pending.extend(group.stream()),
            Some(_) => {}
            None => return evaluate(&syn::parse2(quote!(#(#expression)*)).ok()?),
        }
    }
    None
}

fn evaluate(expression: &Expr) -> Option<i64> {
    match expression {
        Expr::Lit(ExprLit {
            lit: Lit::Int(integer),
            ..
        }) if matches!(integer.suffix(), "" | "isize") => integer.base10_parse().ok(),
        Expr::Paren(inner) => evaluate(&inner.expr),
        Expr::Group(inner) => evaluate(&inner.expr),
        // Only a literal is the same number in any type.
        Expr::Cast(ExprCast { expr, ty, .. }) if is_isize(ty) => {
            literal(&quote!(#expr).into_iter().collect::<Vec<_>>())?
                .try_into()
                .ok()
        }
        Expr::Unary(ExprUnary {
            op: UnOp::Neg(_),
            expr,
            ..
        }) => evaluate(expr)?.checked_neg(),
        Expr::Unary(ExprUnary {
            op: UnOp::Not(_),
            expr,
            ..
        }) => Some(!evaluate(expr)?),
        Expr::Binary(ExprBinary {
            left, op, right, ..
        }) => combine(evaluate(left)?, op, evaluate(right)?),
        _ => None,
    }
}

fn is_isize(ty: &Type) -> bool {
    matches!(ty, Type::Path(ty) if ty.path.is_ident("isize"))
}

fn combine(left: i64, operator: &BinOp, right: i64) -> Option<i64> {
    match operator {
        BinOp::Add(_) => left.checked_add(right),
        BinOp::Sub(_) => left.checked_sub(right),
        BinOp::Mul(_) => left.checked_mul(right),
        BinOp::Div(_) => left.checked_div(right),
        BinOp::Rem(_) => left.checked_rem(right),
        BinOp::BitAnd(_) => Some(left & right),
        BinOp::BitOr(_) => Some(left | right),
        BinOp::BitXor(_) => Some(left ^ right),
        BinOp::Shl(_) => left.checked_shl(right.try_into().ok()?),
        BinOp::Shr(_) => left.checked_shr(right.try_into().ok()?),
        _ => None,
    }
}
