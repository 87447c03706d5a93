//! From text to a variant.

use proc_macro2::TokenStream;
use quote::quote;

use super::conversions::FROM_BYTES_DOC;
use super::symbols::{Helper, NAME_LOOKUP, SPELLINGS, UNNAMED};
use super::{Code, Emitter};
use crate::model::{Capture, Item, Miss, Parsing};

impl Emitter<'_> {
    /// What `from_str` calls its text.
    pub(super) fn text_parameter(&self) -> TokenStream {
        if self.has_plain_parameters() {
            quote!(text)
        } else {
            quote!(__text)
        }
    }

    pub(super) fn parsing(&self, parsing: &Parsing, code: &mut Code) {
        let text = self.text_parameter();
        let by_name = find(&quote!(#text.as_bytes()));
        let miss = self.text_miss(parsing);
        let lifetime = parsing.miss.borrows_for();
        let text_type = quote!(&#lifetime __e::str);
        let from_str = quote! {
            (#text: #text_type) -> __e::Result<Self, __e::ParseError> {
                match #by_name {
                    __e::Some(__variant) => __e::Ok(__variant),
                    __e::None => #miss,
                }
            }
        };
        if self.model.numbers.is_some() {
            self.text_conversions(&text_type, |member| member.inlined_const_fn(from_str), code);
        } else {
            self.text_conversions(&text_type, |member| member.runtime_fn(from_str), code);
        }
    }

    /// The result for a text that is no name.
    fn text_miss(&self, parsing: &Parsing) -> TokenStream {
        let text = self.text_parameter();
        let spellings = quote!(<Self as __e::Derived>::#SPELLINGS);
        let failure = |error| match &parsing.miss {
            Miss::Error => quote!(__e::Err(#error)),
            Miss::Unit(index) => {
                let other = self.construct(*index);
                quote!(__e::Ok(#other))
            }
            Miss::Capture(capture) => {
                let ty = &capture.ty;
                let other = if capture.is_cow && capture.lifetime.is_none() {
                    self.owning(capture)
                } else {
                    self.capturing(capture, &quote!(<#ty as __e::From<&__e::str>>::from(#text)))
                };
                quote!(__e::Ok(#other))
            }
        };
        let Some((width, variant)) = self.number_as_text() else {
            return failure(
                quote!(__e::unknown_name(#spellings, <Self as __e::Derived>::#NAME_LOOKUP, #text)),
            );
        };
        let failure = failure(quote!(__error));
        quote! {
            match __e::number_or_error(#spellings, <Self as __e::Derived>::#UNNAMED, #text, #width) {
                __e::Ok(__number) => __e::Ok(#variant),
                __e::Err(__error) => #failure,
            }
        }
    }

    /// The variant around a `Cow` with a copy of `text`.
    pub(super) fn owning(&self, capture: &Capture) -> TokenStream {
        let ty = &capture.ty;
        let text = self.text_parameter();
        self.capturing(capture, &quote!(<#ty>::Owned(__e::From::from(#text))))
    }

    pub(super) fn bytes_parsing(&self, code: &mut Code) {
        let mut variant = find(&quote!(bytes));
        if let Some((width, for_number)) = self.number_as_text() {
            variant = quote! {
                if let __named @ __e::Some(_) = #variant {
                    __named
                } else if let __e::Ok(__number) = <Self as __e::Derived>::#UNNAMED.parse(bytes, #width) {
                    __e::Some(#for_number)
                } else {
                    __e::None
                }
            };
        }
        code.item(Item::FromBytes, FROM_BYTES_DOC)
            .inlined_const_fn(quote!((bytes: &[__e::u8]) -> __e::Option<Self> { #variant }));
    }

    /// If the type takes numbers as text: their width, and the variant for `__number`.
    fn number_as_text(&self) -> Option<(TokenStream, TokenStream)> {
        if self.model.number_capture().is_none() && self.model.newtype.is_none() {
            return None;
        }
        let repr = &self.model.numbers.as_ref()?.repr;
        let any = Helper::Any;
        Some((
            quote!(<#repr as __e::Primitive>::__WIDTH),
            quote!(Self::#any(__number as #repr)),
        ))
    }
}

pub(super) fn find(bytes: &TokenStream) -> TokenStream {
    let from_index = Helper::FromIndex;
    quote!(Self::#from_index(<Self as __e::Derived>::#NAME_LOOKUP.find(#bytes)))
}

/// For a type that holds any number, whose `from_str` also parses numbers.
pub(super) fn from_name(code: &mut Code) {
    let found = find(&quote!(text.as_bytes()));
    code.item(
        Item::FromName,
        "The value that has this name or alias. It parses no number.",
    )
    .const_fn(quote!((text: &__e::str) -> __e::Option<Self> { #found }));
}
