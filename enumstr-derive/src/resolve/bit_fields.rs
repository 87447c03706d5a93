//! `mask` and `field`: the bit fields of a `flags!` type.

use syn::ext::IdentExt;

use super::draft::{TypeDraft, VariantDraft};
use crate::errors::{Errors, suggest};
use crate::model::{Assertion, BitField, Condition, Index, Numbering};
use crate::syntax::Text;

pub fn declared(ty: &TypeDraft, errors: &mut Errors) -> Vec<BitField> {
    let drafts = &ty.variants;
    let (mut names, mut fields) = (Vec::new(), Vec::new());
    for VariantDraft { input, index, .. } in drafts {
        if input.options.mask.is_some() {
            names.push(input.ident.unraw().to_string());
            fields.push(BitField {
                mask: *index,
                members: Vec::new(),
            });
        }
    }
    for VariantDraft { input, index, .. } in drafts {
        let Some(option) = &input.options.field else {
            continue;
        };
        let wanted = option.argument.unraw().to_string();
        if input.options.mask.is_some() {
            errors.add(
                option.key,
                "a constant cannot be both a `mask` and a value of a `field`; remove one",
            );
        } else if let Some(at) = names.iter().position(|name| *name == wanted) {
            fields[at].members.push(*index);
        } else {
            let is_constant = drafts
                .iter()
                .any(|draft| draft.input.ident.unraw() == wanted);
            let advice = if is_constant || names.is_empty() {
                "put `#[enumstr(mask)]` on that constant".into()
            } else {
                suggest(&wanted, &names)
            };
            errors.add(
                option.argument.span(),
                format!("`{wanted}` is not a mask of this type; {advice}"),
            );
        }
    }
    fields
}

/// Each bit must print in one place, and `MASK=n` must parse back.
pub fn check(
    ty: &TypeDraft,
    bit_fields: &[BitField],
    numbers: &mut Numbering,
    errors: &mut Errors,
) {
    if !bit_fields.is_empty() {
        masks_are_apart(ty, bit_fields, numbers);
        equals_sign_is_left_to_fields(ty, errors);
    }
}

/// Only rustc knows the values.
fn masks_are_apart(ty: &TypeDraft, bit_fields: &[BitField], numbers: &mut Numbering) {
    let idents = ty.idents();
    let mut require = |index: Index, condition, problem: &str| {
        let span = idents[index].span();
        let message = match condition {
            Condition::IsApart(_) => {
                format!("{problem} `{}`; give each bit to one field", idents[index])
            }
            _ => format!("`{}` {problem}", idents[index]),
        };
        numbers.assertions.push(Assertion {
            index,
            condition,
            span,
            message,
        });
    };
    for (position, BitField { mask, members }) in bit_fields.iter().enumerate() {
        require(
            *mask,
            Condition::HasAnyBit,
            "is a mask of 0; give it the bits of its field, or remove `mask`",
        );

        require(
            *mask,
            Condition::IsApart(position),
            "this mask shares a bit with the mask",
        );
        for member in members {
            let problem = format!(
                "has a bit outside `{}`; write the value in place, as C does, or remove `field`",
                idents[*mask]
            );
            require(*member, Condition::IsInside(*mask), &problem);
        }
    }
}

fn equals_sign_is_left_to_fields(ty: &TypeDraft, errors: &mut Errors) {
    let mut report = |span, text: &str, advice| {
        if text.contains('=') {
            errors.add(
                span,
                format!(
                    "{text:?} holds '=', which a type with a mask needs for `MASK=n`; {advice}"
                ),
            );
        }
    };
    if let Some(separator) = &ty.input.options.separator {
        report(
            separator.key,
            &separator.argument,
            "choose another separator",
        );
    }
    for (_, Text { text, span }) in ty.listed_spellings() {
        report(*span, text, "rename the flag");
    }
}
