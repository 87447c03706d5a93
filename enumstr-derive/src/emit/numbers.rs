//! Between a variant and its number, and the lists that enums with numbers have.

use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::conversions::{FROM_REPR_DOC, TO_REPR_DOC};
use super::{Code, Emitter, data, generated, number};
use crate::index::ValueIndex;
use crate::model::{Integer, Repr, Role, Shape, Variant};

impl Emitter<'_> {
    pub(super) fn numbers(&self, code: &mut Code) {
        let (target, repr) = (&self.enumeration, &self.repr);
        self.copy_without_fields(code);
        let (to_repr, named) = (self.value_of_self(), self.variant_with_value(code));
        let to_repr = quote!((&self) -> #repr { #to_repr });
        code.members
            .extend(target.function("to_repr", TO_REPR_DOC, to_repr));

        let from_repr = if self.model.shape == Shape::CatchAll {
            self.catch_all(&named, code);
            quote!(__e::Some(Self::__enumstr_any(__repr)))
        } else {
            self.plain_traits(code);
            named
        };
        let from_repr = quote!((__repr: #repr) -> __e::Option<Self> { #from_repr });
        code.members
            .extend(target.function("from_repr", FROM_REPR_DOC, from_repr));

        let integer = self.model.repr.integer();
        target.number_conversions(integer, integer.name, code);
        self.lists(code);
    }

    /// A variant's value, as the `Repr`.
    pub(super) fn value(&self, variant: &Variant) -> TokenStream {
        match self.model.value_of(variant) {
            Some(value) => TokenTree::from(Literal::i128_unsuffixed(value)).into(),
            None => {
                let (variant, repr) = (self.castable(variant), &self.repr);
                quote!(#variant as #repr)
            }
        }
    }

    /// An expression that `as` turns into the variant's value.
    pub(super) fn castable(&self, variant: &Variant) -> TokenStream {
        if self.needs_copy_without_fields {
            let variant = generated(variant.ident());
            quote!(__Values::#variant)
        } else {
            self.path(variant)
        }
    }

    /// `as` refuses an enum with fields, so rustc computes the values on a copy.
    fn copy_without_fields(&self, code: &mut Code) {
        if !self.needs_copy_without_fields {
            return;
        }
        let variants = self.model.variants.iter().map(|variant| {
            let ident = generated(variant.ident());
            let tokens = variant.input.discriminant.iter().cloned().collect();
            let value = replace_self(tokens, &self.enumeration.ident);
            if value.is_empty() {
                quote!(#ident)
            } else {
                quote!(#ident = #value)
            }
        });
        let repr = match self.model.repr {
            Repr::Declared(integer) => Some(format_ident!("{}", integer.name)),
            Repr::C | Repr::Default => None,
        };
        let repr = repr.map(|repr| quote!(#[repr(#repr)]));
        code.items
            .extend(quote!(#repr enum __Values { #(#variants),* }));
    }

    /// The optimiser turns this `match` into a plain load.
    fn value_of_self(&self) -> TokenStream {
        let numbered = self
            .variants
            .iter()
            .filter(|variant| variant.role != Role::CatchAll);
        let (patterns, values): (Vec<_>, Vec<_>) = numbered
            .map(|variant| (self.pattern(variant), self.value(variant)))
            .unzip();
        let (catch_all, cast) = (
            self.fallback(Role::CatchAll, &quote!(__repr)),
            self.field_cast(),
        );
        let catch_all = catch_all.map(|pattern| quote!(#pattern => __repr #cast));
        quote!(match *self { #(#patterns => #values,)* #catch_all })
    }

    /// Keeps a `catch_all` field of the wrong integer type, which `check` reports, from causing more errors.
    fn field_cast(&self) -> Option<TokenStream> {
        let field = self
            .model
            .with_role(Role::CatchAll)
            .next()?
            .input
            .only_field()?;
        (Integer::of_type(&field.ty)? != self.model.repr.integer()).then(|| quote!(as _))
    }

    /// The listed variant whose value is `__repr`.
    fn variant_with_value(&self, code: &mut Code) -> TokenStream {
        let Some(index) = &self.indices.values else {
            return self.match_value();
        };
        let table = data::value_index(index);
        code.items
            .extend(quote!(const __VALUE_INDEX: &__e::NumberLookup = &#table;));
        let found = quote!(Self::__enumstr_from_index(
            __VALUE_INDEX.find(__repr as __e::u64)
        ));
        if !matches!(index, ValueIndex::Hashed { .. }) {
            return found;
        }
        let to_repr = self.enumeration.item("to_repr");
        quote! {
            match #found {
                __e::Some(__variant) if Self::#to_repr(&__variant) == __repr => __e::Some(__variant),
                _ => __e::None,
            }
        }
    }

    fn match_value(&self) -> TokenStream {
        let repr = &self.repr;
        let mut constants = TokenStream::new();
        let mut arms = Vec::new();
        for (index, variant) in self.model.with_role(Role::Listed).enumerate() {
            let mut pattern = self.value(variant);
            if self.model.value_of(variant).is_none() {
                let constant = format_ident!("__VALUE_{index}");
                constants.extend(quote!(const #constant: #repr = #pattern;));
                pattern = quote!(#constant);
            }
            let variant = self.construct(variant);
            arms.push(quote!(#pattern => __e::Some(#variant)));
        }
        quote!(#constants match __repr { #(#arms,)* _ => __e::None })
    }

    fn catch_all(&self, named: &TokenStream, code: &mut Code) {
        let (target, repr, cast) = (&self.enumeration, &self.repr, self.field_cast());
        let unnamed = self.fallback(Role::CatchAll, &quote!(__repr #cast));
        // The variant is missing only if `check` has refused it.
        let unnamed = unnamed.unwrap_or_else(|| quote!(__refused()));
        code.members.extend(quote! {
            #[inline]
            const fn __enumstr_named(__repr: #repr) -> __e::Option<Self> { #named }

            #[inline]
            const fn __enumstr_any(__repr: #repr) -> Self {
                match Self::__enumstr_named(__repr) {
                    __e::Some(__variant) => __variant,
                    __e::None => #unnamed,
                }
            }
        });
        if target.namespace.has_trait("From") {
            code.items.extend(target.implement(
                quote!(__e::From<#repr>),
                quote!(#[inline] fn from(__repr: #repr) -> Self { Self::__enumstr_any(__repr) }),
            ));
        }
    }

    fn plain_traits(&self, code: &mut Code) {
        let target = &self.enumeration;
        let variants = variants_slice();
        target.value(&self.repr, &TokenStream::new(), code);
        code.items.extend(target.implement(
            quote!(__e::EnumStr),
            quote! {
                const VARIANTS: &'static [Self] = #variants;
            },
        ));
    }

    fn lists(&self, code: &mut Code) {
        let target = &self.enumeration;
        let variants: Vec<_> = self
            .model
            .with_role(Role::Listed)
            .map(|variant| self.construct(variant))
            .collect();
        let len = number(variants.len());
        code.members.extend(quote! {
            #[inline]
            const fn __enumstr_all() -> [Self; #len] { [#(#variants),*] }
        });
        let all = variants_slice();
        code.members.extend(target.constant(
            "VARIANTS",
            "The variants, in declaration order.",
            quote!(: &'static [Self] = #all;),
        ));
        code.members.extend(target.function(
            "iter",
            "The variants by value, in declaration order.",
            quote!(() -> __e::Iter<Self> { __e::variant_iter(#len, Self::__enumstr_from_index) }),
        ));
    }
}

/// Without the `let`, or by way of another constant, rustc would evaluate this even if nothing used
/// it. That takes time quadratic in the number of variants.
fn variants_slice() -> TokenStream {
    quote!(&{
        let __all = Self::__enumstr_all();
        __all
    })
}

fn replace_self(tokens: TokenStream, ty: &Ident) -> TokenStream {
    let replaced = tokens.into_iter().map(|token| match token {
        TokenTree::Ident(word) if word == "Self" => ty.clone().into(),
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), replace_self(group.stream(), ty)).into()
        }
        token => token,
    });
    replaced.collect()
}
