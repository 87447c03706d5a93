//! `catch_all = 3..=9`, and the rules that it shares with `alias = 3..=9`.

use crate::collections::ascending;
use crate::errors::Errors;
use crate::model::{Assertion, Condition, Numbering, Repr, VariantRange, WideNumber};
use crate::resolve::draft::{Role, TypeDraft, VariantDraft};
use crate::syntax::NumberRange;

/// Two ranges that share `number`.
pub struct Overlap<'a> {
    pub earlier: &'a VariantRange,
    pub later: &'a VariantRange,
    pub number: WideNumber,
}

pub fn of_catch_alls(
    ty: &TypeDraft,
    numbers: &mut Numbering,
    errors: &mut Errors,
) -> Vec<VariantRange> {
    let mut ranges = Vec::new();
    for draft in ty
        .variants
        .iter()
        .filter(|draft| draft.role == Role::CapturesNumber)
    {
        for option in &draft.input.options.catch_all_ranges {
            ranges.extend(unless_empty(&option.argument, draft, errors));
        }
    }
    let idents = ty.idents();
    for Overlap {
        earlier,
        later,
        number,
    } in overlaps(&ranges)
    {
        if earlier.index != later.index {
            let other = idents[earlier.index];
            errors.add(
                later.span,
                format!("`{other}` takes {number} already; remove it from one of them"),
            );
        }
    }
    numbers
        .assertions
        .extend(fit_the_repr(&ranges, &numbers.repr));
    ranges
}

/// The position of the bare `catch_all`, among those with a field.
pub fn taker_of_the_rest(ty: &TypeDraft, errors: &mut Errors) -> usize {
    let mut first_range = None;
    let captures = ty
        .variants
        .iter()
        .filter(|draft| draft.role == Role::CapturesNumber);
    for (position, VariantDraft { input, .. }) in captures.enumerate() {
        if input.options.bare_catch_all.is_some() {
            return position;
        }
        first_range = first_range.or(input.options.catch_all_ranges.first());
    }
    // Without a range, the option was malformed.
    if let Some(range) = first_range {
        let message = format!(
            "a range needs a variant with a field that takes the rest; add `#[enumstr(catch_all)] Unknown({})`",
            ty.integers.repr
        );
        errors.add(range.key, message);
    }
    0
}

pub fn unless_empty(
    range: &NumberRange,
    draft: &VariantDraft,
    errors: &mut Errors,
) -> Option<VariantRange> {
    if range.numbers.is_empty() {
        let message = "this range is empty; write the lower number first, as in `3..=9`";
        return errors.refuse(range.span, message);
    }
    Some(VariantRange {
        numbers: range.numbers.clone(),
        index: draft.index,
        span: range.span,
    })
}

/// If ranges of two variants overlap, at least one such pair is among these.
pub fn overlaps(ranges: &[VariantRange]) -> Vec<Overlap<'_>> {
    let mut overlaps = Vec::new();
    let start = |position: usize| ranges[position].numbers.start();
    let order = ascending(ranges.len(), &|left, right| start(left).cmp(start(right)));
    // Of the ranges that start lower, the one that ends highest.
    let mut highest: Option<usize> = None;
    for position in order {
        let numbers = &ranges[position].numbers;
        if let Some(other) =
            highest.filter(|&other| ranges[other].numbers.contains(numbers.start()))
        {
            overlaps.push(Overlap {
                earlier: &ranges[other.min(position)],
                later: &ranges[other.max(position)],
                number: *numbers.start(),
            });
        }
        if highest.is_none_or(|other| ranges[other].numbers.end() < numbers.end()) {
            highest = Some(position);
        }
    }
    overlaps
}

pub fn fit_the_repr(ranges: &[VariantRange], repr: &Repr) -> Vec<Assertion> {
    let mut assertions = Vec::new();
    for range in ranges {
        let mut ends = vec![*range.numbers.start(), *range.numbers.end()];
        ends.dedup();
        for end in ends {
            if !matches!(end, WideNumber::Signed(end) if repr.surely_holds(end)) {
                assertions.push(Assertion {
                    index: range.index,
                    condition: Condition::Holds(end),
                    span: range.span,
                    message: format!(
                        "{end} does not fit `{repr}`; remove it, or give the enum a wider integer"
                    ),
                });
            }
        }
    }
    assertions
}
