//! What unknown input converts to, and whether a field that stores it borrows.

use quote::ToTokens;
use syn::{GenericArgument, Lifetime, PathArguments, Type};

use super::draft::{Role, TypeDraft, VariantDraft};
use crate::model::{Capture, Field, Miss};
use crate::syntax::VariantOptions;

pub fn for_text(ty: &TypeDraft) -> Miss {
    miss(ty, Role::CapturesText, |options| options.other.is_some())
}

pub fn for_numbers(ty: &TypeDraft) -> Miss {
    miss(ty, Role::CapturesNumber, |options| {
        options.catch_all.is_some()
    })
}

fn miss(ty: &TypeDraft, storing: Role, is_fallback: fn(&VariantOptions) -> bool) -> Miss {
    let stores_input = ty.variants.iter().find(|draft| draft.role == storing);
    if let Some(capture) = stores_input.and_then(capture) {
        return Miss::Capture(capture);
    }
    let unit = ty
        .listed()
        .find(|draft| is_fallback(&draft.input.options) && !draft.input.has_fields());
    unit.map_or(Miss::Error, |draft| Miss::Unit(draft.index))
}

fn capture(draft: &VariantDraft) -> Option<Capture> {
    let Field { member, ty } = draft.input.only_field()?;
    // A macro cannot resolve a type, so it goes by how the type is spelled.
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

#[derive(Default)]
struct Borrowing {
    lifetime: Option<Lifetime>,
    is_cow: bool,
}

fn borrowing(ty: Type) -> Option<Borrowing> {
    match bare(&ty) {
        Type::Reference(reference) if is_str(&reference.elem) => Some(Borrowing {
            lifetime: reference.lifetime.clone(),
            is_cow: false,
        }),
        Type::Path(ty) => {
            let last = ty.path.segments.last().filter(|last| last.ident == "Cow")?;
            let PathArguments::AngleBracketed(arguments) = &last.arguments else {
                return None;
            };
            match arguments.args.iter().collect::<Vec<_>>()[..] {
                [
                    GenericArgument::Lifetime(lifetime),
                    GenericArgument::Type(text),
                ] if is_str(text) => Some(Borrowing {
                    // Input is seldom `'static`, so a `Cow<'static, str>` copies it.
                    lifetime: (lifetime.ident != "static").then(|| lifetime.clone()),
                    is_cow: true,
                }),
                _ => None,
            }
        }
        _ => None,
    }
}

fn is_str(ty: &Type) -> bool {
    matches!(bare(ty), Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "str"))
}

/// The type without parentheses, and without the invisible group of a macro's fragment.
fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(group) => bare(&group.elem),
        ty => ty,
    }
}
