//! The lists of variants.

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
        if numbers.miss.capture().is_none() {
            code.implement_item(Item::ImplValue, quote!(__e::EnumStr))
                .body(quote!(const VARIANTS: #slice;));
        }
    }
}
