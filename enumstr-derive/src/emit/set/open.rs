//! What only an open set has.

use quote::quote;

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::symbols::{BITS, FLAGS, KNOWN_BITS, NAME_LOOKUP};
use crate::model::Item;

impl SetEmitter<'_> {
    pub fn open(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let bits = self.own_bits();
        self.like_bitflags(code);
        code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
            .body(quote!(#[inline] fn from(bits: #repr) -> Self { Self { #BITS: bits } }));
        code.item(
            Item::UnknownBits,
            "The bits that are set and that are not in `all()`.",
        )
        .const_fn(quote!((&self) -> #repr { self.#BITS & !#KNOWN_BITS }));
        code.item(
            Item::Pieces,
            "A set for each name that this set prints. Any bits without a name come last, as one item.",
        )
        .const_fn(quote!((&self) -> __e::FlagsIter<Self> { __e::flags_iter(#bits) }));

        code.item(Item::Clear, "Clears every bit.")
            .const_fn(quote!((&mut self) { self.#BITS = 0; }));
    }

    /// The items that a `flags!` type has too.
    pub fn like_bitflags(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let exact = self.storage.around(quote!(bits));
        let named = self.storage.around(quote!(bits as #repr));
        code.item(
            Item::FromBitsRetain,
            "The set with exactly these bits, known or not.",
        )
        .const_fn(quote!((bits: #repr) -> Self { #exact }));
        code.item(Item::FromName, "The set that one name or alias stands for.")
            .const_fn(quote! {
                (text: &__e::str) -> __e::Option<Self> {
                    match #FLAGS.named(<Self as __e::Derived>::#NAME_LOOKUP, text.as_bytes()) {
                        __e::Some(bits) => __e::Some(#named),
                        __e::None => __e::None,
                    }
                }
            });
        let bits = self.own_bits();
        let copy = self.storage.around(self.storage.number_in(quote!(self)));
        code.item(Item::IterNames, "Each name that this set prints, with its bits. `remaining` has the bits without a name.")
            .const_fn(quote!((&self) -> __e::FlagsNames<Self> { __e::flags_names(#bits, #copy) }));
        self.number_format(&quote!(Octal), code);
    }
}
