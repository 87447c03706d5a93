//! An option on the enum must have an effect on this enum.

use proc_macro2::Span;

use crate::errors::Errors;
use crate::model::{CaseRule, Model, Role, Shape};

pub fn check(model: &Model, errors: &mut Errors) {
    split_digits_has_a_rule(model, errors);
    set_options_have_a_set(model, errors);
    parsing_options_can_parse(model, errors);
    shape_allows_options(model, errors);
}

fn split_digits_has_a_rule(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    let of_dialects = options
        .dialects
        .iter()
        .filter_map(|dialect| dialect.rename_all.as_ref());
    let mut rules = options.rename_all.iter().chain(of_dialects);
    let splits_words = rules.any(|rule| !matches!(rule.argument, CaseRule::ChangeCase(_)));
    if let (Some(split_digits), false) = (&options.split_digits, splits_words) {
        errors.add(
            split_digits.key,
            "`split_digits` needs a rule that splits words; add one such as \
             `rename_all = \"snake_case\"`, or remove it",
        );
    }
}

fn set_options_have_a_set(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    if options.flags.is_some() {
        return;
    }
    if let Some(separator) = &options.separator {
        errors.add(
            separator.key,
            "`separator` goes between flags; add `flags`, or remove it",
        );
    }
    if let Some(word) = options.set_without.first() {
        errors.add(
            word.span(),
            "`set_without` needs a set; add `flags`, or write `without` for the enum's own items",
        );
    }
}

fn parsing_options_can_parse(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    let unparsable = model.with_role(Role::Listed).find(|variant| {
        let own = &variant.input.options;
        variant.input.has_fields() && own.other.is_none() && own.catch_all.is_none()
    });
    let Some(unparsable) = unparsable.filter(|_| options.flags.is_none()) else {
        return;
    };
    let mut refuse = |option: &str, key: Span| {
        let message = format!(
            "`{option}` needs an enum that parses, and no text can fill the fields of `{}`; put \
             `#[enumstr(skip)]` on each variant with fields, or remove `{option}`",
            unparsable.ident(),
        );
        errors.add(key, message);
    };
    for option in options.ignore_case.iter().chain(&options.serde) {
        refuse(option.name, option.key);
    }
    for own in model.variants.iter().map(|variant| &variant.input.options) {
        own.aliases
            .iter()
            .for_each(|alias| refuse("alias", alias.key));
        own.other
            .iter()
            .for_each(|other| refuse("other", other.key));
    }
}

fn shape_allows_options(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    if let (Some(unknown), false) = (&options.unknown, model.shape.has_numbers()) {
        errors.add(
            unknown.key,
            "`unknown` says how a number prints, and an enum with fields or generics has no \
             numbers; remove it",
        );
    }
    if let Some(clap) = options
        .clap
        .as_ref()
        .filter(|_| model.shape != Shape::Plain)
    {
        errors.add(
            clap.key,
            "`clap` needs an enum without fields or generics; remove it, and clap will parse the \
             argument through `FromStr`",
        );
    }
    if let (Some(c_str), Some(other)) = (&options.c_str, model.with_role(Role::Other).next()) {
        let message = format!(
            "`c_str` cannot go with `other`: the text in `{}` is not a C string; remove one",
            other.ident(),
        );
        errors.add(c_str.key, message);
    }
}
