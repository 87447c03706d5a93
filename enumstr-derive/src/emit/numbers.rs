//! Between a variant and its number.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::builder::Code;
use super::conversions::TO_REPR_DOC;
use super::data;
use super::emitter::Emitter;
use super::matches::Match;
use super::needs::Need;
use crate::lookup::NumberLookup;
use crate::model::{Capture, Index, Item, Numbering, VariantRange};

impl Emitter<'_> {
    /// The optimiser turns this `match` into a plain load.
    pub fn to_repr_method(&self, numbers: &Numbering, captures: &[Capture], code: &mut Code) {
        let mut arms = Vec::new();
        for index in numbers.values.indices() {
            let pattern = self.pattern(index);
            let value = self.lazy_value(numbers, index);
            arms.push(quote!(#pattern => #value));
        }
        for capture in captures {
            let pattern = self.capturing(capture, &quote!(repr));
            arms.push(quote!(#pattern => repr));
        }
        let repr = &numbers.repr;
        let number = Match {
            job: "to_repr",
            signature: quote!((&self) -> #repr),
            argument: quote!(self),
            scrutinee: quote!(*self),
            arms,
            otherwise: None,
        }
        .body(code);
        code.item(Item::ToRepr, TO_REPR_DOC)
            .const_fn(quote!((&self) -> #repr { #number }));
    }

    /// An `Option` of the listed variant whose number is `repr`.
    pub fn variant_with_number(&self, numbers: &Numbering) -> TokenStream {
        if self.model.listed == 0 {
            return quote!(__e::None::<Self>);
        }
        let Some(lookup) = &self.lookups.numbers else {
            // One `Some` around the `match` compiles to fewer bytes than one in each arm.
            let arms = self.arms_from_number(numbers);
            return quote!(('__found: { __e::Some(match repr { #arms _ => break '__found __e::None }) }));
        };
        let name = self.need(Need::NumberLookup);
        let mut index = self.index_of_number(&name, &quote!(repr));
        if let Some(order) = self.reordered_lookup(numbers) {
            index = quote!(__e::index_at(&[#(#order),*], #index));
        }
        let from_index = self.need(Need::FromIndex);
        let candidate = quote!(Self::#from_index(#index));
        // A hash gives a candidate for any number, so the two numbers must be compared.
        let is_exact = match lookup {
            NumberLookup::Dense { .. } | NumberLookup::Direct { .. } => return candidate,
            NumberLookup::Hashed { .. } => None,
            NumberLookup::Deferred => {
                let repr = &numbers.repr;
                Some(quote!(const { #name.is_exact_for::<#repr>() } ||))
            }
        };
        let to_repr = self.declared.name(Item::ToRepr);
        quote! {
            match #candidate {
                __e::Some(__variant) if #is_exact Self::#to_repr(&__variant) == repr => __e::Some(__variant),
                _ => __e::None,
            }
        }
    }

    pub fn number_lookup(&self, numbers: &Numbering, code: &mut Code) {
        let Some(lookup) = &self.lookups.numbers else {
            return;
        };
        let mut values = Vec::new();
        if let NumberLookup::Deferred = lookup {
            let order = self.reordered_lookup(numbers);
            for index in order.unwrap_or_else(|| numbers.values.indices().collect()) {
                values.push(self.wide_value(numbers, index));
            }
        }
        code.add(data::number_lookup(
            &self.need(Need::NumberLookup),
            lookup,
            &values,
        ));
    }

    /// rustc's table gives a number to the first value that has it, so there the synonyms go last.
    fn reordered_lookup(&self, numbers: &Numbering) -> Option<Vec<Index>> {
        let is_deferred = matches!(self.lookups.numbers, Some(NumberLookup::Deferred));
        (is_deferred && !numbers.synonyms.is_empty())
            .then(|| self.model.listed_by_precedence(numbers))
    }

    pub fn arms_from_number(&self, numbers: &Numbering) -> TokenStream {
        let mut arms = TokenStream::new();
        for index in self.model.listed_by_precedence(numbers) {
            let value = self.value(numbers, index);
            let variant = self.construct(index);
            arms.extend(quote!(#value => #variant,));
        }
        arms
    }

    pub fn listed_values(&self, numbers: &Numbering) -> Vec<TokenStream> {
        let mut values = Vec::new();
        for index in self.model.listed_indices() {
            values.push(self.value(numbers, index));
        }
        values
    }

    /// The index of the only variant that the number can be.
    pub fn index_of_number(&self, lookup: &Ident, number: &TokenStream) -> TokenStream {
        match self.lookups.numbers {
            Some(NumberLookup::Deferred) => quote!(#lookup.find_wide(#number as __e::i128)),
            _ => quote!(#lookup.find(#number as __e::u64)),
        }
    }

    /// Goes on to the aliases where `exact` finds no variant.
    pub fn or_by_alias(&self, numbers: &Numbering, exact: TokenStream) -> TokenStream {
        if numbers.aliases.is_empty() {
            return exact;
        }
        let mut arms = TokenStream::new();
        for alias in &numbers.aliases {
            let variant = self.construct(alias.index);
            let numbers = range_pattern(alias);
            arms.extend(quote!(#numbers => __e::Some(#variant),));
        }
        quote! {
            match #exact {
                __e::None => match repr as __e::i128 { #arms _ => __e::None },
                __exact => __exact,
            }
        }
    }
}

/// A pattern for a number that was cast to `i128`.
pub fn range_pattern(range: &VariantRange) -> TokenStream {
    let mut patterns = Vec::new();
    for part in range.cast_ranges() {
        let (first, last) = part.into_inner();
        patterns.push(quote!(#first..=#last));
    }
    quote!(#(#patterns)|*)
}
