//! `alias = 3..=9`: each number must stand for one variant.

use super::ranges::{Overlap, overlaps, unless_empty};
use crate::collections::ascending;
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
    let mut known = Vec::new();
    for (index, value) in numbers.values.entries() {
        if let Some(value) = value.known() {
            known.push((WideNumber::Signed(value), index));
        }
    }
    let order = ascending(known.len(), &|left, right| {
        known[left].0.cmp(&known[right].0)
    });
    for (position, alias) in numbers.aliases.iter().enumerate() {
        let first = order.partition_point(|&at| known[at].0 < *alias.numbers.start());
        for &at in &order[first..] {
            let (value, other) = known[at];
            if value > *alias.numbers.end() {
                break;
            }
            if other != alias.index {
                errors.add(alias.span, VariantRange::alias_clash_message(idents[other]));
            }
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
