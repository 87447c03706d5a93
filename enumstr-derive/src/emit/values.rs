//! The values that only rustc can compute.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::builder::Code;
use super::data::unsuffixed;
use super::emitter::Emitter;
use super::spans::generated;
use super::symbols::Helper;
use crate::collections::ascending;
use crate::model::{Computation, Index, Integer, Item, Numbering, VariantValue};

impl Emitter<'_> {
    /// A variant's value, as an expression of the `Repr`. Without a lookup it is a pattern too.
    pub fn value(&self, numbers: &Numbering, index: Index) -> TokenStream {
        match numbers.values[index] {
            VariantValue::Known(value) => Literal::i128_unsuffixed(value).into_token_stream(),
            VariantValue::Deferred(Computation::Cast) if self.casts_in_place() => {
                let cast = self.cast_discriminant(numbers, index);
                quote!((#cast))
            }
            VariantValue::Deferred(Computation::InFlag(ref storage)) => {
                storage.number_in(self.path(index))
            }
            VariantValue::Deferred(Computation::InNewtype) => {
                let ty = &self.declared.ty;
                let ident = generated(&self.model.variants[index].ident);
                let number = self.declared.name(Item::ToRepr);
                quote!(<#ty>::#number(&<#ty>::#ident))
            }
            VariantValue::Deferred(_) => {
                let ty = &self.declared.ident;
                let value = Helper::Value(index);
                quote!(#ty::#value)
            }
        }
    }

    /// As [`Self::value`], for an arm of `to_repr`.
    ///
    /// A call to a `const fn` evaluates every constant that its body names. A user's expression may
    /// call `to_repr`, so `to_repr` reaches that expression through a function. That function is never
    /// inlined, or an optimised build would name the constant in `to_repr` again.
    pub fn lazy_value(&self, numbers: &Numbering, index: Index) -> TokenStream {
        if matches!(&numbers.values[index], VariantValue::Deferred(Computation::Expression(expression)) if self.names_the_enum(expression))
        {
            let value = Helper::LazyValue(index);
            return quote!(Self::#value());
        }
        self.value(numbers, index)
    }

    fn names_the_enum(&self, expression: &TokenStream) -> bool {
        expression.clone().into_iter().any(|token| match token {
            TokenTree::Ident(word) => word == "Self" || word == self.model.declaration.ident,
            TokenTree::Group(group) => self.names_the_enum(&group.stream()),
            _ => false,
        })
    }

    /// Lets `values_from` on another enum find the numbers of this one.
    pub fn assigned_values(&self, numbers: &Numbering, code: &mut Code) {
        let position = |index| self.model.variants[Index(index)].position.0;
        let order = ascending(numbers.values.len(), &|left, right| {
            position(left).cmp(&position(right))
        });
        let repr = &numbers.repr;
        let mut values = Vec::new();
        for index in order {
            values.push(self.wide_value(numbers, Index(index)));
        }
        code.implement_hidden(quote!(__e::Assigned)).body(quote! {
            type __Repr = #repr;
            const __BY_POSITION: &'static [__e::i128] = &[#(#values),*];
        });
    }

    /// A variant's value, as an `i128`.
    pub fn wide_value(&self, numbers: &Numbering, index: Index) -> TokenStream {
        let value = self.value(numbers, index);
        match numbers.values[index] {
            VariantValue::Known(_) => value,
            VariantValue::Deferred(_) => quote!(#value as __e::i128),
        }
    }

    /// A constant for each value takes long to build, and only a `match` needs it, as a pattern.
    fn casts_in_place(&self) -> bool {
        self.lookups.numbers.is_some()
    }

    /// The bit pattern of a variant's value, as a `u128`.
    pub fn bits(&self, numbers: &Numbering, index: Index) -> TokenStream {
        match numbers.values[index]
            .known()
            .and_then(|value| u128::try_from(value).ok())
        {
            Some(bits) => bits.into_token_stream(),
            None => {
                let value = self.value(numbers, index);
                let repr = &numbers.repr;
                bit_pattern(numbers, &quote!((#value as #repr)))
            }
        }
    }

    pub fn deferred_values(&self, numbers: &Numbering, code: &mut Code) {
        let Numbering {
            repr, discriminant, ..
        } = numbers;
        for (index, value) in numbers.values.entries() {
            let VariantValue::Deferred(source) = value else {
                continue;
            };
            let own_allows = &self.model.variants[index].allows;
            let value = match source {
                Computation::Expression(expression) => {
                    if self.names_the_enum(expression) {
                        let value = Helper::Value(index);
                        code.helper(Helper::LazyValue(index))
                            .outlined_const_fn(quote!(() -> #repr { Self::#value }));
                    }
                    expression.clone()
                }
                Computation::Constant(path) => {
                    let source = Helper::Source(index);
                    let probe = quote!(&|| { use __e::ProbeEnum as _; __e::Probe(#path).__enumstr_probe() });
                    // The parentheses mark the cast as the macro's, so that Rust 1.85 does not lint it as trivial.
                    code.helper(source).with(own_allows).constant(quote!(: __e::Typed = __e::Typed::of_constant(#probe, (#path) as __e::i128);));
                    quote!(Self::#source.wide as #repr)
                }
                Computation::InFlag(_) | Computation::InNewtype => continue,
                Computation::Cast if self.casts_in_place() => continue,
                Computation::Cast => self.cast_discriminant(numbers, index),
                Computation::Discriminant {
                    expression,
                    steps_after,
                    written_on,
                } => {
                    let steps = unsuffixed(*steps_after);
                    code.helper(Helper::Source(index)).with(&self.model.variants[*written_on].allows).constant(quote! {
                        : #discriminant = { let __written: #discriminant = #expression; __written + #steps };
                    });
                    self.cast_discriminant(numbers, index)
                }
            };
            code.helper(Helper::Value(index))
                .with(own_allows)
                .constant(quote!(: #repr = #value;));
        }
    }

    fn cast_discriminant(&self, numbers: &Numbering, index: Index) -> TokenStream {
        let source = self.source(numbers, index);
        let repr = &numbers.repr;
        if repr.is(numbers.discriminant) {
            return source;
        }
        // An `isize` of 16 bits must not extend its sign into a `u32`.
        let unsigned = (repr.is(Integer::U32) && numbers.discriminant == Integer::ISIZE)
            .then(|| quote!(as __e::usize));
        quote!(#source #unsigned as #repr)
    }

    /// A deferred discriminant in the type that rustc computes it in, or the constant of `values_from`.
    pub fn source(&self, numbers: &Numbering, index: Index) -> TokenStream {
        let ty = &self.declared.ident;
        let discriminant = &numbers.discriminant;
        if let VariantValue::Deferred(Computation::Discriminant { .. } | Computation::Constant(_)) =
            numbers.values[index]
        {
            let source = Helper::Source(index);
            return quote!(#ty::#source);
        }
        let variant = self.path(index);
        quote!(#variant as #discriminant)
    }
}

/// From the `Repr` to a `u128`, without extending the sign.
pub fn bit_pattern(numbers: &Numbering, number: &TokenStream) -> TokenStream {
    let repr = &numbers.repr;
    quote!((#number as __e::u128 & <#repr as __e::Primitive>::__MASK))
}
