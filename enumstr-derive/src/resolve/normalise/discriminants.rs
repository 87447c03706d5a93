//! Each variant's value, from its discriminant.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::{Draft, Role, fold};
use crate::model::{ByIndex, Computation, Index, Repr, VariantValue};

/// A variant's discriminant: the nearest written one at or before it, and how far back that is.
#[derive(Clone, Copy)]
pub struct Discriminant<'a> {
    written: &'a [TokenTree],
    written_on: Index,
    steps_after: usize,
    pub literal: Option<i128>,
}

impl Discriminant<'_> {
    /// Its value, if that is negative on a 64-bit target. On a narrower one no assertion could tell
    /// it from a number with the top bit set.
    pub fn negative(&self) -> Option<i128> {
        let value = i128::from(fold::on_64_bits(self.written)?) + self.steps_after as i128;
        (value < 0).then_some(value)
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
pub fn values(drafts: &[Draft], repr: &Repr, enum_allows: &TokenStream) -> ByIndex<VariantValue> {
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
            None if can_cast && !must_stay_unused(draft, enum_allows) => {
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

/// A cast uses the variant, which would leave the user's `#[expect(dead_code)]` unfulfilled.
fn must_stay_unused(draft: &Draft, enum_allows: &TokenStream) -> bool {
    let names_the_lint = |allows: &TokenStream| {
        let text = allows.to_string();
        text.contains("dead_code") || text.contains("unused")
    };
    draft.role == Role::Skipped
        && [&draft.input.allows, enum_allows]
            .into_iter()
            .any(names_the_lint)
}
