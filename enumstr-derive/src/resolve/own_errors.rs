//! `error(...)`: the user's own errors. Each needs a conversion that can fail.

use super::draft::TypeDraft;
use crate::errors::Errors;
use crate::model::OwnError;
use crate::syntax::Keyed;
use crate::tokens::with_self_as;

/// `why_not` completes "this error would never be made, as ...", if that is so.
pub fn resolve(
    option: &Option<Keyed<OwnError>>,
    why_not: Option<&str>,
    ty: &TypeDraft,
    errors: &mut Errors,
) -> Option<OwnError> {
    let option = option.as_ref()?;
    if let Some(why) = why_not {
        let message = format!("this error would never be made, as {why}; remove it");
        return errors.refuse(option.key, message);
    }
    let mut own = option.argument.clone();
    // A set's conversions name this type too, and there `Self` would be the set.
    if ty.input.options.has_set() && ty.input.declaration.generics.params.is_empty() {
        own.ty = with_self_as(own.ty, &ty.input.declaration.ident);
    }
    Some(own)
}
