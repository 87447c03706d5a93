//! From what the user wrote to the model. Each file has one topic, with that topic's checks.
//!
//! A step reports invalid options and removes them, so later steps can assume valid input. After a
//! mistake it keeps as many generated items as it can, so that uses of the type cause no further errors.

mod abilities;
mod added_attributes;
mod api;
mod assignments;
mod auto_bits;
mod bit_fields;
mod clap;
mod display;
mod draft;
mod fallbacks;
mod flags;
mod kind;
mod names;
mod names_from;
mod numbers;
mod own_errors;
mod roles;
mod serde;
mod serde_names;
mod shapes;
mod spellings;

use crate::errors::Errors;
use crate::model::Model;
use crate::syntax::{Input, Source};

pub fn resolve(mut input: Input, errors: &mut Errors) -> Model {
    fallbacks::correct_mix_ups(&mut input, errors);
    let abilities = abilities::decide(&mut input, errors);
    auto_bits::assign(&mut input, errors);
    let kind = kind::split_off(&mut input, abilities, errors);
    names_from::adopt(&mut input, errors);

    // Each topic removes its options where this type has no use for them.
    names::drop_unusable_options(&mut input, errors);
    flags::drop_unusable_options(&mut input.ty.options, errors);
    abilities::report_options_that_cannot_parse(&input, abilities, errors);
    serde::drop_unusable_options(&mut input.ty.options, errors);
    numbers::drop_unusable_options(&mut input, abilities, errors);
    spellings::drop_c_str_with_other(&mut input, errors);
    fallbacks::drop_from_text_without_other(&mut input, errors);
    assignments::correct(&mut input, errors);

    let ty = roles::assign(input, abilities, errors);
    let (api, shape) = match &ty.input.source {
        Source::Enum(_) if abilities.has_numbers => match fallbacks::number_captures(&ty) {
            captures if captures.is_empty() => shapes::numbered_enum(&ty, kind, errors),
            captures => shapes::catch_all_enum(&ty, captures, errors),
        },
        Source::Enum(_) => shapes::text_enum(&ty, abilities, kind, errors),
        Source::Flags {
            storage,
            serde_derive,
        } => shapes::flags_type(&ty, storage.clone(), *serde_derive, errors),
        Source::Constants(block) => shapes::newtype(&ty, block, errors),
    };
    ty.into_model(api, shape)
}
