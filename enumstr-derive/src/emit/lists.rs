//! The lists of variants.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::data::unsuffixed;
use super::emitter::Emitter;
use super::needs::Need;
use crate::model::Item;

impl Emitter<'_> {
    pub fn iter(&self, items: &str, code: &mut Code) {
        let len = unsuffixed(self.model.listed);
        let from_index = self.need(Need::FromIndex);
        code.item(Item::Iter, &format!("The {items}, in declaration order."))
            .const_fn(quote!(() -> __e::Iter<Self> { __e::variant_iter(#len, Self::#from_index) }));
    }

    pub fn variant_array(&self, code: &mut Code) {
        let variants = self.listed();
        let len = unsuffixed(self.model.listed);
        code.private(Need::All)
            .const_fn(quote!(() -> [Self; #len] { [#(#variants),*] }));
    }

    /// All of `VARIANTS` from its colon on.
    pub fn variant_slice(&self) -> TokenStream {
        let all = self.need(Need::All);
        // Without the `let`, or by way of another constant, rustc would evaluate this even if
        // nothing used it. As of Rust 1.95 that takes time quadratic in the number of variants.
        quote!(: &'static [Self] = &{ let __all = Self::#all(); __all };)
    }

    pub fn enum_str_trait(&self, code: &mut Code) {
        let slice = self.variant_slice();
        let index = self.own_index();
        let skipped = self.skipped_variants();
        code.implement_item(quote!(__e::EnumStr)).body(quote! {
            const VARIANTS #slice
            #[inline] fn __index(&self) -> __e::usize { #index }
            #skipped
        });
    }

    /// The items of `EnumStr` that make the skipped variants. `None` where the trait's defaults do.
    ///
    /// rustc should go on warning of a skipped variant that the user never makes. It ignores what a
    /// derived `Clone` makes, so we make them there.
    fn skipped_variants(&self) -> Option<TokenStream> {
        let ty = &self.declared.ty;
        let mut arms = Vec::new();
        for index in self.model.unlisted_indices() {
            // A flag with fields has been reported, and cannot be made.
            if self.model.variants[index].fields.is_empty() {
                let variant = self.construct(index);
                arms.push(quote!(#index => __e::Some(#variant)));
            }
        }
        let len = arms.len();
        (len > 0).then(|| quote! {
            const __SKIPPED: __e::usize = #len;
            #[inline]
            fn __skipped_at(__index: __e::usize) -> __e::Option<Self> {
                struct __Skipped(__e::usize, __e::Option<#ty>);
                #[automatically_derived]
                impl __e::Clone for __Skipped {
                    #[inline] fn clone(&self) -> Self { Self(self.0, match self.0 { #(#arms,)* _ => __e::None }) }
                }
                __e::Clone::clone(&__Skipped(__index, __e::None)).1
            }
        })
    }
}
