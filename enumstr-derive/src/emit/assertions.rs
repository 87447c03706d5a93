//! The checks that are left to rustc, as constants that panic.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::builder::Code;
use super::emitter::Emitter;
use super::spans::generated;
use super::symbols::{ALIAS_CLASHES, MASK_CLASHES};
use crate::collections::ascending;
use crate::model::{
    Assertion, Computation, Condition, Numbering, VariantRange, VariantValue, WideNumber,
};

impl Emitter<'_> {
    pub fn assertions(&self, numbers: &Numbering, code: &mut Code) {
        let assertions = &numbers.assertions;
        let (mut has_aliases, mut masks) = (false, Vec::new());
        for Assertion {
            index,
            condition,
            message,
            ..
        } in assertions
        {
            has_aliases |= matches!(condition, Condition::AliasIsFree(_));
            if let Condition::IsApart(_) = condition {
                let bits = self.bits(numbers, *index);
                masks.push(quote!((#bits, #message)));
            }
        }
        if has_aliases {
            code.add(self.alias_clashes(numbers));
        }
        if let len @ 1.. = masks.len() {
            code.add(quote!(const #MASK_CLASHES: &[__e::Option<&__e::str>; #len] = &__e::mask_clashes([#(#masks),*]);));
        }
        for assertion in assertions {
            code.add(self.assertion(numbers, assertion));
        }
    }

    /// One search serves all aliases. A check for each pair would take quadratic time to build.
    fn alias_clashes(&self, numbers: &Numbering) -> TokenStream {
        let (mut starts, mut ranges) = (Vec::new(), Vec::new());
        for (position, alias) in numbers.aliases.iter().enumerate() {
            let index = alias.index;
            for range in &alias.cast_ranges() {
                let (first, last) = (*range.start(), range.end());
                starts.push(first);
                ranges.push(quote!(__e::AliasRange { first: #first, last: #last, position: #position, variant: #index }));
            }
        }
        let order = ascending(starts.len(), &|left, right| {
            starts[left].cmp(&starts[right])
        });
        let ranges = order.iter().map(|&at| &ranges[at]);
        let mut values = Vec::new();
        for (index, value) in numbers.values.entries() {
            if value.known().is_none() {
                let message = VariantRange::alias_clash_message(&self.model.variants[index].ident);
                let value = self.wide_value(numbers, index);
                values.push(quote!((#index, #value, #message)));
            }
        }
        let len = numbers.aliases.len();
        quote!(const #ALIAS_CLASHES: &[__e::Option<&__e::str>; #len] = &__e::alias_clashes(&[#(#ranges),*], &[#(#values),*]);)
    }

    fn assertion(&self, numbers: &Numbering, assertion: &Assertion) -> TokenStream {
        let Assertion {
            index,
            condition,
            span,
            message,
        } = assertion;
        let span = Span::call_site().located_at(*span);
        let allows = &self.model.variants[*index].allows;
        let check = |fails: TokenStream, message: TokenStream| quote_spanned!(span=> #allows const _: () = if #fails { __e::panic!("{}", #message) };);
        let condition = match condition {
            Condition::CastsBack { may_be_negative } => {
                let value = self.value(numbers, *index);
                let source = self.source(numbers, *index);
                let discriminant = &numbers.discriminant;
                let sign = (!may_be_negative).then(|| quote!(&& #source >= 0));
                quote!(#value as #discriminant == #source as #discriminant #sign)
            }
            Condition::Fits { as_bits } => {
                let Numbering {
                    repr, discriminant, ..
                } = numbers;
                let source = self.source(numbers, *index);
                if let VariantValue::Deferred(Computation::Constant(_)) = &numbers.values[*index] {
                    quote!(#source.fits::<#repr>(#as_bits))
                } else {
                    quote!(__e::Typed::new::<#discriminant>(#source as __e::i128).fits::<#repr>(#as_bits))
                }
            }
            Condition::Equals(number) => {
                let own = self.value(numbers, *index);
                quote!(#own as __e::i128 == #number)
            }
            Condition::AliasIsFree(position) => {
                return check(
                    quote!(let __e::Some(__message) = #ALIAS_CLASHES[#position]),
                    quote!(__message),
                );
            }
            Condition::Holds(number) => {
                let repr = &numbers.repr;
                let cast = number.cast();
                let source = match number {
                    WideNumber::Signed(_) => quote!(__e::i128),
                    WideNumber::Huge(_) => quote!(__e::u128),
                };
                quote!(__e::Typed::new::<#source>(#cast).fits::<#repr>(false))
            }
            Condition::HasAnyBit => {
                let own = self.bits(numbers, *index);
                quote!(#own != 0)
            }
            Condition::HasOnlyNamedBits { set } => {
                let own = self.bits(numbers, *index);
                let set = generated(set);
                quote!(#own & !<#set as __e::DerivedSet>::__SET_FLAGS.single_bits() == 0)
            }

            Condition::IsApart(position) => {
                return check(
                    quote!(let __e::Some(__message) = #MASK_CLASHES[#position]),
                    quote!(__message),
                );
            }
            Condition::IsInside(other) => {
                let own = self.bits(numbers, *index);
                let other = self.bits(numbers, *other);
                quote!(#own & !#other == 0)
            }
            Condition::HasBits(bits) => {
                let own = self.bits(numbers, *index);
                quote!(#own == #bits)
            }
        };
        check(quote!(!(#condition)), quote!(#message))
    }
}
