//! Each variant's value, from its discriminant.

use proc_macro2::TokenTree;
use quote::quote;

use super::fold;
use crate::model::{ByIndex, Computation, Index, Repr, VariantValue};
use crate::resolve::normal::{Draft, Role};

/// A variant's discriminant: the nearest written one at or before it, and how far back that is.
#[derive(Clone, Copy)]
pub struct Discriminant<'a> {
    written: &'a [TokenTree],
    written_on: Index,
    steps_after: usize,
    pub literal: Option<i128>,
}

impl Discriminant<'_> {
    /// Its value on a 64-bit target, if it is made of literals.
    pub fn on_64_bits(&self) -> Option<i128> {
        Some(i128::from(fold::on_64_bits(self.written)?) + self.steps_after as i128)
    }
}

pub fn discriminants(drafts: &[Draft]) -> Vec<Discriminant<'_>> {
    let mut next = Discriminant {
        written: &[],
        written_on: Index::FIRST,
        steps_after: 0,
        literal: Some(0),
    };
    let discriminants = drafts.iter().map(|draft| {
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
        own
    });
    discriminants.collect()
}

/// For all but a variant that captures.
pub fn values(drafts: &[Draft], repr: &Repr) -> ByIndex<VariantValue> {
    let can_cast = drafts.iter().all(|draft| draft.input.is_unit);
    let numbered = drafts
        .iter()
        .zip(discriminants(drafts))
        .filter(|(draft, _)| draft.role != Role::CapturesNumber);
    let values = numbered.map(|(draft, discriminant)| {
        let Discriminant {
            written,
            written_on,
            steps_after,
            literal,
        } = discriminant;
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
        (draft.index, value)
    });
    values.collect()
}
