//! The lists of variants.

use quote::quote;

use super::symbols::Helper;
use super::tokens::number;
use super::{Code, Emitter};
use crate::model::Item;

impl Emitter<'_> {
    pub(super) fn iter(&self, code: &mut Code) {
        if code.owner.api.has(Item::Iter) {
            let len = number(self.model.listed);
            let from_index = Helper::FromIndex;
            let doc = if self.model.newtype.is_some() {
                "The named constants, in declaration order."
            } else {
                "The variants by value, in declaration order."
            };
            code.item(Item::Iter, doc).const_fn(
                quote!(() -> __e::Iter<Self> { __e::variant_iter(#len, Self::#from_index) }),
            );
        }
    }

    /// For an enum with numbers.
    pub(super) fn lists(&self, code: &mut Code) {
        let variants = self.listed();
        let len = number(self.model.listed);
        let all = Helper::All;
        code.helper(all)
            .const_fn(quote!(() -> [Self; #len] { [#(#variants),*] }));

        // Without the `let`, or by way of another constant, rustc would evaluate this even if
        // nothing used it. As of Rust 1.95 that takes time quadratic in the number of variants.
        let slice = quote!(&'static [Self] = &{ let __all = Self::#all(); __all });
        code.item(Item::Variants, "The variants, in declaration order.")
            .constant(quote!(: #slice;));
        // `const` code cannot drop a variant.
        code.implement(quote!(__e::EnumStrDoesNotSupportDrop))
            .body(quote!());
        if self.model.is_plain() {
            code.implement(quote!(__e::EnumStr))
                .body(quote!(const VARIANTS: #slice;));
        }
    }
}
