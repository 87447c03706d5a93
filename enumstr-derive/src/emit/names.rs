//! From a variant to its names: `NAMES`, `to_str`, the dialects' methods and `to_c_str`.

use std::ffi::CString;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::builder::Code;
use super::data;
use super::emitter::Emitter;
use super::symbols::{Helper, NAMES, PACKED_NAMES, dialect_table};
use crate::model::{Capture, Dialect, Item, Numbering};

/// What the methods for a variant's name return.
#[derive(Clone, Copy)]
pub enum Naming<'a> {
    Always,
    /// This variant returns the unknown text that it stores.
    OrText(&'a Capture),
    /// An unknown number has no name, so they return an `Option`.
    OrNumber,
}

impl Emitter<'_> {
    pub fn names(&self, naming: Naming, dialects: &[Dialect], code: &mut Code) {
        // A variant that stores unknown numbers has no name, and it is the last.
        let holds_any_number = matches!(naming, Naming::OrNumber);
        let named = self.model.variants.len() - usize::from(holds_any_number);
        let names: Vec<_> = self
            .model
            .variants
            .iter()
            .take(named)
            .map(|variant| &*variant.name)
            .collect();
        self.define_names(&names, holds_any_number, code);

        let listed = self.model.listed;
        let only_listed = (listed < names.len()).then(|| quote!(.split_at(#listed).0));
        code.item(
            Item::Names,
            "The names, in declaration order and without aliases.",
        )
        .constant(quote!(: &'static [&'static __e::str] = #NAMES #only_listed;));

        let is_const = !matches!(naming, Naming::OrText(_));
        let (item, doc) = if holds_any_number {
            (Item::Name, "The name of this number, if it has one.")
        } else {
            (Item::ToStr, "The name of this variant.")
        };
        code.item(item, doc)
            .function(is_const, self.name_from(naming, NAMES, &names));
        for (position, dialect) in dialects.iter().enumerate() {
            let own: Vec<_> = dialect
                .names
                .iter()
                .take(named)
                .map(String::as_str)
                .collect();
            let table = dialect_table(position);
            let data = if own == names {
                quote!(#NAMES)
            } else {
                data::strings(&own)
            };
            code.define(&table, quote!(const #table: &[&__e::str] = #data;));
            let doc = format!(
                "The name of this variant in the `{}` dialect.",
                dialect.ident
            );
            for method in &self.model.api.dialect_methods {
                if method.dialect == position {
                    code.public(&method.ident, quote!(#[doc = #doc]))
                        .function(is_const, self.name_from(naming, &table, &own));
                }
            }
        }
        if self.model.api.has(Item::ToCStr) {
            c_names(&names, holds_any_number, code);
        }
        self.constants(code, |index| self.construct(index));
    }

    /// Declares [`NAMES`] for a struct, whose skipped constants have no names.
    pub fn listed_names(&self, holds_any_number: bool, code: &mut Code) {
        let listed = self.model.variants.iter().take(self.model.listed);
        let names: Vec<_> = listed.map(|constant| &*constant.name).collect();
        self.define_names(&names, holds_any_number, code);
    }

    fn define_names(&self, names: &[&str], holds_any_number: bool, code: &mut Code) {
        let numbers = self.model.shape.numbers().filter(|_| holds_any_number);
        let table = match numbers.and_then(|numbers| self.packed_names(numbers)) {
            Some(packed) => {
                code.define(
                    PACKED_NAMES,
                    quote!(const #PACKED_NAMES: &__e::str = #packed;),
                );
                let len = names.len();
                quote!(&__e::unpack_names::<#len>(#PACKED_NAMES))
            }
            None => data::strings(names),
        };
        code.define(NAMES, quote!(const #NAMES: &[&__e::str] = #table;));
    }

    /// The `names` of the runtime's `PackedNames`, if that suits the type.
    pub fn packed_names(&self, numbers: &Numbering) -> Option<String> {
        // The packed string lists only the names that parse, each after one ASCII byte for its length.
        let has_skipped = self.model.listed < numbers.values.len();
        let names = self.model.listed_indices().map(|index| {
            let name = &self.model.variants[index].name;
            let len = u8::try_from(name.len()).ok().filter(u8::is_ascii)?;
            Some(format!("{}{name}", char::from(len)))
        });
        // Of equal numbers it finds the first, which may be a synonym.
        let suits = self.model.is_small() && !has_skipped && numbers.synonyms.is_empty();
        suits.then(|| names.collect())?
    }

    /// The signature and body of a method that returns a variant's entry in `names`. `table` is a constant with those names.
    fn name_from(&self, naming: Naming, table: impl ToTokens, names: &[&str]) -> TokenStream {
        let own_name = || {
            if self.model.is_small() {
                let patterns = self.model.variants.indices().map(|at| self.pattern(at));
                quote!(match *self { #(#patterns => #names,)* })
            } else {
                let index = Helper::Index;
                quote!(#table[Self::#index(self)])
            }
        };
        match naming {
            Naming::Always => {
                let name = own_name();
                quote!((&self) -> &'static __e::str { #name })
            }
            Naming::OrText(capture) => {
                let name = own_name();
                let other = self.capturing(capture, &quote!(__text));
                // Naming the type makes rustc report a missing trait there.
                let ty = &capture.ty;
                quote! {
                    (&self) -> &__e::str {
                        if let #other = self { <#ty as __e::AsRef<__e::str>>::as_ref(__text) } else { #name }
                    }
                }
            }
            Naming::OrNumber => {
                let index = Helper::NameIndex;
                quote!((&self) -> __e::Option<&'static __e::str> { __e::entry(#table, Self::#index(self)) })
            }
        }
    }
}

fn c_names(names: &[&str], holds_any_number: bool, code: &mut Code) {
    let literals = names
        .iter()
        .map(|&name| CString::new(name).unwrap_or_default())
        .map(|name| Literal::c_string(&name));
    let len = names.len();
    let table = data::slice(
        &quote!(&__e::CStr),
        len,
        32 * len,
        &quote!([#(#literals),*]),
    );
    code.add(quote!(const __C_NAMES: &[&__e::CStr] = #table;));
    let function = if holds_any_number {
        let index = Helper::NameIndex;
        quote!((&self) -> __e::Option<&'static __e::CStr> { __e::entry(__C_NAMES, Self::#index(self)) })
    } else {
        let index = Helper::Index;
        quote!((&self) -> &'static __e::CStr { __C_NAMES[Self::#index(self)] })
    };
    code.item(Item::ToCStr, "The name of this variant as a C string.")
        .const_fn(function);
}
