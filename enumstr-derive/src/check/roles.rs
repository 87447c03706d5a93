//! `skip`, `other` and `catch_all` must fit their variant and their enum.

use proc_macro2::Span;
use syn::spanned::Spanned;

use crate::errors::Errors;
use crate::model::{Integer, Model, Role, Variant};
use crate::read::Field;

pub fn check(model: &Model, errors: &mut Errors) {
    let mut fallback: Option<&Variant> = None;
    for variant in &model.variants {
        let options = &variant.input.options;
        let given = [
            ("skip", &options.skip),
            ("other", &options.other),
            ("catch_all", &options.catch_all),
        ];
        let mut given = given
            .into_iter()
            .filter_map(|(name, option)| Some((name, option.as_ref()?.key)));
        let Some((role, key)) = given.next() else {
            continue;
        };
        if let Some((second, key)) = given.next() {
            errors.add(
                key,
                format!("a variant cannot be both `{role}` and `{second}`; remove one"),
            );
        } else if model.options.flags.is_some() {
            errors.add(
                key,
                format!("a flag cannot be `{role}`, as every set must print and parse; remove it"),
            );
        } else if role == "skip" {
            has_no_alias(variant, role, errors);
        } else if let Some(first) = fallback {
            let first = first.ident();
            errors.add(
                key,
                format!("`{first}` already takes what has no name; remove this `{role}`"),
            );
        } else {
            fallback = Some(variant);
            check_fallback(model, variant, role, key, errors);
        }
    }
}

fn check_fallback(model: &Model, variant: &Variant, role: &str, key: Span, errors: &mut Errors) {
    has_no_alias(variant, role, errors);
    let ident = variant.ident();
    let Some(field) = variant.input.only_field() else {
        let ty = if role == "other" {
            "String"
        } else {
            model.repr.integer().name
        };
        return errors.add(
            key,
            format!("`{role}` needs a variant with one field; write `{ident}({ty})`"),
        );
    };
    if role == "other" {
        is_not_renamed(variant, errors);
    } else if variant.role == Role::CatchAll {
        holds_the_repr(model, field, errors);
        has_the_only_field(model, variant, errors);
    } else if !model.generics.params.is_empty() {
        errors.add(
            key,
            "`catch_all` needs an enum without generics; remove them, or remove it",
        );
    }
}

fn has_no_alias(variant: &Variant, role: &str, errors: &mut Errors) {
    for alias in &variant.input.options.aliases {
        let message = format!(
            "no name converts to `{}`, as it is `{role}`; remove the alias, or remove `{role}`",
            variant.ident(),
        );
        errors.add(alias.key, message);
    }
}

fn is_not_renamed(other: &Variant, errors: &mut Errors) {
    let options = &other.input.options;
    let in_dialects = options.dialect_names.iter().map(|name| name.word.span());
    for span in options
        .rename
        .iter()
        .map(|rename| rename.key)
        .chain(in_dialects)
    {
        errors.add(
            span,
            "an `other` variant prints its text, never a name; remove `rename`",
        );
    }
}

/// Any type but a primitive integer is left to rustc.
fn holds_the_repr(model: &Model, field: &Field, errors: &mut Errors) {
    let repr = model.repr.integer();
    if let Some(written) = Integer::of_type(&field.ty).filter(|written| *written != repr) {
        let (repr, written) = (repr.name, written.name);
        let message = format!(
            "the enum's numbers are `{repr}`; write `{repr}` here, or `#[repr({written})]` on the enum"
        );
        errors.add(field.ty.span(), message);
    }
}

fn has_the_only_field(model: &Model, catch_all: &Variant, errors: &mut Errors) {
    for variant in model
        .with_role(Role::Skipped)
        .filter(|variant| variant.input.has_fields())
    {
        let options = &variant.input.options;
        if options.other.is_none() && options.catch_all.is_none() {
            let message = format!(
                "only the `catch_all` variant `{}` may have a field; remove these fields, or \
                 remove `catch_all`",
                catch_all.ident(),
            );
            errors.add(variant.ident().span(), message);
        }
    }
}
