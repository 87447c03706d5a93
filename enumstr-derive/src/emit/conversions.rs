//! The items that any type builds on its own `from_str`, `to_repr` and `from_repr`.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::{Code, Member};
use super::emitter::Emitter;
use super::needs::Need;
use super::owner::Owner;
use super::symbols::Helper;
use crate::model::{Integer, Item, Numbering, OwnError, Parsing};

pub const FROM_BYTES_DOC: &str =
    "Parses text that need not be UTF-8. It never falls back to an `other` variant.";
pub const TO_REPR_DOC: &str = "The number of this value.";
pub const FROM_REPR_DOC: &str = "The value with this number, if there is one.";

const FROM_STR_DOC: &str =
    "Parses the text.\n\n# Errors\n\nIf no value of this type has that text.";

/// The function that parses a text, and fails with our error.
pub fn parser(parsing: &Parsing) -> Need {
    match parsing.own_error {
        Some(_) => Need::ParseText,
        None => Need::Item(Item::FromStr),
    }
}

pub fn parser_member<'a>(parsing: &Parsing, code: &'a mut Code) -> Member<'a> {
    match parser(parsing) {
        Need::Item(item) => code.item(item, FROM_STR_DOC),
        need => code.private(need),
    }
}

impl Emitter<'_> {
    /// The parameter of `from_str`, with its type.
    pub fn text_parameter_typed(&self, parsing: &Parsing) -> TokenStream {
        let text = self.text_parameter();
        let lifetime = parsing.fallback.borrows_for();
        quote!(#text: &#lifetime __e::str)
    }

    /// The standard conversions from text, and a `from_str` that fails with the user's error.
    pub fn text_conversions(&self, need: Need, parsing: &Parsing, code: &mut Code) {
        if need == Need::Item(Item::ImplFromText) {
            return self.infallible_text_conversion(parsing, code);
        }
        let Need::Item(item @ (Item::FromStr | Item::ImplFromStr | Item::ImplTryFromText)) = need
        else {
            return;
        };
        let text = self.text_parameter();
        let parameter = self.text_parameter_typed(parsing);
        let error = match &parsing.own_error {
            Some(OwnError { ty, .. }) => ty,
            None => &quote!(__e::ParseError),
        };
        let signature = quote!((#parameter) -> __e::Result<Self, #error>);
        if item == Item::FromStr {
            let parse = code.owner.need(Need::ParseText);
            let declared = &self.declared.path;
            let error = Helper::TextError;
            return code.item(item, FROM_STR_DOC).runtime_fn(
                quote!(#signature { Self::#parse(#text).map_err(|_| #declared::#error(#text)) }),
            );
        }
        let from_str = code.owner.name(Item::FromStr);
        let function = quote!(#signature { Self::#from_str(#text) });
        if item == Item::ImplFromStr {
            code.implement_item(quote!(__e::FromStr))
                .body(quote!(type Err = #error; #[inline] fn from_str #function));
        } else {
            let lifetime = parsing.fallback.borrows_for();
            code.implement_item(quote!(__e::TryFrom<&#lifetime __e::str>))
                .body(quote!(type Error = #error; #[inline] fn try_from #function));
        }
    }

    fn infallible_text_conversion(&self, parsing: &Parsing, code: &mut Code) {
        let (text, parameter) = (self.text_parameter(), self.text_parameter_typed(parsing));
        let lifetime = parsing.fallback.borrows_for();
        let from_str = code.owner.name(Item::FromStr);
        // `from_str` cannot fail here. Unlike `unwrap`, this links no panic.
        let other = self.other_variant(parsing);
        code.implement_item(quote!(__e::From<&#lifetime __e::str>))
            .body(quote! {
                #[inline]
                fn from(#parameter) -> Self { Self::#from_str(#text).unwrap_or_else(|_| #other) }
            });
    }

    pub fn number_conversions(&self, need: Need, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let owner = code.owner;
        match need {
            Need::Item(Item::ToU32) => {
                let to_repr = owner.name(Item::ToRepr);
                code.item(Item::ToU32, TO_REPR_DOC)
                    .const_fn(quote!((&self) -> __e::u32 { Self::#to_repr(self) as __e::u32 }));
            }
            Need::Item(Item::FromU32) => {
                from_u32(
                    numbers,
                    quote!(value as #repr as __e::i128 == value as __e::i128),
                    code,
                );
            }
            Need::Item(Item::ImplIntoNumber) => {
                let Owner { ty, path, .. } = owner;
                let to_repr = owner.name(Item::ToRepr);
                code.implement_item(quote!(__e::From<#ty>)).on(repr).body(
                    quote!(#[inline] fn from(value: #ty) -> Self { #path::#to_repr(&value) }),
                );
            }
            Need::Item(Item::ImplTryFromNumber) => self.try_from_number(numbers, code),
            Need::Item(Item::Open) => code
                .item(
                    Item::Open,
                    "Wraps any number, whether or not it has a name.",
                )
                .const_fn(quote!((raw: #repr) -> __e::Open<Self> { __e::Open::new(raw) })),
            _ => {}
        }
    }

    fn try_from_number(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let (error, result) = if let Some(OwnError { ty, .. }) = &numbers.own_error {
            let from_repr = code.owner.name(Item::FromRepr);
            let declared = &self.declared.ty;
            let error = Helper::NumberError;
            (
                ty,
                quote!(Self::#from_repr(repr).ok_or_else(|| #declared::#error(repr))),
            )
        } else {
            code.owner.need_numbered();
            (&quote!(__e::ValueError), quote!(__e::try_from_repr(repr)))
        };
        code.implement_item(quote!(__e::TryFrom<#repr>))
            .body(quote! {
                type Error = #error;

                #[inline]
                fn try_from(repr: #repr) -> __e::Result<Self, #error> { #result }
            });
    }
}

/// `fits` tests the `u32` in `value`.
pub fn from_u32(numbers: &Numbering, fits: TokenStream, code: &mut Code) {
    let repr = &numbers.repr;
    let from_repr = code.owner.name(Item::FromRepr);
    let value = if repr.is(Integer::U32) {
        quote!(Self::#from_repr(value))
    } else {
        quote!(if #fits { Self::#from_repr(value as #repr) } else { __e::None })
    };
    let doc = "The value with this number, if there is one. It never truncates or wraps.";
    code.item(Item::FromU32, doc)
        .const_fn(quote!((value: __e::u32) -> __e::Option<Self> { #value }));
}

/// The bodies of the functions of `Value`.
pub struct ValueImpl {
    pub from_repr: TokenStream,
    pub to_repr: TokenStream,
    /// Functions that replace the trait's defaults.
    pub overrides: TokenStream,
}

impl ValueImpl {
    /// By way of the type's own two methods.
    pub fn inherent(code: &Code) -> Self {
        let from_repr = code.owner.name(Item::FromRepr);
        let to_repr = code.owner.name(Item::ToRepr);
        Self {
            from_repr: quote!(Self::#from_repr(repr)),
            to_repr: quote!(Self::#to_repr(self)),
            overrides: TokenStream::new(),
        }
    }

    /// Writes `Value`, or the hidden trait that stands in for it.
    pub fn write(self, numbers: &Numbering, code: &mut Code) {
        let Self {
            from_repr,
            to_repr,
            overrides,
        } = self;
        let repr = &numbers.repr;
        code.owner.need(Need::Derived);
        if code.owner.api.has(Item::ImplValue) {
            code.implement(quote!(__e::Value)).body(quote! {
                type Repr = #repr;
                #[inline] fn from_repr(repr: #repr) -> __e::Option<Self> { #from_repr }
                #[inline] fn to_repr(&self) -> #repr { #to_repr }
                #overrides
            });
        } else {
            code.implement_hidden(quote!(__e::Numbered)).body(quote! {
                type __Repr = #repr;
                #[inline] fn __from_repr(repr: #repr) -> __e::Option<Self> { #from_repr }
                #[inline] fn __to_repr(&self) -> #repr { #to_repr }
            });
        }
    }
}

/// The function that makes the user's error, if they have one.
pub fn make_own_error(own: &Option<OwnError>, name: Helper, refused: TokenStream, code: &mut Code) {
    if let Some(OwnError { ty, function }) = own {
        code.helper(name)
            .runtime_fn(quote!((__refused: #refused) -> #ty { __e::call(__refused, #function) }));
    }
}
