//! What only a set that holds any bits has.

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::symbols::{BITS, FLAGS, KNOWN_BITS, NAME_LOOKUP};
use crate::model::Item;

impl SetEmitter<'_> {
    pub fn open(&self, item: Item, code: &mut Code) {
        let repr = &self.numbers.repr;
        let (doc, function) = match item {
            Item::ImplFromNumber => {
                return code
                    .implement_item(quote!(__e::From<#repr>))
                    .body(quote!(#[inline] fn from(bits: #repr) -> Self { Self { #BITS: bits } }));
            }
            Item::UnknownBits => (
                "The bits that are set and that are not in `all()`.",
                quote!((&self) -> #repr { self.#BITS & !#KNOWN_BITS }),
            ),
            Item::Pieces => (
                "A set for each name that this set prints. Any bits without a name come last, as one item.",
                self.pieces_method(),
            ),
            Item::Clear => ("Clears every bit.", quote!((&mut self) { self.#BITS = 0; })),
            Item::FromName => {
                let derived = self.owner.as_derived();
                let named = self.storage.around(quote!(bits as #repr));
                let function = quote! {
                    (text: &__e::str) -> __e::Option<Self> {
                        match #FLAGS.named(#derived::#NAME_LOOKUP, text.as_bytes()) {
                            __e::Some(bits) => __e::Some(#named),
                            __e::None => __e::None,
                        }
                    }
                };
                ("The set that one name or alias stands for.", function)
            }
            Item::IterNames => {
                let bits = self.own_bits();
                let copy = self.storage.around(self.storage.number_in(quote!(self)));
                (
                    "Each name that this set prints, with its bits. `remaining` has the bits without a name.",
                    quote!((&self) -> __e::FlagsNames<Self> { __e::flags_names(#bits, #copy) }),
                )
            }
            _ => return,
        };
        code.item(item, doc).const_fn(function);
    }

    pub fn pieces_method(&self) -> TokenStream {
        let bits = self.own_bits();
        quote!((&self) -> __e::FlagsIter<Self> { __e::flags_iter(#bits) })
    }
}
