//! Between a set and its text.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::conversions::FROM_BYTES_DOC;
use crate::emit::data::unsuffixed;
use crate::emit::symbols::{FLAGS, Helper, NAME_LOOKUP, SPELLINGS};
use crate::model::{Dialect, DialectMethod, Item};

impl SetEmitter<'_> {
    pub fn printing(&self, dialects: &[Dialect], code: &mut Code) {
        code.item(
            Item::ToStr,
            "The names of the flags, joined by the separator.",
        )
        .const_fn(
            self.print_with(
                self.flags
                    .model
                    .variants
                    .iter()
                    .map(|variant| &variant.name),
            ),
        );
        for DialectMethod { ident, dialect } in &self.owner.api.dialect_methods {
            let dialect = &dialects[*dialect];
            let doc = format!(
                "As `to_str`, with the names of the `{}` dialect.",
                dialect.ident
            );
            code.public(ident, quote!(#[doc = #doc]))
                .const_fn(self.print_with(dialect.names.iter()));
        }

        let to_str = self.owner.name(Item::ToStr);
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .fmt(quote!(__f.pad(&Self::#to_str(self))));
        for format in [quote!(LowerHex), quote!(UpperHex), quote!(Binary)] {
            self.number_format(&format, code);
        }
    }

    pub fn number_format(&self, format: &TokenStream, code: &mut Code) {
        let own = self.storage.number_in(quote!(self));
        // The braces copy the field, which may be packed.
        code.implement(quote!(__e::fmt::#format))
            .fmt(quote!(__e::fmt::#format::fmt(&{ #own }, __f)));
    }

    pub fn debug(&self, code: &mut Code) {
        let to_str = self.owner.name(Item::ToStr);
        let type_name = self.owner.ident.unraw().to_string();
        code.implement_item(Item::ImplDebug, quote!(__e::fmt::Debug))
            .fmt(quote!(__e::debug_set(#type_name, &Self::#to_str(self), __f)));
    }

    /// The signature and body of a method that prints the set with these names.
    fn print_with<'a>(&self, names: impl Iterator<Item = &'a String>) -> TokenStream {
        let separator = self.separator;
        let names: Vec<_> = names
            .take(self.flags.model.listed)
            .map(|name| format!("{name}{separator}"))
            .collect();
        let mut lengths: Vec<_> = names.iter().map(String::len).collect();
        lengths.sort_unstable();
        lengths.reverse();
        // With all names equally long, copying one takes no loop.
        let padded_len = lengths
            .first()
            .map_or(0, |longest| longest.next_multiple_of(8));

        // Each name that prints covers a new bit, so at most this many names print.
        let bits = self.numbers.repr.max_bits() as usize;
        // Each bit field may print a number, and so may the bits without a name.
        let longest_number = "0x".len() + bits / 3 + 1 + separator.len();
        let text_len =
            lengths.iter().take(bits).sum::<usize>() + (1 + self.bit_fields.len()) * longest_number;
        let capacity = unsuffixed((text_len + padded_len).next_multiple_of(8));

        let entries = names.iter().map(|name| {
            let mut padded = name.as_bytes().to_vec();
            padded.resize(padded_len, 0);
            let len = name.len();
            let padded = Literal::byte_string(&padded);
            quote!((#len, *#padded))
        });
        let padded_len = unsuffixed(padded_len);
        let bits = self.own_bits();
        quote! {
            (&self) -> __e::SetStr<#capacity> {
                const __PADDED: &[(__e::usize, [__e::u8; #padded_len])] = &[#(#entries),*];
                #FLAGS.to_str(#bits, __PADDED)
            }
        }
    }

    pub fn parsing(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let parse = Helper::Parse;
        let numbers = if self.is_open {
            quote!(Any(<#repr as __e::Primitive>::__WIDTH))
        } else {
            quote!(Leftover)
        };
        let set = self.storage.around(quote!(bits as #repr));
        code.helper(parse).const_fn(quote! {
            (bytes: &[__e::u8]) -> __e::Result<Self, __e::Fault<'_>> {
                match #FLAGS.parse(<Self as __e::Derived>::#NAME_LOOKUP, bytes, __e::Numbers::#numbers) {
                    __e::Ok(bits) => __e::Ok(#set),
                    __e::Err(__fault) => __e::Err(__fault),
                }
            }
        });
        let from_str = quote! {
            (text: &__e::str) -> __e::Result<Self, __e::ParseError> {
                match Self::#parse(text.as_bytes()) {
                    __e::Ok(__set) => __e::Ok(__set),
                    __e::Err(__fault) => __e::Err(__fault.error(<Self as __e::Derived>::#SPELLINGS)),
                }
            }
        };
        self.flags.text_conversions(
            self.parsing,
            &quote!(&__e::str),
            |member| member.const_fn(from_str),
            code,
        );
    }

    pub fn bytes_parsing(&self, code: &mut Code) {
        let parse = Helper::Parse;
        code.item(Item::FromBytes, FROM_BYTES_DOC).const_fn(quote! {
            (bytes: &[__e::u8]) -> __e::Option<Self> {
                match Self::#parse(bytes) {
                    __e::Ok(__set) => __e::Some(__set),
                    __e::Err(_) => __e::None,
                }
            }
        });
    }
}
