//! Between a set and its text.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::emitter::SetEmitter;
use crate::collections::ascending;
use crate::emit::builder::Code;
use crate::emit::conversions::{FROM_BYTES_DOC, parser, parser_member};
use crate::emit::data::unsuffixed;
use crate::emit::needs::Need;
use crate::emit::symbols::{FLAGS, NAME_LOOKUP, SPELLINGS};
use crate::model::{Dialect, DialectMethod, Item};

impl SetEmitter<'_> {
    pub fn text(&self, need: Need, code: &mut Code) {
        match need {
            Need::Item(Item::ToStr) => code
                .item(
                    Item::ToStr,
                    "The names of the flags, joined by the separator.",
                )
                .const_fn(self.print_with(None)),
            Need::Item(Item::ImplDisplay) => {
                let to_str = self.owner.name(Item::ToStr);
                code.implement_item(quote!(__e::Display))
                    .fmt(quote!(__f.pad(&Self::#to_str(self))));
            }
            Need::ParseBytes => code.private(need).const_fn(self.bytes_parser()),
            Need::Item(Item::FromBytes) => {
                let parse = self.owner.need(Need::ParseBytes);
                code.item(Item::FromBytes, FROM_BYTES_DOC).const_fn(quote! {
                    (bytes: &[__e::u8]) -> __e::Option<Self> {
                        match Self::#parse(bytes) {
                            __e::Ok(__set) => __e::Some(__set),
                            __e::Err(_) => __e::None,
                        }
                    }
                });
            }
            _ if need == parser(self.parsing) => {
                let (parse, derived) = (self.owner.need(Need::ParseBytes), self.owner.as_derived());
                parser_member(self.parsing, code).const_fn(quote! {
                    (text: &__e::str) -> __e::Result<Self, __e::ParseError> {
                        match Self::#parse(text.as_bytes()) {
                            __e::Ok(__set) => __e::Ok(__set),
                            __e::Err(__fault) => __e::Err(__fault.error(#derived::#SPELLINGS)),
                        }
                    }
                });
            }
            _ => self.flags.text_conversions(need, self.parsing, code),
        }
    }

    pub fn dialect_methods(&self, code: &mut Code) {
        for DialectMethod { ident, dialect } in &self.owner.api.dialect_methods {
            let dialect = &self.flags.model.shape.dialects()[*dialect];
            let doc = format!(
                "As `to_str`, with the names of the `{}` dialect.",
                dialect.ident
            );
            code.public(ident, quote!(#[doc = #doc]))
                .const_fn(self.print_with(Some(dialect)));
        }
    }

    /// The signature and body of a method that prints the set.
    fn print_with(&self, dialect: Option<&Dialect>) -> TokenStream {
        let separator = self.separator;
        let mut names = Vec::new();
        for name in &self.flags.name_list(dialect)[..self.flags.model.listed] {
            names.push(format!("{name}{separator}"));
        }
        let longest_first = ascending(names.len(), &|left, right| {
            names[right].len().cmp(&names[left].len())
        });
        // With all names equally long, copying one takes no loop.
        let padded_len = longest_first
            .first()
            .map_or(0, |&at| names[at].len().next_multiple_of(8));

        // Each name that prints covers a new bit, so at most this many names print.
        let bits = self.numbers.repr.max_bits() as usize;
        // Each bit field may print a number, and so may the bits without a name.
        let longest_number = "0x".len() + bits / 3 + 1 + separator.len();
        let mut text_len = (1 + self.bit_fields.len()) * longest_number;
        for &at in &longest_first[..bits.min(names.len())] {
            text_len += names[at].len();
        }
        let capacity = unsuffixed((text_len + padded_len).next_multiple_of(8));

        let mut entries = Vec::new();
        for name in names {
            let len = name.len();
            let mut padded = name.into_bytes();
            padded.resize(padded_len, 0);
            let padded = Literal::byte_string(&padded);
            entries.push(quote!((#len, *#padded)));
        }
        let padded_len = unsuffixed(padded_len);
        let bits = self.own_bits();
        quote! {
            (&self) -> __e::SetStr<#capacity> {
                const __PADDED: &[(__e::usize, [__e::u8; #padded_len])] = &[#(#entries),*];
                #FLAGS.to_str(#bits, __PADDED)
            }
        }
    }

    fn bytes_parser(&self) -> TokenStream {
        let repr = &self.numbers.repr;
        let numbers = if self.is_open {
            quote!(Any(<#repr as __e::Primitive>::__WIDTH))
        } else {
            quote!(Leftover)
        };
        let derived = self.owner.as_derived();
        let set = self.storage.around(quote!(bits as #repr));
        quote! {
            (bytes: &[__e::u8]) -> __e::Result<Self, __e::Fault<'_>> {
                match #FLAGS.parse(#derived::#NAME_LOOKUP, bytes, __e::Numbers::#numbers) {
                    __e::Ok(bits) => __e::Ok(#set),
                    __e::Err(__fault) => __e::Err(__fault),
                }
            }
        }
    }
}
