//! What both kinds of set are built from.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::builder::Code;
use crate::emit::data::unsuffixed;
use crate::emit::description::{form_of_open, radix};
use crate::emit::emitter::Emitter;
use crate::emit::owner::Owner;
use crate::emit::symbols::{FLAGS, KNOWN_BITS, NAMES, VALUES};
use crate::emit::values::bit_pattern;
use crate::model::{BitField, Item, Numbering, Parsing, Serde, Storage};

pub struct SetEmitter<'a> {
    /// For the type that has the flags: the enum, or the `flags!` type itself.
    pub flags: &'a Emitter<'a>,
    pub parsing: &'a Parsing,
    pub numbers: &'a Numbering,
    pub owner: Owner<'a>,
    pub storage: Storage,
    pub separator: &'a str,
    /// It holds any bits.
    pub is_open: bool,
    pub bit_fields: &'a [BitField],
}

impl SetEmitter<'_> {
    /// The bits of `self`, as a `u128`.
    pub fn own_bits(&self) -> TokenStream {
        bit_pattern(self.numbers, &self.storage.number_in(quote!(self)))
    }

    /// `order` makes the `PrintOrder`, `rules` are calls on the `Flags`, and `texts` are items of `Derived`.
    pub fn data(
        &self,
        order: &TokenStream,
        rules: &TokenStream,
        texts: &TokenStream,
        serde: Option<&Serde>,
        code: &mut Code,
    ) {
        let repr = &self.numbers.repr;
        let values = self
            .flags
            .model
            .listed_indices()
            .map(|index| self.flags.bits(self.numbers, index));
        let len = unsuffixed(self.flags.model.listed);
        let separator = self.separator;
        let radix = radix(&self.numbers.unnamed);
        code.add(quote! {
            const #VALUES: &[__e::u128; #len] = &[#(#values),*];
            const #FLAGS: &__e::Flags = &__e::Flags::new(#NAMES, #VALUES, &__e::PrintOrder::#order, #separator, #radix) #rules;
            const #KNOWN_BITS: #repr = #FLAGS.known_bits() as #repr;
        });
        let form = form_of_open(serde);
        let at_index = self.storage.around(quote!(*#VALUES.get(__index)? as #repr));
        let from_bits = self.storage.around(quote!(bits as #repr));
        code.implement_hidden(quote!(__e::Derived)).body(quote! {
            #texts
            const __FLAGS: __e::Option<&'static __e::Flags> = __e::Some(#FLAGS);
            #form
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { __e::Some(#at_index) }
        });
        code.implement_hidden(quote!(__e::DerivedSet))
            .body(quote!(#[inline] fn __from_bits(bits: __e::u128) -> Self { #from_bits }));
        code.implement_item(Item::ImplValue, quote!(__e::FlagSet))
            .body(TokenStream::new());
    }
}
