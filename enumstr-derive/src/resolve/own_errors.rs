//! `error(...)`: the user's own errors. Each needs a conversion that can fail.

use super::draft::TypeDraft;
use crate::errors::Errors;
use crate::model::{Fallback, OwnError};
use crate::syntax::Keyed;
use crate::tokens::with_self_as;

pub fn for_text(ty: &TypeDraft, fallback: &Fallback, errors: &mut Errors) -> Option<OwnError> {
    if_it_can_fail(
        ty.input.options.text_error.as_ref()?,
        fallback,
        "`other` takes any text",
        ty,
        errors,
    )
}

pub fn for_numbers(ty: &TypeDraft, fallback: &Fallback, errors: &mut Errors) -> Option<OwnError> {
    if_it_can_fail(
        ty.input.options.number_error.as_ref()?,
        fallback,
        "`catch_all` takes any number",
        ty,
        errors,
    )
}

pub fn report_without_parsing(ty: &TypeDraft, errors: &mut Errors) {
    if let Some(option) = &ty.input.options.text_error {
        report(option, "no text converts to this enum", errors);
    }
}

pub fn report_without_numbers(ty: &TypeDraft, errors: &mut Errors) {
    if let Some(option) = &ty.input.options.number_error {
        report(option, "no number converts to this enum", errors);
    }
}

fn if_it_can_fail(
    option: &Keyed<OwnError>,
    fallback: &Fallback,
    why_not: &str,
    ty: &TypeDraft,
    errors: &mut Errors,
) -> Option<OwnError> {
    if !matches!(fallback, Fallback::None) {
        report(option, why_not, errors);
        return None;
    }
    let mut own = option.argument.clone();
    // A set's conversions name this type too, and there `Self` would be the set.
    if ty.input.options.has_set() && ty.input.declaration.generics.params.is_empty() {
        own.ty = with_self_as(own.ty, &ty.input.declaration.ident);
    }
    Some(own)
}

fn report(option: &Keyed<OwnError>, why: &str, errors: &mut Errors) {
    errors.add(
        option.key,
        format!("this error would never be made, as {why}; remove it"),
    );
}
