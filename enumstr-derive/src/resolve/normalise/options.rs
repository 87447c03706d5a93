//! An option must have an effect on this enum.

use proc_macro2::Span;
use syn::ext::IdentExt;

use super::abilities::Abilities;
use super::kind::OwnOptions;
use crate::errors::Errors;
use crate::model::Form;
use crate::syntax::{CaseRule, Input, Keyed, TypeOptions};

const NO_NUMBERS: &str =
    "is about numbers, and an enum with fields or generics has none; remove it";

/// The input, with only the options that have an effect.
pub struct EffectiveOptions(Input);

impl EffectiveOptions {
    pub fn into_input(self) -> Input {
        self.0
    }
}

pub fn drop_ineffective(
    own: OwnOptions,
    abilities: Abilities,
    errors: &mut Errors,
) -> EffectiveOptions {
    let mut input = own.into_input();
    drop_split_digits_without_a_rule(&mut input.options, errors);
    drop_strip_prefix_without_a_match(&mut input, errors);
    if input.options.form != Form::Enum {
        drop_options_of_nameless_constants(&mut input, errors);
    }
    if !input.options.has_set() {
        drop_set_options(&mut input.options, errors);
        if !abilities.has_numbers && input.options.default_fields.is_none() {
            report_options_that_cannot_parse(&input, errors);
        }
    }
    drop_options_without_their_partner(&mut input.options, abilities, errors);
    if !abilities.has_numbers {
        drop_number_options(&mut input, errors);
    }
    drop_options_that_fields_defeat(&mut input, errors);
    EffectiveOptions(input)
}

fn drop_options_without_their_partner(
    options: &mut TypeOptions,
    abilities: Abilities,
    errors: &mut Errors,
) {
    if options.serde.is_none() {
        refuse(
            &mut options.schemars,
            "describes what `serde` writes; add a form such as `serde(text)`, or remove it",
            errors,
        );
    }
    if options.open.is_none() {
        refuse(
            &mut options.unnamed_bits,
            "needs an open set; add `open`, or remove it",
            errors,
        );
    }
    if abilities.has_numbers {
        refuse(
            &mut options.default_fields,
            "is for an enum with fields and no numbers; remove it",
            errors,
        );
    } else if options.default_fields.is_some() {
        let reason =
            "cannot go with `default_fields`, as it would drop the fields silently; remove one";
        refuse(&mut options.serde, reason, errors);
    }
}

fn drop_options_of_nameless_constants(input: &mut Input, errors: &mut Errors) {
    for constant in &mut input.variants {
        let reason = match (constant.is_unnamed(), &constant.options.skip) {
            (true, _) => "needs a name, and `const _` has none; remove it, or name the constant",
            (false, Some(_)) => "needs a name, and a constant with `skip` has none; remove one",
            (false, None) => continue,
        };
        let options = &mut constant.options;
        refuse(&mut options.rename, reason, errors);
        refuse(&mut options.mask, reason, errors);
        refuse(&mut options.field, reason, errors);
        for alias in options.aliases.drain(..) {
            refuse(&mut Some(alias), reason, errors);
        }
    }
}

fn drop_number_options(input: &mut Input, errors: &mut Errors) {
    let options = &mut input.options;
    let reason =
        "says how a number prints, and an enum with fields or generics has no numbers; remove it";
    refuse(&mut options.unknown, reason, errors);
    refuse(&mut options.repr, NO_NUMBERS, errors);
    refuse(&mut options.values_from, NO_NUMBERS, errors);
    for variant in &mut input.variants {
        refuse(&mut variant.options.value, NO_NUMBERS, errors);
        for alias in variant.options.number_aliases.drain(..) {
            refuse(&mut Some(alias), NO_NUMBERS, errors);
        }
    }
}

fn drop_options_that_fields_defeat(input: &mut Input, errors: &mut Errors) {
    let options = &mut input.options;
    let mut with_fields = input.variants.iter().filter(|variant| variant.has_fields());
    if let Some(variant) = with_fields
        .find(|variant| variant.options.skip.is_none())
        .filter(|_| options.flags.is_none())
    {
        let reason = format!(
            "cannot list the values of `{}`; put `#[enumstr(skip)]` on each variant with fields, or remove it, \
             and clap will parse the argument through `FromStr`",
            variant.ident,
        );
        refuse(&mut options.clap, &reason, errors);
    }
    let mut with_field = input
        .variants
        .iter()
        .filter(|variant| variant.only_field().is_some());
    if let Some(other) = with_field.find(|variant| variant.options.other.is_some()) {
        let reason = format!(
            "cannot go with `other`: the text in `{}` is not a C string; remove one",
            other.ident
        );
        refuse(&mut options.c_str, &reason, errors);
    }
}

/// `reason` follows the option's name.
pub fn refuse<T>(option: &mut Option<Keyed<T>>, reason: &str, errors: &mut Errors) {
    if let Some(Keyed { name, key, .. }) = option.take() {
        errors.add(key, format!("`{name}` {reason}"));
    }
}

fn drop_split_digits_without_a_rule(options: &mut TypeOptions, errors: &mut Errors) {
    let of_dialects = options
        .dialects
        .iter()
        .flat_map(|dialect| &dialect.rename_all);
    let mut rules = options.rename_all.iter().chain(of_dialects);
    if rules.all(|rule| matches!(rule.argument, CaseRule::ChangeCase(_))) {
        let reason = "needs a rule that splits words; add one such as `rename_all = \"snake_case\"`, or remove it";
        refuse(&mut options.split_digits, reason, errors);
    }
}

fn drop_strip_prefix_without_a_match(input: &mut Input, errors: &mut Errors) {
    let Some(start) = &input.options.strip_prefix else {
        return;
    };
    let start = &start.argument.text;
    let mut variants = input.variants.iter();
    // `cfg` may have removed all but a fallback.
    let has_names = variants.clone().any(|variant| {
        variant.options.other.is_none()
            && variant.options.catch_all.is_none()
            && !variant.is_unnamed()
    });
    if has_names && !variants.any(|variant| variant.ident.unraw().to_string().starts_with(start)) {
        let reason = format!(
            "has no effect, as no {} starts with {start:?}; write the start of their identifiers, or remove it",
            input.options.form.member()
        );
        refuse(&mut input.options.strip_prefix, &reason, errors);
    }
}

fn drop_set_options(options: &mut TypeOptions, errors: &mut Errors) {
    refuse(
        &mut options.separator,
        "goes between flags; add `flags`, or remove it",
        errors,
    );
    let reason =
        "lets a set hold any bits; add `flags`, or remove it and wrap a number with `open(n)`";
    refuse(&mut options.open, reason, errors);
    refuse(
        &mut options.unnamed_bits,
        "needs an open set; add `flags, open`, or remove it",
        errors,
    );
    refuse(
        &mut options.set_attributes.drain(..).next(),
        "needs a set; add `flags`, or write the attribute on the enum itself",
        errors,
    );
    if let Some(word) = options.set_without.drain(..).next() {
        errors.add(
            word.span(),
            "`set_without` needs a set; add `flags`, or write `without` for the enum's own items",
        );
    }
}

/// Reports each option that needs parsing where a variant with fields prevents that. The options are kept.
fn report_options_that_cannot_parse(input: &Input, errors: &mut Errors) {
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
    for option in input.options.ignore_case.iter().chain(&input.options.iter) {
        report(option.name, option.key);
    }
    if let Some(option) = &input.options.serde {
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
