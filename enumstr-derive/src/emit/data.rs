//! Tables as expressions.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::lookup::{NameLookup, NumberLookup, PerfectHash, Slots};
use crate::shared::hash::{Placement, Reader};

/// A `const` is copied into each unit of code that uses it, and a `static` takes longer to compile.
/// So only a table of more bytes than this becomes a `static`.
const MAX_CONST_SIZE: usize = 1024;

/// A `&'static [element]` from an array of about `size` bytes.
pub fn slice(element: &TokenStream, len: usize, size: usize, array: &TokenStream) -> TokenStream {
    if size <= MAX_CONST_SIZE {
        return quote!(&#array);
    }
    let len = unsuffixed(len);
    quote!({
        static __TABLE: [#element; #len] = #array;
        &__TABLE
    })
}

pub fn strings(texts: &[&str]) -> TokenStream {
    let mut size = size_of_val(texts);
    for text in texts {
        size += text.len();
    }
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

pub fn name_lookup(lookup: &NameLookup, few_names: &TokenStream) -> TokenStream {
    let Reader {
        min_len,
        max_len,
        width,
        fixed_words,
        hashed,
        ignore_case,
    } = lookup.reader;
    let placement = placement(&lookup.perfect);
    let slots = bytes(&lookup.slots);
    let later_words = bytes(&lookup.later_words);
    let empty = lookup
        .empty
        .map_or_else(|| quote!(__e::None), |index| quote!(__e::Some(#index)));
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
            empty: #empty,
            few_names: #few_names,
        }
    }
}

/// Declares the constant `name`. `values` are expressions of an `i128`, which only a deferred lookup needs.
pub fn number_lookup(name: &Ident, lookup: &NumberLookup, values: &[TokenStream]) -> TokenStream {
    let lookup = match lookup {
        NumberLookup::Deferred => return deferred_lookup(name, values),
        NumberLookup::Dense { first, len } => {
            quote!(__e::NumberLookup::Dense { first: #first, len: #len })
        }
        NumberLookup::Direct { first, slots } => {
            let slots = slot_fields(slots);
            quote!(__e::NumberLookup::Direct { first: #first, #slots })
        }
        NumberLookup::Hashed { perfect, slots } => {
            let placement = placement(perfect);
            let slots = slot_fields(slots);
            quote!(__e::NumberLookup::Hashed { placement: #placement, #slots })
        }
    };
    quote!(const #name: &__e::NumberLookup = &#lookup;)
}

fn deferred_lookup(name: &Ident, values: &[TokenStream]) -> TokenStream {
    // A value takes up to 64 slots.
    let storage = if values.len() * 64 <= MAX_CONST_SIZE {
        quote!(const)
    } else {
        quote!(static)
    };
    let len = unsuffixed(values.len());
    quote! {
        const __NUMBERS: &[__e::i128; #len] = &[#(#values),*];
        #storage __NUMBER_TABLE: __e::NumberTable<{ __e::table_len(__NUMBERS) }> = __e::NumberTable::new(__NUMBERS);
        const #name: &__e::NumberLookup = &__e::NumberTable::lookup(&__NUMBER_TABLE, __NUMBERS);
    }
}

fn slot_fields(slots: &Slots) -> TokenStream {
    let wide = slots.wide;
    let slots = bytes(&slots.bytes);
    quote!(wide: #wide, slots: #slots)
}

fn placement(perfect: &PerfectHash) -> TokenStream {
    let Placement {
        seed,
        slot_bits,
        displacements,
    } = perfect.placement();
    let displacements = bytes(displacements);
    quote!(__e::Placement { seed: #seed, slot_bits: #slot_bits, displacements: #displacements })
}

pub fn unsuffixed(number: usize) -> Literal {
    Literal::usize_unsuffixed(number)
}
