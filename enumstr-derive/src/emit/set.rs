//! The set that `flags` declares: its constants, text and numbers.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::conversions::{FROM_BYTES_DOC, FROM_REPR_DOC, FROM_STR_DOC, TO_REPR_DOC};
use super::{Code, Emitter, Target, generated, number, primitive};
use crate::model::{Origin, Role, Set, Variant, dialect_method};

impl Emitter<'_> {
    /// `private` is the path of `enumstr::__private`.
    pub(super) fn declare_set(&self, set: &Set, private: &TokenStream) -> TokenStream {
        let Target {
            ident, visibility, ..
        } = Target::of_set(self.model, set);
        let doc = format!(
            "A set of [`{}`] flags. It holds only known bits.",
            self.model.ident.unraw()
        );
        let repr = format_ident!("{}", self.model.repr.integer().name);
        quote! {
            #[doc = #doc]
            #[derive(
                #private::Clone, #private::Copy, #private::PartialEq, #private::Eq,
                #private::PartialOrd, #private::Ord, #private::Hash,
            )]
            #[repr(transparent)]
            #visibility struct #ident { __bits: #private::#repr }
        }
    }

    pub(super) fn set(&self, set: &Set) -> TokenStream {
        let target = Target::of_set(self.model, set);
        let mut code = Code::default();
        self.flags_data(&target, &mut code);
        self.flag_constants(&target, &mut code);
        self.set_printing(&target, &mut code);
        self.set_parsing(&target, &mut code);
        self.set_numbers(&target, &mut code);
        self.set_algebra(&target, &mut code);
        self.serde_for_set(&target, &mut code);
        target.finish(code)
    }

    /// The bit pattern of a flag, as a `u128`.
    pub(super) fn bits(&self, variant: &Variant) -> TokenStream {
        match self.model.value_of(variant).filter(|value| *value >= 0) {
            Some(value) => {
                let value = Literal::u128_suffixed(value.unsigned_abs());
                quote!(#value)
            }
            None => {
                let (value, repr) = (self.value(variant), &self.repr);
                self.widen(&quote!({ let __value: #repr = #value; __value }))
            }
        }
    }

    /// From the `Repr` to a `u128`, without extending the sign.
    pub(super) fn widen(&self, repr: &TokenStream) -> TokenStream {
        let unsigned = primitive(&self.model.repr.integer().unsigned());
        quote!((#repr as #unsigned as __e::u128))
    }

    fn flags_data(&self, set: &Target, code: &mut Code) {
        let (enumeration, repr) = (&self.enumeration.ty, &self.repr);
        let values: Vec<_> = self
            .model
            .with_role(Role::Listed)
            .map(|variant| self.bits(variant))
            .collect();
        let (len, separator, radix) = (number(values.len()), self.model.separator(), self.radix());
        code.items.extend(quote! {
            const __FLAG_VALUES: &[__e::u128; #len] = &[#(#values),*];
            const __FLAG_ORDER: &[__e::u16] = &__e::print_order(__FLAG_VALUES);
            const __FLAGS: &__e::Flags =
                &__e::Flags::new(__NAMES, __FLAG_VALUES, __FLAG_ORDER, #separator, #radix);
            const __KNOWN_BITS: #repr = __FLAGS.known_bits() as #repr;
        });

        let type_name = set.ident.unraw().to_string();
        let of_enum = quote!(<#enumeration as __e::Derived>);
        code.items.extend(set.implement(
            quote!(__e::Derived),
            quote! {
                const __SPELLINGS: &'static __e::Spellings =
                    &__e::Spellings { type_name: #type_name, ..*#of_enum::__SPELLINGS };
                const __NAME_LOOKUP: &'static __e::NameLookup<'static> = #of_enum::__NAME_LOOKUP;
                const __UNNAMED: __e::Unnamed = #of_enum::__UNNAMED;
                const __FLAGS: __e::Option<&'static __e::Flags> = __e::Some(__FLAGS);

                #[inline]
                fn __from_index(__index: __e::usize) -> __e::Option<Self> {
                    __e::Some(Self { __bits: *__FLAG_VALUES.get(__index)? as #repr })
                }
            },
        ));
        code.items.extend(set.implement(
            quote!(__e::DerivedSet),
            quote!(#[inline] fn __from_bits(__bits: __e::u128) -> Self { Self { __bits: __bits as #repr } }),
        ));
        code.items
            .extend(set.implement(quote!(__e::FlagSet), quote!()));
    }

    fn flag_constants(&self, set: &Target, code: &mut Code) {
        let value = |variant: &Variant| {
            let bits = self.value(variant);
            quote!(Self { __bits: #bits })
        };
        let visibility = &set.visibility;
        for (place, variant) in self.model.variants.iter().enumerate() {
            let name = variant.ident().unraw().to_string();
            if set.namespace.is_owned_by(&name, Origin::Variant(place)) {
                let doc = format!("The bits of `{}::{name}`.", self.model.ident.unraw());
                let (deprecated, ident, value) = (
                    &variant.input.deprecated,
                    generated(variant.ident()),
                    value(variant),
                );
                code.members.extend(
                    quote!(#[doc = #doc] #deprecated #visibility const #ident: Self = #value;),
                );
            }
        }
        self.alias_constants(set, value, code);
    }

    fn set_printing(&self, set: &Target, code: &mut Code) {
        let to_str = self.print_with(|variant| &variant.name.text);
        code.members.extend(set.function(
            "to_str",
            "The names of the flags, joined by the separator.",
            to_str,
        ));
        for (place, dialect) in self.model.options.dialects.iter().enumerate() {
            let method = dialect_method(&dialect.ident);
            if set.namespace.is_owned_by(&method, Origin::Dialect) {
                let doc = format!(
                    "As `to_str`, with the names of the `{}` dialect.",
                    dialect.ident
                );
                let (visibility, method) = (&set.visibility, format_ident!("{method}"));
                let rest = self.print_with(|variant| &variant.dialect_names[place].text);
                code.members
                    .extend(quote!(#[doc = #doc] #[inline] #visibility const fn #method #rest));
            }
        }

        let (to_str, type_name) = (set.item("to_str"), set.ident.unraw().to_string());
        if set.namespace.has_trait("Display") {
            code.items
                .extend(set.format(quote!(Display), quote!(__f.pad(&Self::#to_str(self)))));
        }
        if set.namespace.has_trait("Debug") {
            let body = quote!(__e::debug_set(#type_name, &Self::#to_str(self), __f));
            code.items.extend(set.format(quote!(Debug), body));
        }
        for name in [quote!(LowerHex), quote!(UpperHex), quote!(Binary)] {
            code.items.extend(set.format(
                name.clone(),
                quote!(__e::fmt::#name::fmt(&self.__bits, __f)),
            ));
        }
    }

    /// A function from its parameters on, which prints the set with these names.
    fn print_with<'a>(&'a self, name: impl Fn(&'a Variant) -> &'a str) -> TokenStream {
        let separator = self.model.separator();
        let names = self.model.with_role(Role::Listed).map(name);
        let names: Vec<_> = names.map(|name| [name, separator].concat()).collect();
        let mut lengths: Vec<_> = names.iter().map(String::len).collect();
        lengths.sort_unstable_by(|left, right| right.cmp(left));
        let padded_len = lengths
            .first()
            .map_or(0, |longest| longest.next_multiple_of(8));

        // Each piece uses up a bit. `usize` has 64 on some targets.
        let bits = match self.model.repr.integer() {
            integer if integer.name.ends_with("size") => 64,
            integer => integer.bits as usize,
        };
        let longest_number = "0x".len() + bits / 3 + 1 + separator.len();
        let text_len = lengths.iter().take(bits).sum::<usize>() + longest_number;
        let capacity = number((text_len + padded_len).next_multiple_of(8));

        let entries = names.iter().map(|name| {
            let mut padded = name.as_bytes().to_vec();
            padded.resize(padded_len, 0);
            let (len, padded) = (name.len(), Literal::byte_string(&padded));
            quote!((#len, *#padded))
        });
        let (padded_len, bits) = (number(padded_len), self.widen(&quote!(self.__bits)));
        quote! {
            (&self) -> __e::SetStr<#capacity> {
                const __PADDED: &[(__e::usize, [__e::u8; #padded_len])] = &[#(#entries),*];
                __FLAGS.to_str(#bits, __PADDED)
            }
        }
    }

    fn set_parsing(&self, set: &Target, code: &mut Code) {
        let repr = &self.repr;
        code.members.extend(quote! {
            #[inline]
            const fn __enumstr_parse(__bytes: &[__e::u8]) -> __e::Result<Self, __e::Fault<'_>> {
                let __index = <Self as __e::Derived>::__NAME_LOOKUP;
                match __FLAGS.parse(__index, __bytes, __e::Numbers::Leftover) {
                    __e::Ok(__bits) => __e::Ok(Self { __bits: __bits as #repr }),
                    __e::Err(__fault) => __e::Err(__fault),
                }
            }
        });
        let from_str = quote! {
            (__text: &__e::str) -> __e::Result<Self, __e::ParseError> {
                match Self::__enumstr_parse(__text.as_bytes()) {
                    __e::Ok(__set) => __e::Ok(__set),
                    __e::Err(__fault) => __e::Err(__fault.error(<Self as __e::Derived>::__SPELLINGS)),
                }
            }
        };
        let from_bytes = quote! {
            (__bytes: &[__e::u8]) -> __e::Option<Self> {
                match Self::__enumstr_parse(__bytes) {
                    __e::Ok(__set) => __e::Some(__set),
                    __e::Err(_) => __e::None,
                }
            }
        };
        code.members
            .extend(set.function("from_str", FROM_STR_DOC, from_str));
        code.members
            .extend(set.function("from_bytes", FROM_BYTES_DOC, from_bytes));
        set.text_conversions(code);
    }

    fn set_numbers(&self, set: &Target, code: &mut Code) {
        let (repr, integer) = (&self.repr, self.model.repr.integer());
        let from_repr = quote! {
            (__repr: #repr) -> __e::Option<Self> {
                if __repr & !__KNOWN_BITS == 0 { __e::Some(Self { __bits: __repr }) } else { __e::None }
            }
        };
        code.members.extend(set.function(
            "to_repr",
            TO_REPR_DOC,
            quote!((&self) -> #repr { self.__bits }),
        ));
        code.members
            .extend(set.function("from_repr", FROM_REPR_DOC, from_repr));
        set.number_conversions(integer, &integer.unsigned(), code);

        let from_bytes = set.item("from_bytes");
        let from_bytes = quote! {
            #[inline]
            fn from_bytes(__bytes: &[__e::u8]) -> __e::Option<Self> { Self::#from_bytes(__bytes) }
        };
        set.value(repr, &from_bytes, code);
    }
}
