//! Between a variant and its index, which the tables use.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::data::{self, unsuffixed};
use super::emitter::Emitter;
use super::matches::Match;
use super::symbols::Helper;
use crate::model::{Index, Item, Numbering};

/// A debug build copies the whole array for each lookup, so a longer enum uses a `match`.
const MAX_COPIED_VARIANTS: usize = 1024;

impl Emitter<'_> {
    pub fn index_of_variant(&self, numbers: &Numbering, code: &mut Code) {
        // With assigned values the discriminants count up from 0, and a `match` on them is free.
        if self.lookups.numbers.is_none() || numbers.are_assigned {
            return self.index_by_match(code);
        }
        // A `match` over sparse values would compile to a tree of branches, so go through the value.
        let capture = numbers.fallback.capture().map(|capture| {
            let pattern = self.pattern(capture.index);
            let index = capture.index;
            quote!(if let #pattern = self { return #index; })
        });
        let to_repr = code.owner.name(Item::ToRepr);
        let index = self.index_of_number(&quote!(Self::#to_repr(self)));
        // Inside this function, the smaller table hides the usual one of the same name.
        let smaller = self.lookups.for_printing.as_ref();
        let smaller = smaller.map(|lookup| data::number_lookup(lookup, &[]));
        code.helper(Helper::Index)
            .const_fn(quote!((&self) -> __e::usize { #smaller #capture #index }));
    }

    pub fn index_by_match(&self, code: &mut Code) {
        let arms = self.model.variants.indices().map(|index| {
            let pattern = self.pattern(index);
            let index = index.unsuffixed();
            quote!(#pattern => #index)
        });
        let index = Match {
            job: "index",
            signature: quote!((&self) -> __e::usize),
            argument: quote!(self),
            scrutinee: quote!(*self),
            arms: arms.collect(),
            otherwise: None,
        }
        .body(code);
        code.helper(Helper::Index)
            .const_fn(quote!((&self) -> __e::usize { #index }));
    }

    /// The one function that makes a variant by value, as the enum need not be `Copy`.
    pub fn variant_at_index(&self, numbers: Option<&Numbering>, code: &mut Code) {
        let variant = match numbers {
            _ if self.model.listed == 0 => quote!(__e::None),
            Some(_) if self.model.listed > MAX_COPIED_VARIANTS => self.variant_by_long_match(code),
            Some(_) if self.model.is_small() => self.variant_from_array(),
            Some(numbers) if !numbers.are_assigned && !numbers.is_dense() => {
                self.variant_from_array()
            }
            _ => {
                let indices = (0..).map(unsuffixed);
                let variants = self.listed();
                quote!(__e::Some(match __index { #(#indices => #variants,)* _ => return __e::None }))
            }
        };
        let is_const = self.model.listed_fields().next().is_none();
        code.helper(Helper::FromIndex).function(
            is_const,
            quote!((__index: __e::usize) -> __e::Option<Self> { #variant }),
        );
    }

    /// Once inlined, a `match` on sparse values may become a jump table, which mispredicts. So may a short
    /// `match`, if the caller stores the `Result` of parsing. Taking from a copy of an array becomes one load.
    fn variant_from_array(&self) -> TokenStream {
        let first = self.construct(Index::FIRST);
        let len = unsuffixed(self.model.listed);
        let all = Helper::All;
        quote! {
            let mut __all = const { Self::#all() };
            if __index < #len { __e::Some(__e::replace(&mut __all[__index], #first)) } else { __e::None }
        }
    }

    fn variant_by_long_match(&self, code: &mut Code) -> TokenStream {
        let arms = (0..)
            .map(unsuffixed)
            .zip(self.listed())
            .map(|(index, variant)| quote!(#index => #variant));
        let variant = Match {
            job: "from_index",
            signature: quote!((__index: __e::usize) -> Self),
            argument: quote!(__index),
            scrutinee: quote!(__index),
            arms: arms.collect(),
            otherwise: Some(self.construct(Index::FIRST)),
        }
        .body(code);
        let len = unsuffixed(self.model.listed);
        quote!(if __index < #len { __e::Some(#variant) } else { __e::None })
    }
}
