//! The rules that only report. None changes anything, so their order only decides that of the errors.

mod aliases;
mod fields;
mod fit;
mod flags;
mod options;
mod serde;
mod serde_names;

use crate::errors::Errors;
use crate::model::Assertion;
use crate::resolve::normal::Normal;

pub struct Findings<'a> {
    errors: &'a mut Errors,
    /// The checks that need a value that only rustc knows.
    assertions: Vec<Assertion>,
}

const CHECKS: &[fn(&Normal, &mut Findings)] = &[
    options::a_newtype_names_its_integer,
    options::c_strings_hold_no_nul,
    flags::unknown_bits_print_as_a_number,
    flags::flags_are_bare_values,
    flags::flag_names_parse_back,
    flags::a_closed_set_has_a_variant_for_each_bit,
    fields::masks_are_runs_of_bits_apart,
    fields::equals_sign_is_left_to_fields,
    fit::constants_fit_the_repr,
    fit::discriminants_fit_the_repr,
    aliases::number_aliases_fit_the_repr,
    aliases::number_aliases_hold_no_other_value,
    serde::form_suits_the_type,
    serde::bools_have_one_name,
    serde::numerals_are_their_values,
    serde::numbers_are_written_beside_numerals,
    options::own_errors_can_be_made,
    serde_names::serde_variant_keeps_its_form,
    serde_names::serde_attributes_agree_with_our_serde,
    serde_names::one_rule_gives_one_name,
];

/// Returns the checks that are left to rustc.
pub fn run_all(normal: &Normal, errors: &mut Errors) -> Vec<Assertion> {
    let mut findings = Findings {
        errors,
        assertions: Vec::new(),
    };
    for check in CHECKS {
        check(normal, &mut findings);
    }
    findings.assertions
}
