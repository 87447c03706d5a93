//! Tables as expressions.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::number;
use crate::index::{Found, NameIndex, Slots, ValueIndex};
use crate::shared::hash::{Placement, Reader};

/// A `const` is copied into each unit of code that uses it, and a `static` takes longer to compile.
/// So only a table of more bytes than this becomes a `static`.
const MAX_CONST_SIZE: usize = 1024;

/// A `&'static [element]` from an array of about `size` bytes.
pub fn slice(element: &TokenStream, len: usize, size: usize, array: &TokenStream) -> TokenStream {
    if size <= MAX_CONST_SIZE {
        return quote!(&#array);
    }
    let len = number(len);
    quote!({
        static __TABLE: [#element; #len] = #array;
        &__TABLE
    })
}

pub fn strings(texts: &[&str]) -> TokenStream {
    let size = texts
        .iter()
        .map(|text| size_of::<&str>() + text.len())
        .sum();
    slice(
        &quote!(&__e::str),
        texts.len(),
        size,
        &quote!([#(#texts),*]),
    )
}

fn bytes(bytes: &[u8]) -> TokenStream {
    let literal = Literal::byte_string(bytes);
    if bytes.len() <= MAX_CONST_SIZE {
        return quote!(#literal);
    }
    slice(
        &quote!(__e::u8),
        bytes.len(),
        bytes.len(),
        &quote!(*#literal),
    )
}

pub fn name_index(index: &NameIndex) -> TokenStream {
    let Reader {
        min_len,
        max_len,
        width,
        fixed_words,
        hashed,
        ignore_case,
    } = index.reader;
    let (placement, slots, later_words) = (
        placement(&index.found),
        bytes(&index.slots),
        bytes(&index.later_words),
    );
    quote! {
        __e::NameLookup {
            reader: __e::Reader {
                min_len: #min_len,
                max_len: #max_len,
                width: #width,
                fixed_words: #fixed_words,
                hashed: #hashed,
                ignore_case: #ignore_case,
            },
            placement: #placement,
            slots: #slots,
            later_words: #later_words,
        }
    }
}

pub fn value_index(index: &ValueIndex) -> TokenStream {
    match index {
        ValueIndex::Dense { first, len } => {
            quote!(__e::NumberLookup::Dense { first: #first, len: #len })
        }
        ValueIndex::Direct { first, slots } => {
            let slots = slot_fields(slots);
            quote!(__e::NumberLookup::Direct { first: #first, #slots })
        }
        ValueIndex::Hashed { found, slots } => {
            let (placement, slots) = (placement(found), slot_fields(slots));
            quote!(__e::NumberLookup::Hashed { placement: #placement, #slots })
        }
    }
}

fn slot_fields(slots: &Slots) -> TokenStream {
    let (wide, slots) = (slots.wide, bytes(&slots.bytes));
    quote!(wide: #wide, slots: #slots)
}

fn placement(found: &Found) -> TokenStream {
    let Placement {
        seed,
        slot_bits,
        displacements,
    } = found.placement();
    let displacements = bytes(displacements);
    quote!(__e::Placement { seed: #seed, slot_bits: #slot_bits, displacements: #displacements })
}
