//! From text to a variant.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::conversions::{FROM_BYTES_DOC, parser_member};
use super::emitter::Emitter;
use super::needs::Need;
use super::symbols::{NAME_LOOKUP, SPELLINGS};
use crate::model::{Capture, Fallback, Item, Parsing, Shape};

impl Emitter<'_> {
    /// What `from_str` calls its text.
    pub fn text_parameter(&self) -> TokenStream {
        if self.has_plain_parameters {
            quote!(text)
        } else {
            quote!(__text)
        }
    }

    /// An `Option` of the value that has this name.
    pub fn find(&self, bytes: TokenStream) -> TokenStream {
        let from_index = self.need(Need::FromIndex);
        let derived = self.declared.as_derived();
        quote!(Self::#from_index(#derived::#NAME_LOOKUP.find(#bytes)))
    }

    /// For a type that parses only names.
    pub fn name_parser(&self, parsing: &Parsing, code: &mut Code) {
        let text = self.text_parameter();
        let derived = self.declared.as_derived();
        let error = quote!(__e::unknown_name(#derived::#SPELLINGS, #text));
        self.parser(parsing, self.fallback_or(error, parsing), code);
    }

    /// `otherwise` is the result for a text that is no name.
    pub fn parser(&self, parsing: &Parsing, otherwise: TokenStream, code: &mut Code) {
        let text = self.text_parameter();
        let by_name = self.find(quote!(#text.as_bytes()));
        let parameter = self.text_parameter_typed(parsing);
        let function = quote! {
            (#parameter) -> __e::Result<Self, __e::ParseError> {
                match #by_name {
                    __e::Some(__variant) => __e::Ok(__variant),
                    __e::None => #otherwise,
                }
            }
        };
        match self.model.shape {
            // `const` code can neither fill nor drop a field.
            Shape::Text(_) => parser_member(parsing, code).runtime_fn(function),
            _ => parser_member(parsing, code).inlined_const_fn(function),
        }
    }

    /// The `other` variant, or else the error, as a `Result`.
    pub fn fallback_or(&self, error: TokenStream, parsing: &Parsing) -> TokenStream {
        match self.other_variant(parsing) {
            Some(other) => quote!(__e::Ok(#other)),
            None => quote!(__e::Err(#error)),
        }
    }

    pub fn other_variant(&self, parsing: &Parsing) -> Option<TokenStream> {
        Some(match &parsing.fallback {
            Fallback::None => return None,
            Fallback::Unit(index) => self.construct(*index),
            Fallback::Capture(capture) if capture.is_cow && capture.lifetime.is_none() => {
                self.owning(capture)
            }
            Fallback::Capture(capture) => {
                let (ty, text) = (&capture.ty, self.text_parameter());
                self.capturing(capture, &quote!(<#ty as __e::From<&__e::str>>::from(#text)))
            }
        })
    }

    /// The variant around a `Cow` with a copy of `text`.
    pub fn owning(&self, capture: &Capture) -> TokenStream {
        let ty = &capture.ty;
        let text = self.text_parameter();
        self.capturing(capture, &quote!(<#ty>::Owned(__e::From::from(#text))))
    }
}

/// `value` is the result for `bytes`.
pub fn from_bytes_method(value: TokenStream, code: &mut Code) {
    code.item(Item::FromBytes, FROM_BYTES_DOC)
        .inlined_const_fn(quote!((bytes: &[__e::u8]) -> __e::Option<Self> { #value }));
}
