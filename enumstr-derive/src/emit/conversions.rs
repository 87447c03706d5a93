//! The items that an enum and a set both build on their own `from_str`, `to_repr` and `from_repr`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::builder::{Code, Member};
use super::emitter::Emitter;
use super::symbols::Helper;
use crate::model::{Integer, Item, Numbering, OwnError, Parsing};

pub const FROM_BYTES_DOC: &str =
    "Parses text that need not be UTF-8. It never falls back to an `other` variant.";
pub const TO_REPR_DOC: &str = "The number of this value.";
pub const FROM_REPR_DOC: &str = "The value with this number, if there is one.";

const FROM_STR_DOC: &str =
    "Parses the text.\n\n# Errors\n\nIf no value of this type has that text.";

impl Emitter<'_> {
    /// `from_str`, `FromStr` and `TryFrom<&str>`. `text_type` is that reference type, and `write` writes
    /// the function that fails with our error.
    pub fn text_conversions(
        &self,
        parsing: &Parsing,
        text_type: &TokenStream,
        write: impl FnOnce(Member),
        code: &mut Code,
    ) {
        let text = self.text_parameter();
        let error = if let Some(OwnError { ty, .. }) = &parsing.own_error {
            let generated = Helper::FromStr;
            let declared = &self.declared.ty;
            let error = Helper::TextError;
            write(code.helper(generated));
            code.item(Item::FromStr, FROM_STR_DOC)
                .runtime_fn(quote!((#text: #text_type) -> __e::Result<Self, #ty> { Self::#generated(#text).map_err(|_| <#declared>::#error(#text)) }));
            ty.clone()
        } else {
            write(code.item(Item::FromStr, FROM_STR_DOC));
            quote!(__e::ParseError)
        };
        let from_str = code.owner.name(Item::FromStr);
        let parse =
            quote!((#text: #text_type) -> __e::Result<Self, #error> { Self::#from_str(#text) });
        code.implement_item(Item::ImplFromStr, quote!(__e::FromStr))
            .body(quote!(type Err = #error; #[inline] fn from_str #parse));
        code.implement_item(Item::ImplTryFromText, quote!(__e::TryFrom<#text_type>))
            .body(quote!(type Error = #error; #[inline] fn try_from #parse));
    }

    /// The enum's function that parses, and fails with our error.
    pub fn our_from_str(&self, parsing: &Parsing) -> TokenStream {
        match parsing.own_error {
            Some(_) => Helper::FromStr.into_token_stream(),
            None => self.declared.name(Item::FromStr).into_token_stream(),
        }
    }

    pub fn try_from_number(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let (error, result) = match &numbers.own_error {
            Some(OwnError { ty, .. }) => {
                let from_repr = code.owner.name(Item::FromRepr);
                let declared = &self.declared.ty;
                let error = Helper::NumberError;
                (
                    ty.clone(),
                    quote!(Self::#from_repr(repr).ok_or_else(|| #declared::#error(repr))),
                )
            }
            None => (quote!(__e::ValueError), quote!(__e::try_from_repr(repr))),
        };
        code.implement_item(Item::ImplTryFromNumber, quote!(__e::TryFrom<#repr>))
            .body(quote! {
                type Error = #error;

                #[inline]
                fn try_from(repr: #repr) -> __e::Result<Self, #error> { #result }
            });
    }
}

/// `from_u32`, `to_u32` and `From<Self> for Repr`. `fits` tests the `u32` in `value`.
pub fn number_conversions(numbers: &Numbering, fits: &TokenStream, code: &mut Code) {
    let ty = &code.owner.ty;
    let repr = &numbers.repr;
    let to_repr = code.owner.name(Item::ToRepr);
    let from_repr = code.owner.name(Item::FromRepr);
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

/// The trait `Value`, and the method `open`, which needs that trait.
pub fn value_items(numbers: &Numbering, code: &mut Code) {
    let repr = &numbers.repr;
    let to_repr = code.owner.name(Item::ToRepr);
    let from_repr = code.owner.name(Item::FromRepr);
    if code.owner.api.has(Item::Open) {
        code.item(
            Item::Open,
            "Wraps any number, whether or not it has a name.",
        )
        .const_fn(quote!((raw: #repr) -> __e::Open<Self> { __e::Open::new(raw) }));
    }
    value_trait(
        numbers,
        &quote!(Self::#from_repr(repr)),
        &quote!(Self::#to_repr(self)),
        None,
        code,
    );
}

/// `Value`, given the bodies of its functions. `from_bytes` replaces the trait's default.
pub fn value_trait(
    numbers: &Numbering,
    from_repr: &TokenStream,
    to_repr: &TokenStream,
    from_bytes: Option<TokenStream>,
    code: &mut Code,
) {
    let repr = &numbers.repr;
    if code.owner.api.has(Item::ImplValue) {
        let from_bytes = from_bytes.map(|body| quote!(#[inline] fn from_bytes(bytes: &[__e::u8]) -> __e::Option<Self> { #body }));
        code.implement(quote!(__e::Value)).body(quote! {
            type Repr = #repr;
            #[inline] fn from_repr(repr: #repr) -> __e::Option<Self> { #from_repr }
            #[inline] fn to_repr(&self) -> #repr { #to_repr }
            #from_bytes
        });
    } else {
        // serde's derives on a set need it too, and we cannot see those.
        code.implement_hidden(quote!(__e::Numbered))
            .only_for(&["serde", "try_from_repr", "number_argument", "DerivedSet"])
            .body(quote! {
                type __Repr = #repr;
                #[inline] fn __from_repr(repr: #repr) -> __e::Option<Self> { #from_repr }
                #[inline] fn __to_repr(&self) -> #repr { #to_repr }
            });
    }
}

/// The function that makes the user's error for a text, if they have one.
pub fn own_text_error(parsing: &Parsing, code: &mut Code) {
    if let Some(own) = &parsing.own_error {
        make_own_error(own, Helper::TextError, &quote!(&__e::str), code);
    }
}

pub fn own_number_error(numbers: &Numbering, code: &mut Code) {
    if let Some(own) = &numbers.own_error {
        make_own_error(own, Helper::NumberError, &numbers.repr, code);
    }
}

fn make_own_error(
    OwnError { ty, function }: &OwnError,
    helper: Helper,
    refused: &impl ToTokens,
    code: &mut Code,
) {
    code.helper(helper)
        .runtime_fn(quote!((__refused: #refused) -> #ty { __e::call(__refused, #function) }));
}
