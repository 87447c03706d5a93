//! Whether a type has numbers and whether it parses, by its fields and generics.

use proc_macro2::Span;

use crate::errors::Errors;
use crate::syntax::{Input, reject};

#[derive(Clone, Copy)]
pub struct Abilities {
    pub has_numbers: bool,
    /// Always, if it has numbers.
    pub parses: bool,
}

/// No later step removes an option that this reads, so the result holds throughout.
///
/// If an option needs numbers or parsing, the enum is taken to have them. Any field that prevents
/// that is reported later.
pub fn decide(input: &mut Input, errors: &mut Errors) -> Abilities {
    let options = &mut input.ty.options;
    let mut with_fields = input.variants.iter().filter(|variant| variant.has_fields());

    let stores_numbers = with_fields
        .clone()
        .any(|variant| variant.options.catch_all.is_some());
    let has_numbers = input.ty.declaration.generics.params.is_empty()
        && (options.flags.is_some() || stores_numbers || with_fields.clone().next().is_none());

    if has_numbers {
        reject(
            &mut options.default_fields,
            "is for an enum with fields and no numbers; remove it",
            errors,
        );
    } else if options.default_fields.is_some() && options.serde.is_some() {
        let reason =
            "cannot go with `default_fields`, as it would drop the fields silently; remove one";
        reject(&mut options.serde, reason, errors);
        options.schemars = None;
    }

    let parses = has_numbers
        || options.serde.is_some()
        || options.default_fields.is_some()
        || options.iter.is_some()
        || input
            .variants
            .iter()
            .any(|variant| variant.options.other.is_some())
        || with_fields.all(|variant| variant.options.skip.is_some());
    Abilities {
        has_numbers,
        parses,
    }
}

/// Reports each option that needs parsing where a variant with fields prevents that. The options are kept.
pub fn report_options_that_cannot_parse(input: &Input, abilities: Abilities, errors: &mut Errors) {
    if abilities.has_numbers
        || input.ty.options.has_set()
        || input.ty.options.default_fields.is_some()
    {
        return;
    }
    let unparsable = input
        .variants
        .iter()
        .find(|variant| variant.has_fields() && variant.options.roles().is_empty());
    let Some(unparsable) = unparsable else {
        return;
    };
    let mut report = |name: &str, key: Span| {
        let advice = if name == "serde" {
            "remove it and use serde's own derive, which stores the fields".into()
        } else {
            format!(
                "put `#[enumstr(skip)]` on each variant with fields, or add `default_fields`, or remove `{name}`"
            )
        };
        let message = format!(
            "`{name}` needs an enum that parses, and no text can fill the fields of `{}`; {advice}",
            unparsable.ident,
        );
        errors.add(key, message);
    };
    let options = &input.ty.options;
    for option in [&options.ignore_case, &options.iter, &options.clap]
        .into_iter()
        .flatten()
    {
        report(option.name, option.key);
    }
    if let Some(option) = &input.ty.options.serde {
        report(option.name, option.key);
    }
    for own in input.variants.iter().map(|variant| &variant.options) {
        own.aliases
            .iter()
            .for_each(|alias| report(alias.name, alias.key));
        own.other
            .iter()
            .for_each(|other| report(other.name, other.key));
    }
}
