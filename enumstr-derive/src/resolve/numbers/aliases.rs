//! `alias = 3..=9`: each number must stand for one variant.

use super::ranges::{Overlap, overlaps, unless_empty};
use crate::errors::Errors;
use crate::model::{Assertion, Condition, Numbering, VariantRange, WideNumber};
use crate::resolve::draft::{Role, TypeDraft};

pub fn disjoint(ty: &TypeDraft, errors: &mut Errors) -> Vec<VariantRange> {
    let mut aliases = Vec::new();
    for draft in &ty.variants {
        let ident = &draft.input.ident;
        for alias in &draft.input.options.number_aliases {
            let problem = if ty.input.options.has_set() {
                "a flag has one value; remove this alias, or declare another flag".into()
            } else if draft.role != Role::Listed {
                format!("`{ident}` has no number that converts to it; remove this alias")
            } else {
                aliases.extend(unless_empty(&alias.argument, draft, errors));
                continue;
            };
            errors.add(alias.argument.span, problem);
        }
    }
    let idents = ty.idents();
    for Overlap {
        earlier,
        later,
        number,
    } in overlaps(&aliases)
    {
        let other = idents[earlier.index];
        errors.add(
            later.span,
            format!("{number} is an alias of `{other}` already; remove it from one of them"),
        );
    }
    aliases
}

pub fn hold_no_other_value(ty: &TypeDraft, numbers: &mut Numbering, errors: &mut Errors) {
    let idents = ty.idents();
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
            errors.add(
                alias.span,
                VariantRange::alias_clash_message(idents[*other]),
            );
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
