//! `alias = 3..=9`: each number must stand for one variant.

use std::collections::BTreeMap;

use crate::errors::Errors;
use crate::model::{Assertion, Condition, NumberAlias, Numbering, WideNumber};
use crate::resolve::draft::{Role, TypeDraft, VariantDraft};

pub fn disjoint(drafts: &[VariantDraft], is_flags: bool, errors: &mut Errors) -> Vec<NumberAlias> {
    let mut aliases = Vec::new();
    // By their last number. No two overlap.
    let mut taken = BTreeMap::<WideNumber, (WideNumber, &VariantDraft)>::new();
    for draft in drafts {
        let ident = &draft.input.ident;
        for alias in &draft.input.options.number_aliases {
            let (first, last) = alias.argument.numbers.clone().into_inner();
            // Only the first range that ends at or after `first` can overlap this one.
            let earlier = taken
                .range(first..)
                .next()
                .filter(|(_, (start, _))| *start <= last);
            let problem = if is_flags {
                "a flag has one value; remove this alias, or declare another flag".into()
            } else if draft.role != Role::Listed {
                format!("`{ident}` has no number that converts to it; remove this alias")
            } else if first > last {
                "this range is empty; write the lower number first, as in `3..=9`".into()
            } else if let Some((_, (start, other))) = earlier {
                format!(
                    "{} is an alias of `{}` already; remove it from one of them",
                    first.max(*start),
                    other.input.ident
                )
            } else {
                taken.insert(last, (first, draft));
                aliases.push(NumberAlias {
                    numbers: first..=last,
                    index: draft.index,
                    span: alias.argument.span,
                });
                continue;
            };
            errors.add(alias.argument.span, problem);
        }
    }
    aliases
}
pub fn fit_the_repr(numbers: &mut Numbering) {
    let surely_fits =
        |end| matches!(end, WideNumber::Signed(end) if numbers.repr.surely_holds(end));
    for alias in &numbers.aliases {
        let mut ends = vec![*alias.numbers.start(), *alias.numbers.end()];
        ends.dedup();
        for end in ends.into_iter().filter(|&end| !surely_fits(end)) {
            numbers.assertions.push(Assertion {
                index: alias.index,
                condition: Condition::Holds(end),
                span: alias.span,
                message: format!(
                    "{end} does not fit `{}`; remove it, or give the enum a wider integer",
                    numbers.repr
                ),
            });
        }
    }
}

pub fn hold_no_other_value(ty: &TypeDraft, numbers: &mut Numbering, errors: &mut Errors) {
    let idents = ty.by_index(|draft| draft.input.ident.clone());
    let known = numbers
        .values
        .entries()
        .filter_map(|(index, value)| Some((WideNumber::Signed(value.known()?), index)));
    let mut known: Vec<_> = known.collect();
    known.sort_unstable();
    for (position, alias) in numbers.aliases.iter().enumerate() {
        let first = known.partition_point(|(value, _)| value < alias.numbers.start());
        let held = known[first..]
            .iter()
            .take_while(|(value, _)| alias.numbers.contains(value));
        for (_, other) in held.filter(|(_, other)| *other != alias.index) {
            errors.add(alias.span, NumberAlias::clash_message(&idents[*other]));
        }
        // rustc must check the values that only it knows.
        if known.len() < numbers.values.len() {
            numbers.assertions.push(Assertion {
                index: alias.index,
                condition: Condition::AliasIsFree(position),
                span: alias.span,
                message: String::new(),
            });
        }
    }
}
