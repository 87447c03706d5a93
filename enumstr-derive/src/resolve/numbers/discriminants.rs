//! Each variant's value, from its discriminant.

use proc_macro2::TokenTree;
use quote::quote;

use super::fold;
use super::integers::{Integers, Origin};
use crate::errors::Errors;
use crate::model::{
    Assertion, ByIndex, Computation, Condition, Index, Integer, Numbering, Repr, VariantValue,
};
use crate::resolve::draft::{Role, TypeDraft, VariantDraft};

/// A variant's discriminant: the nearest written one at or before it, and how far back that is.
#[derive(Clone, Copy)]
struct Discriminant<'a> {
    written: &'a [TokenTree],
    written_on: Index,
    steps_after: usize,
    literal: Option<i128>,
}

impl Discriminant<'_> {
    /// Its value on a 64-bit target, if it is made of literals.
    fn on_64_bits(&self) -> Option<i128> {
        Some(i128::from(fold::on_64_bits(self.written)?) + self.steps_after as i128)
    }
}

fn discriminants(drafts: &[VariantDraft]) -> Vec<Discriminant<'_>> {
    let mut next = Discriminant {
        written: &[],
        written_on: Index::FIRST,
        steps_after: 0,
        literal: Some(0),
    };
    let mut discriminants = Vec::new();
    for draft in drafts {
        let own = match draft.input.discriminant.as_slice() {
            [] => next,
            written => Discriminant {
                written,
                written_on: draft.index,
                steps_after: 0,
                literal: fold::literal(written),
            },
        };
        next = Discriminant {
            steps_after: own.steps_after + 1,
            literal: own.literal.and_then(|value| value.checked_add(1)),
            ..own
        };
        discriminants.push(own);
    }
    discriminants
}

/// For all but a variant that captures.
pub fn values(drafts: &[VariantDraft], repr: &Repr) -> ByIndex<VariantValue> {
    let can_cast = drafts.iter().all(|draft| draft.input.is_unit);
    let (discriminants, mut values) = (discriminants(drafts), Vec::new());
    for draft in drafts {
        if draft.role == Role::CapturesNumber {
            continue;
        }
        let Discriminant {
            written,
            written_on,
            steps_after,
            literal,
        } = discriminants[draft.position.0];
        let value = match literal.filter(|&value| repr.surely_holds(value)) {
            Some(value) => VariantValue::Known(value),
            // A cast would use a skipped variant, and leave a user's `#[expect(dead_code)]` unfulfilled.
            None if can_cast && draft.role != Role::Skipped => {
                VariantValue::Deferred(Computation::Cast)
            }
            None => VariantValue::Deferred(Computation::Discriminant {
                expression: if written.is_empty() {
                    quote!(0)
                } else {
                    quote!(#(#written)*)
                },
                steps_after,
                written_on,
            }),
        };
        values.push((draft.index, value));
    }
    values.into_iter().collect()
}

/// rustc sees to that only if the enum has the integer in its `#[repr]`.
pub fn fit_the_repr(ty: &TypeDraft, as_bits: bool, numbers: &mut Numbering, errors: &mut Errors) {
    let integers @ Integers { repr, origin, .. } = &ty.integers;
    if *origin == Origin::Declared {
        return;
    }
    let drafts = &ty.variants;
    let discriminants = discriminants(drafts);
    // A positive result of folding may differ on a narrower target, so only a negative one is certain.
    let mut certain = Vec::new();
    for discriminant in &discriminants {
        let negative = || discriminant.on_64_bits().filter(|&value| value < 0);
        certain.push(discriminant.literal.or_else(negative));
    }
    let problem = misfit(drafts, &certain, integers);
    // The `repr` option may be an alias, whose range only rustc knows.
    let range_is_known = *origin != Origin::Option;
    let mut follows_misfit = false;
    for draft in drafts {
        let (discriminant, certain) = (discriminants[draft.position.0], certain[draft.position.0]);
        let ident = &draft.input.ident;
        let written = &draft.input.discriminant;
        let message = || format!("the value of `{ident}` {problem}");
        let span = |token: Option<&TokenTree>| token.map_or(ident.span(), TokenTree::span);

        let is_misfit = range_is_known && certain.is_some_and(|value| !repr.surely_holds(value));
        let is_known = discriminant
            .literal
            .is_some_and(|value| repr.surely_holds(value));
        // Implicit values after a misfit have the same cause, and get no error of their own.
        if is_misfit && (!written.is_empty() || !follows_misfit) {
            errors.add(span(written.last()), message());
        } else if !is_misfit && !is_known && draft.role != Role::CapturesNumber {
            numbers.assertions.push(Assertion {
                index: draft.index,
                condition: if range_is_known {
                    // A narrow target makes `1 << 31` negative, but the macro can see that it is not.
                    let may_be_negative =
                        as_bits || *origin == Origin::C || discriminant.on_64_bits().is_some();
                    Condition::CastsBack { may_be_negative }
                } else {
                    Condition::Fits { as_bits }
                },
                span: span(written.first()),
                message: message(),
            });
        }
        follows_misfit = is_misfit;
    }
}

/// Completes "the value of `A` ...".
fn misfit(drafts: &[VariantDraft], values: &[Option<i128>], integers: &Integers) -> String {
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

/// Whether each value is 0 or one bit. It is a guess for `1 << 31`, so only speed may depend on it.
pub fn are_single_bits(
    drafts: &[VariantDraft],
    values: &ByIndex<VariantValue>,
    are_assigned: bool,
) -> bool {
    let discriminants = discriminants(drafts);
    drafts.iter().all(|draft| {
        let Some(value) = values.get(draft.index) else {
            return true;
        };
        let guess = match value.known() {
            None if !are_assigned => discriminants[draft.position.0].on_64_bits(),
            known => known,
        };
        guess.is_some_and(|guess| (guess as u64).count_ones() <= 1)
    })
}
