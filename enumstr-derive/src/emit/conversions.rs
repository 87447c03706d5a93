//! The items that an enum and a set both build on their own `from_str`, `to_repr` and `from_repr`.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Code, Target, primitive};
use crate::model::Integer;

pub const FROM_STR_DOC: &str = "The value that the text stands for.\n\n# Errors\n\nIf there is none. The error suggests a name.";
pub const FROM_BYTES_DOC: &str = "As `from_str`, without a UTF-8 check or an error value.";
pub const TO_REPR_DOC: &str = "The number of this value.";
pub const FROM_REPR_DOC: &str = "The value with this number, if there is one.";

impl Target<'_> {
    /// `FromStr` and `TryFrom<&str>`.
    pub(super) fn text_conversions(&self, code: &mut Code) {
        let from_str = self.item("from_str");
        let parse = quote! {
            (__text: &__e::str) -> __e::Result<Self, __e::ParseError> { Self::#from_str(__text) }
        };
        if self.namespace.has_trait("FromStr") {
            let body = quote!(type Err = __e::ParseError; #[inline] fn from_str #parse);
            code.items
                .extend(self.implement(quote!(__e::FromStr), body));
        }
        if self.namespace.has_trait("TryFrom") {
            let body = quote!(type Error = __e::ParseError; #[inline] fn try_from #parse);
            code.items
                .extend(self.implement(quote!(__e::TryFrom<&__e::str>), body));
        }
    }

    /// `from_u32`, `to_u32` and `From<Self> for Repr`. A `u32` must fit the type named `held_as`.
    pub(super) fn number_conversions(&self, integer: Integer, held_as: &str, code: &mut Code) {
        let (ty, repr) = (&self.ty, primitive(integer.name));
        let (to_repr, from_repr) = (self.item("to_repr"), self.item("from_repr"));
        let from_u32 = if integer == Integer::U32 {
            quote!(Self::#from_repr(__value))
        } else {
            let held_as = primitive(held_as);
            quote! {
                if __value as #held_as as __e::i128 == __value as __e::i128 {
                    Self::#from_repr(__value as #repr)
                } else {
                    __e::None
                }
            }
        };
        code.members.extend(self.function(
            "from_u32",
            "The value with this number, if there is one. It never truncates or wraps.",
            quote!((__value: __e::u32) -> __e::Option<Self> { #from_u32 }),
        ));
        if integer.has_to_u32() {
            let to_u32 = quote!((&self) -> __e::u32 { Self::#to_repr(self) as __e::u32 });
            code.members
                .extend(self.function("to_u32", TO_REPR_DOC, to_u32));
        }
        if self.namespace.has_trait("From") {
            code.items.extend(quote! {
                #[automatically_derived]
                impl __e::From<#ty> for #repr {
                    #[inline]
                    fn from(__value: #ty) -> Self { #ty::#to_repr(&__value) }
                }
            });
        }
    }

    /// `Value`, with `extra` among its items, and what rests on it: `open` and `TryFrom<Repr>`.
    pub(super) fn value(&self, repr: &TokenStream, extra: &TokenStream, code: &mut Code) {
        let (to_repr, from_repr) = (self.item("to_repr"), self.item("from_repr"));
        code.members.extend(self.function(
            "open",
            "Wraps any number, whether or not it has a name.",
            quote!((__raw: #repr) -> __e::Open<Self> { __e::Open::new(__raw) }),
        ));
        code.items.extend(self.implement(
            quote!(__e::Value),
            quote! {
                type Repr = #repr;

                #[inline]
                fn from_repr(__repr: #repr) -> __e::Option<Self> { Self::#from_repr(__repr) }

                #[inline]
                fn to_repr(&self) -> #repr { Self::#to_repr(self) }

                #extra
            },
        ));
        if self.namespace.has_trait("TryFrom") {
            code.items.extend(self.implement(
                quote!(__e::TryFrom<#repr>),
                quote! {
                    type Error = __e::ValueError;

                    #[inline]
                    fn try_from(__repr: #repr) -> __e::Result<Self, __e::ValueError> {
                        __e::try_from_repr(__repr)
                    }
                },
            ));
        }
    }
}
