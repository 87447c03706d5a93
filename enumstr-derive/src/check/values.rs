//! Each value must fit the integer that we assume where the enum declares none.

use crate::errors::Errors;
use crate::model::{Integer, Model, Repr, Variant};

/// Where a value is not a literal, `emit` asserts the same.
pub fn check(model: &Model, errors: &mut Errors) {
    if !model.shape.has_numbers() || matches!(model.repr, Repr::Declared(_)) {
        return;
    }
    let mut follows_misfit = false;
    for variant in &model.variants {
        let is_misfit = variant.literal.is_some() && model.value_of(variant).is_none();
        let written = variant.input.discriminant.last();
        if is_misfit && (written.is_some() || !follows_misfit) {
            let span = written.map_or(variant.ident().span(), |token| token.span());
            errors.add(span, misfit_message(model, variant));
        }
        follows_misfit = is_misfit;
    }
}

pub fn misfit_message(model: &Model, variant: &Variant) -> String {
    let holds_all = |integer: &Integer| {
        let mut values = model.variants.iter().map(|variant| variant.literal);
        values.all(|value| value.is_some_and(|value| integer.range().contains(&value)))
    };
    // Without a declared integer rustc computes in `isize`, so `i64` always does.
    let wider = [Integer::I32, Integer::U32, Integer::U64]
        .into_iter()
        .find(holds_all);
    let (ident, wider) = (variant.ident(), wider.unwrap_or(Integer::I64).name);
    match model.repr {
        Repr::C => format!(
            "the value of `{ident}` does not fit the `i32` of `#[repr(C)]`; write `#[repr({wider})]` \
             instead"
        ),
        _ => format!(
            "the value of `{ident}` does not fit `u32`, the default; add `#[repr({wider})]` to the enum"
        ),
    }
}
