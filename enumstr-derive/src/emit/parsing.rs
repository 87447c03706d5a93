//! From text to a variant, and the data that errors and tables read.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::conversions::{FROM_BYTES_DOC, FROM_STR_DOC};
use super::{Code, Emitter, data, number};
use crate::index::ValueIndex;
use crate::model::{Role, Shape, is_number};
use crate::read::Unknown;

const MAX_COPIED_VARIANTS: usize = 1024;

impl Emitter<'_> {
    pub(super) fn parsing(&self, code: &mut Code) {
        let target = &self.enumeration;
        let from_index = self.variant_at_index();
        code.members.extend(quote! {
            #[inline]
            const fn __enumstr_from_index(__index: __e::usize) -> __e::Option<Self> { #from_index }
        });
        self.derived(code);

        let find = |bytes| quote!(Self::__enumstr_from_index(<Self as __e::Derived>::__NAME_LOOKUP.find(#bytes)));
        let (by_name, by_bytes) = (find(quote!(__text.as_bytes())), find(quote!(__bytes)));
        let spellings = quote!(<Self as __e::Derived>::__SPELLINGS);
        let (mut no_name, mut from_bytes) = (
            quote!(__e::Err(__e::unknown_name(#spellings, __text))),
            by_bytes,
        );

        let ty = self.other_type();
        let owned = quote!(<#ty as __e::From<&__e::str>>::from(__text));
        if let Some(other) = self.fallback(Role::Other, &owned) {
            no_name = quote!(__e::Ok(#other));
        } else if self.model.shape == Shape::CatchAll {
            let repr = &self.repr;
            let width = quote!(<#repr as __e::Primitive>::__WIDTH);
            let value = quote!(Self::__enumstr_any(__number as #repr));
            no_name = quote! {
                match __e::number_or_error(#spellings, __text, #width) {
                    __e::Ok(__number) => __e::Ok(#value),
                    __e::Err(__error) => __e::Err(__error),
                }
            };
            from_bytes = quote! {
                if let __named @ __e::Some(_) = #from_bytes {
                    __named
                } else if let __e::Ok(__number) = __e::parse_number(__bytes, #width) {
                    __e::Some(#value)
                } else {
                    __e::None
                }
            };
        }

        let from_str = quote! {
            (__text: &__e::str) -> __e::Result<Self, __e::ParseError> {
                match #by_name {
                    __e::Some(__variant) => __e::Ok(__variant),
                    __e::None => #no_name,
                }
            }
        };
        if self.model.shape.has_numbers() {
            let from_bytes = quote!((__bytes: &[__e::u8]) -> __e::Option<Self> { #from_bytes });
            code.members
                .extend(target.inlined_function("from_str", FROM_STR_DOC, from_str));
            code.members
                .extend(target.inlined_function("from_bytes", FROM_BYTES_DOC, from_bytes));
        } else {
            code.members
                .extend(target.runtime_function("from_str", FROM_STR_DOC, from_str));
        }
        target.text_conversions(code);
    }

    /// The one place that makes a variant by value, as the enum need not be `Copy`.
    fn variant_at_index(&self) -> TokenStream {
        let parsed = self
            .variants
            .iter()
            .enumerate()
            .filter(|(_, variant)| variant.is_parsed());
        let (indices, variants): (Vec<_>, Vec<_>) = parsed
            .map(|(index, variant)| (number(index), self.construct(variant)))
            .unzip();
        if variants.is_empty() {
            return quote!(__e::None);
        }
        // Once inlined, a `match` on sparse values may become a jump table, which mispredicts.
        // Taking from a copy of an array becomes a load, but only an optimiser removes the copy.
        let is_dense = matches!(self.indices.values, Some(ValueIndex::Dense { .. }));
        if self.model.shape.has_numbers() && !is_dense && variants.len() <= MAX_COPIED_VARIANTS {
            let (first, len) = (&variants[0], number(variants.len()));
            return quote! {
                let mut __all = const { Self::__enumstr_all() };
                if __index < #len { __e::Some(__e::replace(&mut __all[__index], #first)) } else { __e::None }
            };
        }
        quote!(__e::Some(match __index { #(#indices => #variants,)* _ => return __e::None }))
    }

    fn derived(&self, code: &mut Code) {
        let target = &self.enumeration;
        let (type_name, names) = (self.model.ident.unraw().to_string(), target.item("NAMES"));
        let (aliases, name_index) = (self.aliases(), data::name_index(&self.indices.names));
        let unnamed = self.unnamed();
        if self.model.shape == Shape::CatchAll {
            let unnamed = unnamed
                .clone()
                .unwrap_or_else(|| quote!(__e::Unnamed::DECIMAL));
            code.items
                .extend(quote!(const __UNNAMED: __e::Unnamed = #unnamed;));
        }
        let unnamed = unnamed.map(|unnamed| quote!(const __UNNAMED: __e::Unnamed = #unnamed;));
        let to_str = target.item("to_str");
        let name = (self.model.shape == Shape::Plain).then(
            || quote!(#[inline] fn __name(&self) -> &'static __e::str { Self::#to_str(self) }),
        );
        code.items.extend(target.implement(
            quote!(__e::Derived),
            quote! {
                const __SPELLINGS: &'static __e::Spellings = &__e::Spellings {
                    type_name: #type_name,
                    module: __e::module_path!(),
                    names: Self::#names,
                    aliases: #aliases,
                };
                const __NAME_LOOKUP: &'static __e::NameLookup<'static> = &#name_index;
                #unnamed
                #name

                #[inline]
                fn __from_index(__index: __e::usize) -> __e::Option<Self> {
                    Self::__enumstr_from_index(__index)
                }
            },
        ));
    }

    fn aliases(&self) -> TokenStream {
        let listed = self.model.with_role(Role::Listed).enumerate();
        let entries: Vec<_> = listed
            .filter_map(|(index, variant)| {
                let others = variant.spellings().split_off(1);
                let texts = others.iter().map(|other| &other.text);
                (!others.is_empty()).then(|| quote!(__e::Aliases(#index, &[#(#texts),*])))
            })
            .collect();
        data::slice(
            &quote!(__e::Aliases),
            entries.len(),
            64 * entries.len(),
            &quote!([#(#entries),*]),
        )
    }

    /// `None` where the default does.
    fn unnamed(&self) -> Option<TokenStream> {
        let spellings = self
            .model
            .with_role(Role::Listed)
            .flat_map(|variant| variant.spellings());
        let spellings = spellings.map(|spelling| self.model.fold(&spelling.text));
        let numerals: Vec<_> = spellings.filter(|text| is_number(text)).collect();
        if numerals.is_empty() && self.model.options.unknown.is_none() {
            return None;
        }
        let radix = self.radix();
        let word = self.model.unknown_word().map(|word| &word.text);
        let word = word.map_or_else(|| quote!(__e::None), |word| quote!(__e::Some(#word)));
        Some(quote!(__e::Unnamed { radix: #radix, word: #word, numerals: &[#(#numerals),*] }))
    }

    pub(super) fn radix(&self) -> TokenStream {
        match self
            .model
            .options
            .unknown
            .as_ref()
            .map(|unknown| &unknown.argument)
        {
            Some(Unknown::Hex) => quote!(__e::Radix::Hex),
            _ => quote!(__e::Radix::Decimal),
        }
    }
}
