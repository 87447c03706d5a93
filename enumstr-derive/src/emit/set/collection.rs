//! A set as a collection of variants: making it from them, and iterating over them.

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::symbols::BITS;
use crate::model::Item;

impl SetEmitter<'_> {
    pub fn collection(&self, item: Item, code: &mut Code) {
        let variant = &self.flags.declared.ty;
        let element = if self.is_open { &quote!(Self) } else { variant };
        match item {
            Item::Iter if self.is_open => {
                let bits = self.own_bits();
                code.item(item, "A set for each single-bit variant, lowest bit first, and then all other bits as one set.")
                    .const_fn(quote!((&self) -> __e::SetIter<Self> { __e::set_parts(#bits) }));
            }
            Item::Iter | Item::SetVariants => {
                let bits = self.own_bits();
                code.item(item, "The single-bit variants in the set, lowest bit first.")
                    .const_fn(quote!((&self) -> __e::SetIter<#variant> { __e::set_variants::<Self, #variant>(#bits) }));
            }
            Item::ImplIntoIterator => self.for_loop(element, &quote!(__e::SetIter<#element>), code),
            Item::ImplFromFlag => {
                let flag = self.bits_of_variant(quote!(flag));
                code.implement_item(quote!(__e::From<#variant>)).body(
                    quote!(#[inline] fn from(flag: #variant) -> Self { Self { #BITS: #flag } }),
                );
            }
            _ => {}
        }
    }

    /// `IntoIterator`, by way of `iter`.
    pub fn for_loop(&self, element: &TokenStream, iterator: &TokenStream, code: &mut Code) {
        let iter = self.owner.name(Item::Iter);
        code.implement_item(quote!(__e::IntoIterator)).body(quote! {
            type Item = #element;
            type IntoIter = #iterator;
            #[inline]
            fn into_iter(self) -> #iterator { Self::#iter(&self) }
        });
    }

    pub fn collects(&self, element: &TokenStream, code: &mut Code) {
        let parameter = quote!(__I: __e::IntoIterator<Item = #element>);
        let empty = self.storage.around(quote!(0));
        code.implement(quote!(__e::Extend<#element>))
            .body(quote!(fn extend<#parameter>(&mut self, flags: __I) { for flag in flags { *self |= flag; } }));
        code.implement(quote!(__e::FromIterator<#element>))
            .body(quote! {
                fn from_iter<#parameter>(flags: __I) -> Self {
                    let mut __set = #empty;
                    __e::Extend::<#element>::extend(&mut __set, flags);
                    __set
                }
            });
    }

    fn bits_of_variant(&self, operand: TokenStream) -> TokenStream {
        let variant = &self.flags.declared.ty;
        let to_repr = self.flags.declared.name(Item::ToRepr);
        let bits = quote!(#variant::#to_repr(&#operand));
        // The bits of a skipped flag are not known to the set, so it converts to none.
        let mut skipped = Vec::new();
        for index in self.flags.model.unlisted_indices() {
            skipped.push(self.flags.pattern(index));
        }
        if skipped.is_empty() {
            bits
        } else {
            quote!((if let #(#skipped)|* = #operand { 0 } else { #bits }))
        }
    }

    pub fn joins_with_variants(&self, code: &mut Code) {
        let variant = &self.flags.declared.ty;
        let set = &self.owner.ty;
        let own = self.bits_of_variant(quote!(self));
        let other = self.bits_of_variant(quote!(other));
        for (left, right, bits) in [
            (variant, variant, quote!(#own | #other)),
            (variant, set, quote!(#own | other.#BITS)),
            (set, variant, quote!(self.#BITS | #other)),
        ] {
            code.implement(quote!(__e::ops::BitOr<#right>))
                .on(left)
                .body(quote! {
                    type Output = #set;

                    #[inline]
                    fn bitor(self, other: #right) -> #set { #set { #BITS: #bits } }
                });
        }
        code.implement(quote!(__e::ops::BitOrAssign<#variant>))
            .body(quote!(#[inline] fn bitor_assign(&mut self, other: #variant) { self.#BITS |= #other; }));
    }
}
