//! `alias = 3..=9` beside the enum's own values.

use std::collections::BTreeSet;

use super::Findings;
use crate::model::{AnyNumber, Assertion, Claim, Index, NumberAlias};
use crate::resolve::normal::Normal;

pub fn number_aliases_fit_the_repr(normal: &Normal, findings: &mut Findings) {
    let Some(numbers) = &normal.numbers else {
        return;
    };
    let surely_fits = |end| matches!(end, AnyNumber::Signed(end) if numbers.repr.surely_holds(end));
    for alias in &numbers.aliases {
        let ends = BTreeSet::from([*alias.numbers.start(), *alias.numbers.end()]);
        for end in ends.into_iter().filter(|&end| !surely_fits(end)) {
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
    }
}

pub fn number_aliases_hold_no_other_value(normal: &Normal, findings: &mut Findings) {
    let Some(numbers) = normal
        .numbers
        .as_ref()
        .filter(|numbers| !numbers.aliases.is_empty())
    else {
        return;
    };
    let idents = normal.by_index(|draft| draft.input.ident.clone());
    let known = numbers
        .values
        .entries()
        .filter_map(|(index, value)| Some((AnyNumber::Signed(value.known()?), index)));
    let known: BTreeSet<_> = known.into_iter().collect();
    for (position, alias) in numbers.aliases.iter().enumerate() {
        let from_first = known.range((*alias.numbers.start(), Index::FIRST)..);
        let held = from_first.take_while(|(value, _)| alias.numbers.contains(value));
        for (_, other) in held.filter(|(_, other)| *other != alias.index) {
            findings
                .errors
                .add(alias.span, NumberAlias::clash_message(&idents[*other]));
        }
        if known.len() < numbers.values.len() {
            findings.assertions.push(Assertion {
                index: alias.index,
                claim: Claim::AliasIsFree(position),
                span: alias.span,
                message: String::new(),
            });
        }
    }
}
