//! Puts together what is decided about an enum's numbers.

use super::integers::Integers;
use super::{Draft, Role, assigned, discriminants, flags, number_aliases, roles};
use crate::errors::Errors;
use crate::model::{Numbering, Unnamed};
use crate::read::EnumOptions;

pub fn settle(
    drafts: &[Draft],
    options: &EnumOptions,
    integers: Integers,
    is_flags: bool,
    unnamed: Unnamed,
    errors: &mut Errors,
) -> Numbering {
    let are_assigned = assigned::is_asked_for(drafts, options);
    let values = if are_assigned {
        assigned::settle(drafts, options, &integers.repr, errors)
    } else {
        discriminants::settle(drafts, &integers.repr)
    };
    let mut assertions = Vec::new();
    if is_flags {
        assertions = flags::check(drafts, &values, are_assigned, options, errors);
    }
    assertions.extend(if are_assigned {
        assigned::check_fit(drafts, &values, &integers.repr, is_flags)
    } else {
        discriminants::check_fit(drafts, &integers, is_flags, errors)
    });
    let mut numbers = Numbering {
        repr: integers.repr,
        discriminant: integers.discriminant,
        values,
        are_assigned,
        aliases: Vec::new(),
        miss: roles::miss(drafts, Role::CapturesNumber),
        unnamed,
        assertions,
    };
    number_aliases::settle(drafts, is_flags, &mut numbers, errors);
    numbers
}
