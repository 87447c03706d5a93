//! `auto_bits`: the listed variant with the index n gets `value = 1 << n`.

use std::mem;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::draft::TypeDraft;
use super::numbers::integers::Integers;
use crate::errors::Errors;
use crate::model::{Assertion, Condition, Numbering, Repr};
use crate::syntax::{Input, Keyed, reject};

/// Writes the `value` options, so that the later steps and the kind see ordinary numbers.
pub fn assign(input: &mut Input, errors: &mut Errors) {
    let options = &mut input.ty.options;
    if options.flags.is_none() {
        reject(
            &mut options.auto_bits,
            "gives each flag a bit; add `flags`, or remove it",
            errors,
        );
    }
    // With generics, `flags` itself is reported.
    let has_generics = !input.ty.declaration.generics.params.is_empty();
    let Some(key) = options
        .auto_bits
        .as_ref()
        .filter(|_| !has_generics)
        .map(|option| option.key)
    else {
        return;
    };
    let reason = "cannot go with `auto_bits`, which gives each flag its bit; remove one";
    reject(&mut options.values_from, reason, errors);

    let repr = Integers::of(&input.ty).repr;
    let mut count = 0;
    for variant in &mut input.variants {
        reject(&mut variant.options.value, reason, errors);
        reject(&mut variant.options.synonym, reason, errors);
        if let Some(written) = mem::take(&mut variant.discriminant).first() {
            errors.add(written.span(), format!("a discriminant {reason}"));
        }
        let is_listed = variant.options.skip.is_none();
        let bits = if is_listed {
            1_u128.checked_shl(count).unwrap_or(0)
        } else {
            0
        };
        count += u32::from(is_listed);
        // The kind lists the skipped variants too, and several may have this 0.
        variant.options.synonym = (bits == 0).then_some(Keyed {
            name: "synonym",
            key,
            argument: (),
        });
        variant.options.value = Some(Keyed {
            name: "value",
            key,
            argument: expression(bits, &repr),
        });
    }
    if count > repr.max_bits() {
        errors.add(key, too_many(count, &repr));
        input.ty.options.auto_bits = None;
    }
}

/// Only rustc knows the width of an alias and of `usize`. There a bit that does not fit becomes 0.
pub fn last_bit_fits(ty: &TypeDraft, numbers: &mut Numbering) {
    if let (Some(option), Some(last)) = (&ty.input.options.auto_bits, ty.listed().last()) {
        let message = too_many(last.index.0 as u32 + 1, &numbers.repr);
        numbers.assertions.push(Assertion {
            index: last.index,
            condition: Condition::HasAnyBit,
            span: option.key,
            message,
        });
    }
}

fn expression(bits: u128, repr: &Repr) -> TokenStream {
    if i128::try_from(bits).is_ok_and(|bits| repr.surely_holds(bits)) {
        Literal::u128_unsuffixed(bits).into_token_stream()
    } else {
        // The cast lets a signed integer have its top bit.
        quote!(#bits as _)
    }
}

fn too_many(count: u32, repr: &Repr) -> String {
    let advice = match count.next_power_of_two().max(8) {
        bits @ ..=128 => format!("write `repr = u{bits}`"),
        _ => "no integer has over 128, so split the enum".into(),
    };
    format!("`auto_bits` needs {count} bits, and `{repr}` has fewer; {advice}")
}
