//! Each value must fit the `Repr`, where rustc does not see to that.

use proc_macro2::TokenTree;

use super::Findings;
use crate::model::{Assertion, Claim, Computation, Integer, Numbering, VariantValue};
use crate::resolve::normal::{Draft, Normal, Role};
use crate::resolve::normalise::discriminants::discriminants;
use crate::resolve::normalise::integers::{Integers, Origin};

/// A constant may be of another type than the `Repr`.
pub fn constants_fit_the_repr(normal: &Normal, findings: &mut Findings) {
    let Some(Numbering { values, repr, .. }) = &normal.numbers else {
        return;
    };
    let drafts = &normal.drafts;
    let as_bits = normal.takes_values_as_bits();
    let is_constant = |draft: &&Draft| {
        matches!(
            values.get(draft.index),
            Some(VariantValue::Deferred(Computation::Constant(_)))
        )
    };
    let assertions = drafts.iter().filter(is_constant).map(|draft| Assertion {
        index: draft.index,
        claim: Claim::Fits { as_bits },
        span: draft.input.ident.span(),
        message: format!(
            "the constant `{}` does not fit `{repr}`; add `repr = Type` with a type that holds it",
            draft.names.name.text
        ),
    });
    findings.assertions.extend(assertions);
}

pub fn discriminants_fit_the_repr(normal: &Normal, findings: &mut Findings) {
    let Findings {
        errors, assertions, ..
    } = findings;
    let drafts = &normal.drafts;
    let integers @ Integers { repr, origin, .. } = &normal.integers;
    if *origin == Origin::Declared
        || normal
            .numbers
            .as_ref()
            .is_none_or(|numbers| numbers.are_assigned)
    {
        return;
    }
    let as_bits = normal.takes_values_as_bits();
    let discriminants = discriminants(drafts);
    let certain: Vec<_> = discriminants
        .iter()
        .map(|discriminant| {
            discriminant
                .literal
                .or_else(|| discriminant.on_64_bits().filter(|&value| value < 0))
        })
        .collect();
    let problem = misfit(drafts, &certain, integers);
    let is_ours_to_judge = *origin != Origin::Option;
    let mut follows_misfit = false;
    for ((draft, discriminant), certain) in drafts.iter().zip(discriminants).zip(certain) {
        let ident = &draft.input.ident;
        let written = &draft.input.discriminant;
        let message = || format!("the value of `{ident}` {problem}");
        let span = |token: Option<&TokenTree>| token.map_or(ident.span(), TokenTree::span);

        let is_misfit = is_ours_to_judge && certain.is_some_and(|value| !repr.surely_holds(value));
        let is_known = discriminant
            .literal
            .is_some_and(|value| repr.surely_holds(value));
        if is_misfit && (!written.is_empty() || !follows_misfit) {
            errors.add(span(written.last()), message());
        } else if !is_misfit && !is_known && draft.role != Role::CapturesNumber {
            assertions.push(Assertion {
                index: draft.index,
                claim: if is_ours_to_judge {
                    // A narrow target makes `1 << 31` negative, but the macro can see that it is not.
                    let may_be_negative =
                        as_bits || *origin == Origin::C || discriminant.on_64_bits().is_some();
                    Claim::CastsBack { may_be_negative }
                } else {
                    Claim::Fits { as_bits }
                },
                span: span(written.first()),
                message: message(),
            });
        }
        follows_misfit = is_misfit;
    }
}

/// Completes "the value of `A` ...".
fn misfit(drafts: &[Draft], values: &[Option<i128>], integers: &Integers) -> String {
    let holds_all = |integer: &Integer| {
        values
            .iter()
            .all(|value| value.is_some_and(|value| integer.range().contains(&value)))
    };
    // Without a declared integer rustc computes in `isize`, so `i64` always does.
    let wider = [Integer::I32, Integer::U32, Integer::U64]
        .into_iter()
        .find(holds_all);
    let wider = wider.unwrap_or(Integer::I64).name;
    let capturing = drafts
        .iter()
        .find(|draft| draft.role == Role::CapturesNumber);
    let field = capturing.map_or_else(String::new, |draft| {
        format!(
            ", and make the field of `{}` a `{wider}`",
            draft.input.ident
        )
    });
    match integers.origin {
        Origin::Option => format!(
            "does not fit `{}`; give `repr` a type that holds it",
            integers.repr
        ),
        Origin::C => {
            format!(
                "does not fit the `i32` of `#[repr(C)]`; write `#[repr({wider})]` instead{field}"
            )
        }
        _ => format!("does not fit `u32`, the default; add `#[repr({wider})]` to the enum{field}"),
    }
}
