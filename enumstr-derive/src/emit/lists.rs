//! The lists of variants.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::data::unsuffixed;
use super::emitter::Emitter;
use super::symbols::Helper;
use crate::model::{Item, Numbering};

impl Emitter<'_> {
    pub fn iter(&self, items: &str, code: &mut Code) {
        if code.owner.api.has(Item::Iter) {
            let len = unsuffixed(self.model.listed);
            let from_index = Helper::FromIndex;
            let doc = &format!("The {items}, in declaration order.");
            code.item(Item::Iter, doc).const_fn(
                quote!(() -> __e::Iter<Self> { __e::variant_iter(#len, Self::#from_index) }),
            );
        }
    }

    pub fn lists(&self, numbers: &Numbering, code: &mut Code) {
        let variants = self.listed();
        let len = unsuffixed(self.model.listed);
        let all = Helper::All;
        code.helper(all)
            .const_fn(quote!(() -> [Self; #len] { [#(#variants),*] }));

        // Without the `let`, or by way of another constant, rustc would evaluate this even if
        // nothing used it. As of Rust 1.95 that takes time quadratic in the number of variants.
        let slice = quote!(&'static [Self] = &{ let __all = Self::#all(); __all });
        code.item(Item::Variants, "The variants, in declaration order.")
            .constant(quote!(: #slice;));
        // `const` code cannot drop a variant.
        code.implement_hidden(quote!(__e::EnumStrDoesNotSupportDrop))
            .body(quote!());
        if numbers.fallback.capture().is_none() {
            let index = Helper::Index;
            let skipped = self.skipped_variants();
            code.implement_item(Item::ImplValue, quote!(__e::EnumStr))
                .body(quote! {
                    const VARIANTS: #slice;
                    #[inline] fn __index(&self) -> __e::usize { Self::#index(self) }
                    #skipped
                });
        }
    }

    /// The items of `EnumStr` that make the skipped variants. `None` where the trait's defaults do.
    ///
    /// rustc should go on warning of a skipped variant that the user never makes. It ignores what a
    /// derived `Clone` makes, so we make them there.
    fn skipped_variants(&self) -> Option<TokenStream> {
        let ty = &self.declared.ty;
        // A flag with fields has been reported, and cannot be made.
        let indices = self
            .model
            .unlisted_indices()
            .filter(|&index| self.model.variants[index].fields.is_empty());
        let arms: Vec<_> = indices
            .map(|index| {
                let variant = self.construct(index);
                quote!(#index => __e::Some(#variant))
            })
            .collect();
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
