//! The items that an enum and a set both build on their own `from_str`, `to_repr` and `from_repr`.

use proc_macro2::TokenStream;
use quote::quote;

use super::Code;
use crate::model::{Integer, Item, Numbers};

pub const FROM_STR_DOC: &str = "The value that the text stands for.\n\n# Errors\n\nIf there is none. The error suggests a name.";
pub const FROM_BYTES_DOC: &str = "As `from_str`, without a UTF-8 check or an error value.";
pub const TO_REPR_DOC: &str = "The number of this value.";
pub const FROM_REPR_DOC: &str = "The value with this number, if there is one.";

/// `FromStr` and `TryFrom<&str>`. `text` is that reference type.
pub fn text_conversions(text: &TokenStream, code: &mut Code) {
    let from_str = code.owner.name(Item::FromStr);
    let parse =
        quote!((text: #text) -> __e::Result<Self, __e::ParseError> { Self::#from_str(text) });
    code.implement_item(Item::ImplFromStr, quote!(__e::FromStr))
        .body(quote!(type Err = __e::ParseError; #[inline] fn from_str #parse));
    code.implement_item(Item::ImplTryFromText, quote!(__e::TryFrom<#text>))
        .body(quote!(type Error = __e::ParseError; #[inline] fn try_from #parse));
}

/// `from_u32`, `to_u32` and `From<Self> for Repr`. `fits` tests the `u32` in `value`.
pub fn number_conversions(numbers: &Numbers, fits: &TokenStream, code: &mut Code) {
    let (ty, repr) = (&code.owner.ty, &numbers.repr);
    let (to_repr, from_repr) = (
        code.owner.name(Item::ToRepr),
        code.owner.name(Item::FromRepr),
    );
    let from_u32 = if repr.is(Integer::U32) {
        quote!(Self::#from_repr(value))
    } else {
        quote!(if #fits { Self::#from_repr(value as #repr) } else { __e::None })
    };
    code.item(
        Item::FromU32,
        "The value with this number, if there is one. It never truncates or wraps.",
    )
    .const_fn(quote!((value: __e::u32) -> __e::Option<Self> { #from_u32 }));
    if code.owner.api.has(Item::ToU32) {
        code.item(Item::ToU32, TO_REPR_DOC)
            .const_fn(quote!((&self) -> __e::u32 { Self::#to_repr(self) as __e::u32 }));
    }
    code.implement_item(Item::ImplIntoNumber, quote!(__e::From<#ty>))
        .on(repr)
        .body(quote!(#[inline] fn from(value: #ty) -> Self { #ty::#to_repr(&value) }));
}

/// `Value`, with `extra` in its body, and what rests on it: `open` and `TryFrom<Repr>`.
pub fn value_trait(numbers: &Numbers, extra: TokenStream, code: &mut Code) {
    let repr = &numbers.repr;
    let (to_repr, from_repr) = (
        code.owner.name(Item::ToRepr),
        code.owner.name(Item::FromRepr),
    );
    code.item(
        Item::Open,
        "Wraps any number, whether or not it has a name.",
    )
    .const_fn(quote!((raw: #repr) -> __e::Open<Self> { __e::Open::new(raw) }));
    code.implement(quote!(__e::Value)).body(quote! {
        type Repr = #repr;

        #[inline]
        fn from_repr(repr: #repr) -> __e::Option<Self> { Self::#from_repr(repr) }

        #[inline]
        fn to_repr(&self) -> #repr { Self::#to_repr(self) }

        #extra
    });
    code.implement_item(Item::ImplTryFromNumber, quote!(__e::TryFrom<#repr>)).body(quote! {
        type Error = __e::ValueError;

        #[inline]
        fn try_from(repr: #repr) -> __e::Result<Self, __e::ValueError> { __e::try_from_repr(repr) }
    });
}
