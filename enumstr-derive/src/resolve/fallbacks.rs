//! What unknown input converts to.

use quote::ToTokens;

use super::draft::{Role, TypeDraft, VariantDraft};
use super::numbers::integers::primitive;
use crate::errors::Errors;
use crate::model::{Capture, Fallback, Field};
use crate::spelled_types::{Borrowing, borrowing, is_text};
use crate::syntax::{Input, Keyed, VariantOptions, reject};

/// `other` and `catch_all` are easily mixed up. After the error, the variant gets the one that suits its field.
pub fn correct_mix_ups(mut input: Input, errors: &mut Errors) -> Input {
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
                options.catch_all = Some(Keyed {
                    name: "catch_all",
                    key,
                    argument: (),
                });
                input.ty.options.repr.get_or_insert(Keyed {
                    name: "repr",
                    key,
                    argument: ty,
                });
            }
            _ => {}
        }
    }
    input
}

pub fn for_text(ty: &TypeDraft) -> Fallback {
    fallback(ty, Role::CapturesText, |options| options.other.is_some())
}

pub fn for_numbers(ty: &TypeDraft) -> Fallback {
    fallback(ty, Role::CapturesNumber, |options| {
        options.catch_all.is_some()
    })
}

fn fallback(ty: &TypeDraft, storing: Role, is_fallback: fn(&VariantOptions) -> bool) -> Fallback {
    let stores_input = ty.variants.iter().find(|draft| draft.role == storing);
    if let Some(capture) = stores_input.and_then(capture) {
        return Fallback::Capture(capture);
    }
    let unit = ty
        .listed()
        .find(|draft| is_fallback(&draft.input.options) && !draft.input.has_fields());
    unit.map_or(Fallback::None, |draft| Fallback::Unit(draft.index))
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
