//! `alias = 3..=9` beside the enum's own values.

use std::collections::BTreeSet;

use super::Findings;
use crate::model::{Assertion, Claim};
use crate::resolve::normal::Normal;
use crate::resolve::normalise::judge_number_aliases;

pub fn each_number_stands_for_one_variant(normal: &Normal, findings: &mut Findings) {
    let Some(numbers) = &normal.numbers else {
        return;
    };
    let idents = normal.by_index(|draft| draft.input.ident.clone());
    for alias in judge_number_aliases(&normal.drafts, normal.set_ident.is_some()) {
        let Some(alias) = findings.errors.ok(alias) else {
            continue;
        };
        let ends = BTreeSet::from([*alias.numbers.start(), *alias.numbers.end()]);
        for end in ends
            .into_iter()
            .filter(|&end| !numbers.repr.surely_holds(end))
        {
            findings.assertions.push(Assertion {
                index: alias.index,
                claim: Claim::Holds(end),
                span: alias.span,
                message: format!(
                    "{end} does not fit `{}`; remove it, or give the enum a wider integer",
                    numbers.repr
                ),
            });
        }
        for (other, value) in numbers
            .values
            .entries()
            .filter(|(other, _)| *other != alias.index)
        {
            let message = || {
                format!(
                    "this alias of `{}` holds the value of `{}`; leave that number out",
                    idents[alias.index], idents[other]
                )
            };
            match value.known() {
                Some(value) if alias.numbers.contains(&value) => {
                    findings.errors.add(alias.span, message())
                }
                Some(_) => {}
                None => findings.assertions.push(Assertion {
                    index: other,
                    claim: Claim::IsOutside(alias.numbers.clone()),
                    span: alias.span,
                    message: message(),
                }),
            }
        }
    }
}
