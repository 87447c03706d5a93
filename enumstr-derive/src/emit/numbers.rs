//! Between a variant and its number.

use std::ops::RangeInclusive;

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::conversions::{
    FROM_REPR_DOC, TO_REPR_DOC, number_conversions, value_items, value_trait,
};
use super::data;
use super::emitter::Emitter;
use super::matches::Match;
use super::parsing::from_name;
use super::symbols::{Helper, NUMBER_LOOKUP};
use crate::lookup::NumberLookup;
use crate::model::{Capture, Item, Numbering};

impl Emitter<'_> {
    pub fn numbers(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let to_repr = self.number_of_self(numbers, code);
        code.item(Item::ToRepr, TO_REPR_DOC)
            .const_fn(quote!((&self) -> #repr { #to_repr }));

        let mut from_repr = self.variant_with_number(numbers, code);
        if let Some(capture) = numbers.fallback.capture() {
            self.capture_numbers(numbers, capture, &from_repr, code);
            let any = Helper::Any;
            from_repr = quote!(__e::Some(Self::#any(repr)));
        } else {
            from_repr = self.or_by_alias(numbers, from_repr);
            value_items(numbers, code);
            self.try_from_number(numbers, code);
            if numbers.are_assigned {
                self.assigned_values(numbers, code);
            }
        }
        if let Some(index) = numbers.fallback.unit() {
            let from_repr = code.owner.name(Item::FromRepr);
            let fallback = self.construct(index);
            code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
                .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#from_repr(repr).unwrap_or(#fallback) }));
        }
        code.item(Item::FromRepr, FROM_REPR_DOC)
            .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #from_repr }));
        number_conversions(
            numbers,
            &quote!(value as #repr as __e::i128 == value as __e::i128),
            code,
        );
    }

    /// The optimiser turns this `match` into a plain load.
    fn number_of_self(&self, numbers: &Numbering, code: &mut Code) -> TokenStream {
        let own = numbers
            .values
            .indices()
            .map(|index| (self.pattern(index), self.lazy_value(numbers, index)));
        let captured = numbers
            .fallback
            .capture()
            .map(|capture| (self.capturing(capture, &quote!(repr)), quote!(repr)));
        let repr = &numbers.repr;
        Match {
            job: "to_repr",
            signature: quote!((&self) -> #repr),
            argument: quote!(self),
            scrutinee: quote!(*self),
            arms: own
                .chain(captured)
                .map(|(pattern, value)| quote!(#pattern => #value))
                .collect(),
            otherwise: None,
        }
        .body(code)
    }

    /// The listed variant whose number is `repr`.
    fn variant_with_number(&self, numbers: &Numbering, code: &mut Code) -> TokenStream {
        if self.model.listed == 0 {
            return quote!(__e::None::<Self>);
        }
        let Some(lookup) = &self.lookups.numbers else {
            // One `Some` around the `match` compiles to fewer bytes than one in each arm.
            let arms = self.arms_from_number(numbers);
            return quote!(('__found: { __e::Some(match repr { #arms _ => break '__found __e::None }) }));
        };
        let mut order: Vec<_> = numbers.values.indices().collect();
        let mut index = self.index_of_number(&quote!(repr));
        // rustc's table gives a number to the first value that has it, so there the synonyms go last.
        if matches!(lookup, NumberLookup::Deferred) && !numbers.synonyms.is_empty() {
            let listed = self.model.listed_by_precedence(numbers);
            index = quote!(__e::index_at(&[#(#listed),*], #index));
            order = listed;
        }
        let values: Vec<_> = order
            .into_iter()
            .map(|index| self.wide_value(numbers, index))
            .collect();
        code.define(NUMBER_LOOKUP, data::number_lookup(lookup, &values));
        let from_index = Helper::FromIndex;
        let candidate = quote!(Self::#from_index(#index));
        // A hash gives a candidate for any number, so the two numbers must be compared.
        let is_exact = match lookup {
            NumberLookup::Dense { .. } | NumberLookup::Direct { .. } => return candidate,
            NumberLookup::Hashed { .. } => None,
            NumberLookup::Deferred => {
                let repr = &numbers.repr;
                Some(quote!(const { #NUMBER_LOOKUP.is_exact_for::<#repr>() } ||))
            }
        };
        let to_repr = code.owner.name(Item::ToRepr);
        quote! {
            match #candidate {
                __e::Some(__variant) if #is_exact Self::#to_repr(&__variant) == repr => __e::Some(__variant),
                _ => __e::None,
            }
        }
    }

    fn arms_from_number(&self, numbers: &Numbering) -> TokenStream {
        let mut arms = TokenStream::new();
        for index in self.model.listed_by_precedence(numbers) {
            let value = self.value(numbers, index);
            let variant = self.construct(index);
            arms.extend(quote!(#value => #variant,));
        }
        arms
    }

    pub fn listed_values(&self, numbers: &Numbering) -> Vec<TokenStream> {
        let indices = self.model.listed_indices();
        indices.map(|index| self.value(numbers, index)).collect()
    }

    /// The index of the only variant that the number can be.
    pub fn index_of_number(&self, number: &TokenStream) -> TokenStream {
        match self.lookups.numbers {
            Some(NumberLookup::Deferred) => quote!(#NUMBER_LOOKUP.find_wide(#number as __e::i128)),
            _ => quote!(#NUMBER_LOOKUP.find(#number as __e::u64)),
        }
    }

    /// Goes on to the aliases where `exact` finds no variant.
    fn or_by_alias(&self, numbers: &Numbering, exact: TokenStream) -> TokenStream {
        if numbers.aliases.is_empty() {
            return exact;
        }
        let ranges = numbers.aliases.iter().map(|alias| {
            let ranges = alias
                .cast_ranges()
                .into_iter()
                .map(RangeInclusive::into_inner);
            let ranges = ranges.map(|(first, last)| quote!(#first..=#last));
            quote!(#(#ranges)|*)
        });
        let variants = numbers
            .aliases
            .iter()
            .map(|alias| self.construct(alias.index));
        quote! {
            match #exact {
                __e::None => match repr as __e::i128 { #(#ranges => __e::Some(#variants),)* _ => __e::None },
                __exact => __exact,
            }
        }
    }

    fn capture_numbers(
        &self,
        numbers: &Numbering,
        capture: &Capture,
        variant: &TokenStream,
        code: &mut Code,
    ) {
        let repr = &numbers.repr;
        let exact = Helper::Exact;
        let any = Helper::Any;
        let captured = self.capturing(capture, &quote!(repr));
        code.helper(exact)
            .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #variant }));
        let convert = if self.lookups.numbers.is_none() && numbers.aliases.is_empty() {
            // The optimiser does not fully remove an `Option` in between.
            let arms = self.arms_from_number(numbers);
            quote!(match repr { #arms _ => #captured })
        } else {
            let listed = self.or_by_alias(numbers, quote!(Self::#exact(repr)));
            quote!(match #listed { __e::Some(__variant) => __variant, __e::None => #captured })
        };
        code.helper(any)
            .const_fn(quote!((repr: #repr) -> Self { #convert }));
        let index = Helper::Index;
        code.helper(Helper::NameIndex).const_fn(quote! {
            (&self) -> __e::usize {
                match *self {
                    #captured => match Self::#exact(repr) {
                        __e::Some(__variant) => Self::#index(&__variant),
                        __e::None => __e::usize::MAX,
                    },
                    _ => Self::#index(self),
                }
            }
        });
        from_name(code);

        let to_repr = code.owner.name(Item::ToRepr);
        let from_bytes = code.owner.name(Item::FromBytes);
        value_trait(
            numbers,
            &quote!(__e::Some(Self::#any(repr))),
            &quote!(Self::#to_repr(self)),
            Some(quote!(Self::#from_bytes(bytes))),
            code,
        );
        code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
            .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#any(repr) }));
    }
}
