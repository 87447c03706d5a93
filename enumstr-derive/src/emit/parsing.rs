//! From text to a variant.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::{Code, Member};
use super::conversions::FROM_BYTES_DOC;
use super::emitter::Emitter;
use super::symbols::{Helper, NAME_LOOKUP, SPELLINGS, UNNAMED};
use crate::model::{Capture, Fallback, Item, Numbering, Parsing, Shape};

impl Emitter<'_> {
    /// What `from_str` calls its text.
    pub fn text_parameter(&self) -> TokenStream {
        if self.has_plain_parameters {
            quote!(text)
        } else {
            quote!(__text)
        }
    }

    /// `any_number` is for a type that holds any number, and so parses numbers too.
    pub fn parsing(&self, parsing: &Parsing, any_number: Option<&Numbering>, code: &mut Code) {
        let text = self.text_parameter();
        let by_name = find(&quote!(#text.as_bytes()));
        let miss = self.text_fallback(parsing, any_number);
        let lifetime = parsing.fallback.borrows_for();
        let text_type = quote!(&#lifetime __e::str);
        let from_str = quote! {
            (#text: #text_type) -> __e::Result<Self, __e::ParseError> {
                match #by_name {
                    __e::Some(__variant) => __e::Ok(__variant),
                    __e::None => #miss,
                }
            }
        };
        let write = |member: Member| match self.model.shape {
            // `const` code can neither fill nor drop a field.
            Shape::Text(_) => member.runtime_fn(from_str),
            _ => member.inlined_const_fn(from_str),
        };
        self.text_conversions(parsing, &text_type, write, code);
    }

    /// The result for a text that is no name.
    fn text_fallback(&self, parsing: &Parsing, any_number: Option<&Numbering>) -> TokenStream {
        let text = self.text_parameter();
        let spellings = quote!(<Self as __e::Derived>::#SPELLINGS);
        let failure = |error| match &parsing.fallback {
            Fallback::None => quote!(__e::Err(#error)),
            Fallback::Unit(index) => {
                let other = self.construct(*index);
                quote!(__e::Ok(#other))
            }
            Fallback::Capture(capture) => {
                let ty = &capture.ty;
                let other = if capture.is_cow && capture.lifetime.is_none() {
                    self.owning(capture)
                } else {
                    self.capturing(capture, &quote!(<#ty as __e::From<&__e::str>>::from(#text)))
                };
                quote!(__e::Ok(#other))
            }
        };
        let Some((width, variant)) = any_number.map(number_as_text) else {
            return failure(quote!(__e::unknown_name(#spellings, #text)));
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
    pub fn owning(&self, capture: &Capture) -> TokenStream {
        let ty = &capture.ty;
        let text = self.text_parameter();
        self.capturing(capture, &quote!(<#ty>::Owned(__e::From::from(#text))))
    }
}

pub fn find(bytes: &TokenStream) -> TokenStream {
    let from_index = Helper::FromIndex;
    quote!(Self::#from_index(<Self as __e::Derived>::#NAME_LOOKUP.find(#bytes)))
}

/// For a type that holds any number, whose `from_str` also parses numbers.
pub fn from_name(code: &mut Code) {
    let found = find(&quote!(text.as_bytes()));
    code.item(
        Item::FromName,
        "The value that has this name or alias. It parses no number.",
    )
    .const_fn(quote!((text: &__e::str) -> __e::Option<Self> { #found }));
}

pub fn bytes_parsing(any_number: Option<&Numbering>, code: &mut Code) {
    let mut variant = find(&quote!(bytes));
    if let Some((width, for_number)) = any_number.map(number_as_text) {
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

/// The width of the numbers, and the value for `__number`.
fn number_as_text(Numbering { repr, .. }: &Numbering) -> (TokenStream, TokenStream) {
    let any = Helper::Any;
    (
        quote!(<#repr as __e::Primitive>::__WIDTH),
        quote!(Self::#any(__number as #repr)),
    )
}
