//! What unknown input converts to.

use quote::ToTokens;

use super::draft::{Role, TypeDraft, VariantDraft};
use super::numbers::integers::primitive;
use crate::errors::Errors;
use crate::model::{Capture, Fallback, Field, Form, Index};
use crate::spelled_types::{Borrowing, borrowing, is_text};
use crate::syntax::{Input, Keyed, reject};

/// `other` and `catch_all` are easily mixed up. After the error, the variant gets the one that suits its field.
pub fn correct_mix_ups(input: &mut Input, errors: &mut Errors) {
    for variant in &mut input.variants {
        let Some(ty) = variant.only_field().map(|field| field.ty.clone()) else {
            continue;
        };
        let options = &mut variant.options;
        match (&options.other, &options.catch_all) {
            (None, &Some(Keyed { key, .. })) if is_text(&ty) => {
                reject(
                    &mut options.catch_all,
                    "stores an unknown number, and this field is text; write `other`",
                    errors,
                );
                options.catch_all_ranges.clear();
                options.other = Some(Keyed {
                    name: "other",
                    key,
                    argument: (),
                });
            }
            (&Some(Keyed { key, .. }), None) if primitive(&ty).is_some() => {
                reject(
                    &mut options.other,
                    "stores unknown text, and this field is a number; write `catch_all`",
                    errors,
                );
                let option = || {
                    Some(Keyed {
                        name: "catch_all",
                        key,
                        argument: (),
                    })
                };
                (options.catch_all, options.bare_catch_all) = (option(), option());
                input.ty.options.repr.get_or_insert(Keyed {
                    name: "repr",
                    key,
                    argument: ty,
                });
            }
            _ => {}
        }
    }
}

pub fn drop_from_text_without_other(input: &mut Input, errors: &mut Errors) {
    let options = &mut input.ty.options;
    let has_other = input.variants.iter().any(|own| own.options.other.is_some());
    if options.form == Form::Enum && !has_other {
        for word in options.impls.drain(..) {
            errors.add(
                word.span,
                "`From<&str>` needs a variant for unknown text; put `#[enumstr(other)]` on one, or remove `impls` and use `TryFrom<&str>`",
            );
        }
    }
}

pub fn for_text(ty: &TypeDraft) -> Fallback {
    for draft in &ty.variants {
        match (draft.role, capture(draft)) {
            (Role::CapturesText, Some(capture)) => return Fallback::Capture(capture),
            (Role::Listed, _)
                if draft.input.options.other.is_some() && !draft.input.has_fields() =>
            {
                return Fallback::Unit(draft.index);
            }
            _ => {}
        }
    }
    Fallback::None
}

/// The `catch_all` variant, if it has no field.
pub fn for_numbers(ty: &TypeDraft) -> Option<Index> {
    let mut listed = ty.listed();
    let draft = listed
        .find(|draft| draft.input.options.catch_all.is_some() && !draft.input.has_fields())?;
    Some(draft.index)
}

/// The `catch_all` variants that have a field.
pub fn number_captures(ty: &TypeDraft) -> Vec<Capture> {
    let mut captures = Vec::new();
    for draft in &ty.variants {
        captures.extend(capture(draft).filter(|_| draft.role == Role::CapturesNumber));
    }
    captures
}

fn capture(draft: &VariantDraft) -> Option<Capture> {
    let Field { member, ty } = draft.input.only_field()?;
    let borrowing = syn::parse2(ty.clone()).ok().and_then(borrowing);
    let Borrowing { lifetime, is_cow } = borrowing.unwrap_or_default();
    Some(Capture {
        lifetime,
        is_cow,
        index: draft.index,
        member: member.to_token_stream(),
        ty: ty.clone(),
    })
}
