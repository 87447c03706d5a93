//! `alias = 3..=9`: each number must stand for one variant.

use std::collections::BTreeMap;

use crate::errors::Errors;
use crate::model::{AnyNumber, NumberAlias};
use crate::resolve::normal::{Draft, Role};

pub fn disjoint(drafts: &[Draft], is_flags: bool, errors: &mut Errors) -> Vec<NumberAlias> {
    let mut aliases = Vec::new();
    // By their last number. No two overlap.
    let mut taken = BTreeMap::<AnyNumber, (AnyNumber, &Draft)>::new();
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
