//! `alias = 3..=9`: each number must stand for one variant.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, Role};
use crate::errors::Errors;
use crate::model::{Assertion, Claim, NumberAlias, Numbering};
use crate::read;

pub fn settle(drafts: &[Draft], is_flags: bool, numbers: &mut Numbering, errors: &mut Errors) {
    // By their last number. No two overlap.
    let mut taken = BTreeMap::<i128, (i128, &Draft)>::new();
    for draft in drafts {
        let ident = &draft.input.ident;
        for alias in &draft.input.options.number_aliases {
            let (first, last) = alias.argument.numbers.clone().into_inner();
            let earlier = taken
                .range(first..)
                .next()
                .filter(|(_, (start, _))| *start <= last);
            let problem = if is_flags {
                "a flag has one value; remove this alias, or declare another flag".into()
            } else if draft.role != Role::Listed {
                format!("`{ident}` has no number that converts to it; remove this alias")
            } else if first > last {
                format!("this range is empty; write `{last}..={first}`")
            } else if let Some((_, (start, other))) = earlier {
                format!(
                    "{} is an alias of `{}` already; remove it from one of them",
                    first.max(*start),
                    other.input.ident
                )
            } else {
                taken.insert(last, (first, draft));
                accept(&alias.argument, draft, drafts, numbers, errors);
                continue;
            };
            errors.add(alias.argument.span, problem);
        }
    }
}

fn accept(
    alias: &read::NumberAlias,
    draft: &Draft,
    drafts: &[Draft],
    numbers: &mut Numbering,
    errors: &mut Errors,
) {
    let span = alias.span;
    for end in BTreeSet::from([*alias.numbers.start(), *alias.numbers.end()]) {
        if !numbers.repr.surely_holds(end) {
            let message = format!(
                "{end} does not fit `{}`; remove it, or give the enum a wider integer",
                numbers.repr
            );
            numbers.assertions.push(Assertion {
                index: draft.index,
                claim: Claim::Holds(end),
                span,
                message,
            });
        }
    }
    for other in drafts.iter().filter(|other| other.index != draft.index) {
        let message = || {
            format!(
                "this alias of `{}` holds the value of `{}`; leave that number out",
                draft.input.ident, other.input.ident
            )
        };
        match numbers.values.get(other.index).map(|value| value.known()) {
            Some(Some(value)) if alias.numbers.contains(&value) => errors.add(span, message()),
            Some(None) => numbers.assertions.push(Assertion {
                index: other.index,
                claim: Claim::IsOutside(alias.numbers.clone()),
                span,
                message: message(),
            }),
            _ => {}
        }
    }
    numbers.aliases.push(NumberAlias {
        numbers: alias.numbers.clone(),
        index: draft.index,
    });
}
