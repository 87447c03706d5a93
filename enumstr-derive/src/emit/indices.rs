//! Between a variant and its index, which the tables use.

use quote::quote;

use super::matches::Match;
use super::symbols::Helper;
use super::tokens::number;
use super::{Code, Emitter, data};
use crate::model::{Index, Item, Numbering};

const MAX_COPIED_VARIANTS: usize = 1024;

impl Emitter<'_> {
    /// Whether the numbers come from options. The discriminants then count up from 0.
    fn has_assigned_values(&self) -> bool {
        self.model
            .numbers
            .as_ref()
            .is_some_and(|numbers| numbers.are_assigned)
    }

    pub(super) fn index_of_variant(&self, code: &mut Code) {
        // A `match` over sparse values would compile to a tree of branches, so go through the value.
        let index = if self.lookups.numbers.is_some() && !self.has_assigned_values() {
            let capture = self.model.number_capture().map(|capture| {
                let pattern = self.pattern(capture.index);
                let index = capture.index;
                quote!(if let #pattern = self { return #index; })
            });
            let to_repr = code.owner.name(Item::ToRepr);
            let index = self.index_of_number(&quote!(Self::#to_repr(self)));
            // This constant shadows the usual lookup.
            let own = self.lookups.for_printing.as_ref();
            let own = own.map(|lookup| data::number_lookup(lookup, &[]));
            quote!(#own #capture #index)
        } else {
            let arms = self.model.variants.indices().map(|index| {
                let pattern = self.pattern(index);
                let index = index.unsuffixed();
                quote!(#pattern => #index)
            });
            Match {
                job: "index",
                signature: quote!((&self) -> __e::usize),
                argument: quote!(self),
                scrutinee: quote!(*self),
                arms: arms.collect(),
                otherwise: None,
            }
            .body(code)
        };
        code.helper(Helper::Index)
            .const_fn(quote!((&self) -> __e::usize { #index }));
    }

    /// The one function that makes a variant by value, as the enum need not be `Copy`.
    pub(super) fn variant_at_index(&self, code: &mut Code) {
        let listed = self.model.listed;
        let is_dense = self.has_assigned_values()
            || self.model.numbers.as_ref().is_some_and(Numbering::is_dense);
        let variant = if listed == 0 {
            quote!(__e::None)
        } else if self.model.numbers.is_some() && !is_dense && listed <= MAX_COPIED_VARIANTS {
            // Once inlined, a `match` on sparse values may become a jump table, which mispredicts.
            // Taking from a copy of an array becomes a load, but only an optimiser removes the copy.
            let first = self.construct(Index::FIRST);
            let len = number(listed);
            let all = Helper::All;
            quote! {
                let mut __all = const { Self::#all() };
                if __index < #len { __e::Some(__e::replace(&mut __all[__index], #first)) } else { __e::None }
            }
        } else if self.model.numbers.is_some() && listed > MAX_COPIED_VARIANTS {
            let arms = (0..)
                .map(number)
                .zip(self.listed())
                .map(|(index, variant)| quote!(#index => #variant));
            let len = number(listed);
            let first = self.construct(Index::FIRST);
            let variant = Match {
                job: "from_index",
                signature: quote!((__index: __e::usize) -> Self),
                argument: quote!(__index),
                scrutinee: quote!(__index),
                arms: arms.collect(),
                otherwise: Some(first),
            }
            .body(code);
            quote!(if __index < #len { __e::Some(#variant) } else { __e::None })
        } else {
            let indices = (0..).map(number);
            let variants = self.listed();
            quote!(__e::Some(match __index { #(#indices => #variants,)* _ => return __e::None }))
        };
        let is_const = self.model.default_fields().next().is_none();
        code.helper(Helper::FromIndex).function(
            is_const,
            quote!((__index: __e::usize) -> __e::Option<Self> { #variant }),
        );
    }
}
