//! The public items of a type and of its set.

mod choice;
pub mod namespace;
mod offers;
mod request;

use self::namespace::{Members, assign_identifiers};
use crate::errors::Errors;
use crate::model::{Api, BitField, Numbering, Parsing};
use crate::resolve::draft::TypeDraft;
use crate::syntax::Block;

pub fn of_enum(
    ty: &TypeDraft,
    parsing: Option<&Parsing>,
    numbers: Option<&Numbering>,
    has_set: bool,
    errors: &mut Errors,
) -> Members {
    let options = &ty.input.options;
    let of_type = offers::of_enum(options, parsing, numbers);
    let of_set = has_set.then(|| offers::of_set(options, &ty.integers.repr));
    assign_identifiers(
        &ty.variants,
        &[],
        options,
        &of_type,
        of_set.as_deref(),
        errors,
    )
}

pub fn of_flags(ty: &TypeDraft, bit_fields: &[BitField], errors: &mut Errors) -> Api {
    let offers = offers::of_flags(&ty.input.options, bit_fields);
    assign_identifiers(&ty.variants, &[], &ty.input.options, &offers, None, errors).of_type
}

pub fn of_constants(ty: &TypeDraft, block: &Block, errors: &mut Errors) -> Api {
    let options = &ty.input.options;
    let offers = offers::of_constants(options);
    assign_identifiers(
        &ty.variants,
        &block.other_items,
        options,
        &offers,
        None,
        errors,
    )
    .of_type
}
