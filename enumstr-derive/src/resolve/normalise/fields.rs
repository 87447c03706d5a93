//! `mask` and `field`: which constants make up each field of a `flags!` type.

use syn::ext::IdentExt;

use crate::errors::{Errors, suggest};
use crate::model::BitField;
use crate::resolve::normal::Draft;

pub fn bit_fields(drafts: &[Draft], errors: &mut Errors) -> Vec<BitField> {
    let masks = drafts
        .iter()
        .filter(|draft| draft.input.options.mask.is_some());
    let names: Vec<_> = masks
        .clone()
        .map(|mask| mask.input.ident.unraw().to_string())
        .collect();
    let mut fields: Vec<_> = masks
        .map(|mask| BitField {
            mask: mask.index,
            members: Vec::new(),
        })
        .collect();
    for Draft { input, index, .. } in drafts {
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
