//! Between a variant and its index, which the tables use.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::builder::Code;
use super::data::{self, unsuffixed};
use super::emitter::Emitter;
use super::matches::Match;
use super::needs::Need;
use crate::model::{Capture, Index, Item, NumberedEnum, Numbering, Shape};

/// A debug build copies the whole array for each lookup, so a longer enum uses a `match`.
const MAX_COPIED_VARIANTS: usize = 1024;

impl Emitter<'_> {
    /// The numbers of an enum that counts from 0, as most do. It needs less code, since they are its indices.
    fn numbers_that_are_indices(&self) -> Option<&Numbering> {
        let Shape::Enum(NumberedEnum { numbers, .. }) = &self.model.shape else {
            return None;
        };
        let starts_at_zero = numbers.values.get(Index::FIRST)?.known() == Some(0);
        (starts_at_zero && numbers.is_dense()).then_some(numbers)
    }

    /// An expression for the index of `self`.
    pub fn own_index(&self) -> TokenStream {
        if self.numbers_that_are_indices().is_some() {
            let to_repr = self.declared.name(Item::ToRepr);
            return quote!(Self::#to_repr(self) as __e::usize);
        }
        let index = self.need(Need::Index);
        quote!(Self::#index(self))
    }

    pub fn index_of_variant(&self, numbers: &Numbering, captures: &[Capture], code: &mut Code) {
        // With assigned values the discriminants count up from 0, and a `match` on them is free.
        if self.lookups.numbers.is_none() || numbers.are_assigned {
            return self.index_by_match(code);
        }
        // A `match` over sparse values would compile to a tree of branches, so go through the value.
        let mut body = TokenStream::new();
        for Capture { index, .. } in captures {
            let pattern = self.pattern(*index);
            body.extend(quote!(if let #pattern = self { return #index; }));
        }
        let lookup = match &self.lookups.for_printing {
            Some(smaller) => {
                let name = format_ident!("__SMALLER_LOOKUP");
                body.extend(data::number_lookup(&name, smaller, &[]));
                name
            }
            None => self.need(Need::NumberLookup),
        };
        let to_repr = code.owner.name(Item::ToRepr);
        let index = self.index_of_number(&lookup, &quote!(Self::#to_repr(self)));
        code.private(Need::Index)
            .const_fn(quote!((&self) -> __e::usize { #body #index }));
    }

    pub fn index_by_match(&self, code: &mut Code) {
        let mut arms = Vec::new();
        for index in self.model.variants.indices() {
            let pattern = self.pattern(index);
            let index = index.unsuffixed();
            arms.push(quote!(#pattern => #index));
        }
        let index = Match {
            job: "index",
            signature: quote!((&self) -> __e::usize),
            argument: quote!(self),
            scrutinee: quote!(*self),
            arms,
            otherwise: None,
        }
        .body(code);
        code.private(Need::Index)
            .const_fn(quote!((&self) -> __e::usize { #index }));
    }

    /// The one function that makes a variant by value, as the enum need not be `Copy`.
    pub fn variant_at_index(&self, numbers: Option<&Numbering>, code: &mut Code) {
        let variant = match numbers {
            _ if self.model.listed == 0 => quote!(__e::None),
            Some(_) if self.model.listed > MAX_COPIED_VARIANTS => self.variant_by_long_match(code),
            Some(numbers) if self.takes_from_array(numbers) => self.variant_from_array(),
            _ => {
                let arms = self.arms_from_index();
                quote!(__e::Some(match __index { #(#arms,)* _ => return __e::None }))
            }
        };
        let is_const = self.model.listed_fields().next().is_none();
        code.private(Need::FromIndex).function(
            is_const,
            quote!((__index: __e::usize) -> __e::Option<Self> { #variant }),
        );
    }

    /// Once inlined, a `match` on sparse values may become a jump table, which mispredicts. So may a short
    /// `match`, if the caller stores the `Result` of parsing. Taking from a copy of an array becomes one load.
    fn takes_from_array(&self, numbers: &Numbering) -> bool {
        let is_sparse = !numbers.are_assigned && !numbers.is_dense();
        (self.model.is_small() || is_sparse) && !self.model.only_prints()
    }

    fn variant_from_array(&self) -> TokenStream {
        let first = self.construct(Index::FIRST);
        let len = unsuffixed(self.model.listed);
        let all = self.need(Need::All);
        let mut variant = quote!({
            let mut __all = const { Self::#all() };
            __e::Some(__e::replace(&mut __all[__index], #first))
        });
        // The array is 6% of the time that such an enum takes to build, and only an optimiser gains from it.
        if let Some(Numbering { repr, .. }) = self.numbers_that_are_indices() {
            let from_repr = self.declared.name(Item::FromRepr);
            variant = quote!({
                #[cfg(debug_assertions)] { Self::#from_repr(__index as #repr) }
                #[cfg(not(debug_assertions))] #variant
            });
        }
        quote!(if __index < #len #variant else { __e::None })
    }

    fn arms_from_index(&self) -> Vec<TokenStream> {
        let mut arms = Vec::new();
        for index in self.model.listed_indices() {
            let variant = self.construct(index);
            let index = index.unsuffixed();
            arms.push(quote!(#index => #variant));
        }
        arms
    }

    fn variant_by_long_match(&self, code: &mut Code) -> TokenStream {
        let variant = Match {
            job: "from_index",
            signature: quote!((__index: __e::usize) -> Self),
            argument: quote!(__index),
            scrutinee: quote!(__index),
            arms: self.arms_from_index(),
            otherwise: Some(self.construct(Index::FIRST)),
        }
        .body(code);
        let len = unsuffixed(self.model.listed);
        quote!(if __index < #len { __e::Some(#variant) } else { __e::None })
    }
}
