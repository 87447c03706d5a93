//! The values that only rustc can compute, and the checks on them.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::owner::Helper;
use super::tokens::number;
use super::{Code, Emitter};
use crate::model::{Assertion, Claim, Index, Integer, Numbers, Source, Value};

impl Emitter<'_> {
    /// A variant's value, as an expression or a pattern of the `Repr`.
    pub(super) fn value(&self, numbers: &Numbers, index: Index) -> TokenStream {
        match numbers.values[index] {
            Value::Known(value) => Literal::i128_unsuffixed(value).into_token_stream(),
            Value::Deferred(_) => {
                let (ty, value) = (&self.enumeration.ident, Helper::Value(index));
                quote!(#ty::#value)
            }
        }
    }

    /// The bit pattern of a variant's value, as a `u128`.
    pub(super) fn bits(&self, numbers: &Numbers, index: Index) -> TokenStream {
        match numbers.values[index]
            .known()
            .and_then(|value| u128::try_from(value).ok())
        {
            Some(bits) => bits.into_token_stream(),
            None => {
                let (value, repr) = (self.value(numbers, index), &numbers.repr);
                bit_pattern(numbers, &quote!((#value as #repr)))
            }
        }
    }

    pub(super) fn deferred_values(&self, numbers: &Numbers, code: &mut Code) {
        let Numbers {
            repr, discriminant, ..
        } = numbers;
        for (index, value) in numbers.values.iter().enumerate() {
            let Value::Deferred(source) = value else {
                continue;
            };
            if let Source::Discriminant {
                expression,
                steps_after,
                written_on,
            } = source
            {
                let steps = number(*steps_after);
                code.helper(Helper::Source(index)).with(&self.model.variants[*written_on].allows).constant(quote! {
                    : #discriminant = { let __written: #discriminant = #expression; __written + #steps };
                });
            }
            let source = self.source(numbers, index);
            // An `isize` of 16 bits must not extend its sign into a `u32`.
            let unsigned = (repr.is(Integer::U32) && *discriminant == Integer::ISIZE)
                .then(|| quote!(as __e::usize));
            code.helper(Helper::Value(index))
                .constant(quote!(: #repr = #source #unsigned as #repr;));
        }
        for assertion in &numbers.assertions {
            code.beside(self.assertion(numbers, assertion));
        }
    }

    /// A deferred value, in the type that it comes in.
    fn source(&self, numbers: &Numbers, index: Index) -> TokenStream {
        let (ty, discriminant) = (&self.enumeration.ident, &numbers.discriminant);
        if let Value::Deferred(Source::Discriminant { .. }) = numbers.values[index] {
            let source = Helper::Source(index);
            return quote!(#ty::#source);
        }
        let variant = self.path(index);
        quote!(#variant as #discriminant)
    }

    fn assertion(&self, numbers: &Numbers, assertion: &Assertion) -> TokenStream {
        let Assertion {
            index,
            claim,
            span,
            message,
        } = assertion;
        let condition = match claim {
            // In the type that rustc computes in, so that a 32-bit target's `0x8000_0000` is not
            // taken for a negative number.
            Claim::CastsBack => {
                let (value, source) = (self.value(numbers, *index), self.source(numbers, *index));
                let discriminant = &numbers.discriminant;
                quote!(#value as #discriminant == #source as #discriminant)
            }
            Claim::Fits { as_bits } => {
                let (
                    source,
                    Numbers {
                        repr, discriminant, ..
                    },
                ) = (self.source(numbers, *index), numbers);
                quote!(__e::fits::<#discriminant, #repr>(#source as __e::i128, #as_bits))
            }
            Claim::HasBits(bits) => {
                let own = self.bits(numbers, *index);
                quote!(#own == #bits)
            }
        };
        let span = Span::call_site().located_at(*span);
        quote_spanned!(span=> const _: () = if !(#condition) { __e::panic!("{}", #message) };)
    }
}

/// From the `Repr` to a `u128`, without extending the sign.
pub(super) fn bit_pattern(numbers: &Numbers, number: &TokenStream) -> TokenStream {
    let repr = &numbers.repr;
    quote!((#number as __e::u128 & <#repr as __e::Primitive>::__MASK))
}
