//! From a variant to its names: `NAMES`, `to_str`, the dialects' methods and `to_c_str`.

use std::ffi::CString;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::symbols::{Helper, NAMES, dialect_table};
use super::{Code, Emitter, data};
use crate::model::Item;

impl Emitter<'_> {
    pub(super) fn names(&self, code: &mut Code) {
        // A variant that stores unknown numbers has no name, and it is the last.
        let holds_any_number = self.model.number_capture().is_some();
        let named = self.model.variants.len() - usize::from(holds_any_number);
        let names: Vec<_> = self
            .model
            .variants
            .iter()
            .take(named)
            .map(|variant| &*variant.name)
            .collect();
        let table = data::strings(&names);
        code.beside(quote!(const #NAMES: &[&__e::str] = #table;));

        let listed = self.model.listed;
        let only_listed = (listed < names.len()).then(|| quote!(.split_at(#listed).0));
        code.item(
            Item::Names,
            "The names, in declaration order and without aliases.",
        )
        .constant(quote!(: &'static [&'static __e::str] = #NAMES #only_listed;));

        let is_const = self.model.text_capture().is_none();
        let (item, doc) = if holds_any_number {
            (Item::Name, "The name of this number, if it has one.")
        } else {
            (Item::ToStr, "The name of this variant.")
        };
        code.item(item, doc)
            .function(is_const, self.name_from(NAMES, &names));
        for (position, dialect) in self.model.dialects.iter().enumerate() {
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
            code.beside(quote!(const #table: &[&__e::str] = #data;));
            let doc = format!(
                "The name of this variant in the `{}` dialect.",
                dialect.ident
            );
            for method in &self.model.api.dialect_methods {
                if method.dialect == position {
                    code.public(&method.ident, quote!(#[doc = #doc]))
                        .function(is_const, self.name_from(&table, &own));
                }
            }
        }
        if self.model.api.has(Item::ToCStr) {
            c_names(&names, holds_any_number, code);
        }
        self.constants(code, |index| self.construct(index));
    }

    /// Declares [`NAMES`] for a struct, whose skipped constants have no names.
    pub(super) fn listed_names(&self, code: &mut Code) {
        let listed = self.model.variants.iter().take(self.model.listed);
        let names = data::strings(&listed.map(|constant| &constant.name).collect::<Vec<_>>());
        code.beside(quote!(const #NAMES: &[&__e::str] = #names;));
    }

    /// The signature and body of a method that returns a variant's entry in `names`. `table` is a constant with those names.
    fn name_from(&self, table: impl ToTokens, names: &[&str]) -> TokenStream {
        if self.model.number_capture().is_some() {
            let index = Helper::NameIndex;
            return quote!((&self) -> __e::Option<&'static __e::str> { __e::entry(#table, Self::#index(self)) });
        }
        let name = if self.model.is_small() {
            let patterns = self.model.variants.indices().map(|at| self.pattern(at));
            quote!(match *self { #(#patterns => #names,)* })
        } else {
            let index = Helper::Index;
            quote!(#table[Self::#index(self)])
        };
        let Some(capture) = self.model.text_capture() else {
            return quote!((&self) -> &'static __e::str { #name });
        };
        // Naming the type makes rustc report a missing trait there.
        let other = self.capturing(capture, &quote!(__text));
        let ty = &capture.ty;
        quote! {
            (&self) -> &__e::str {
                if let #other = self { <#ty as __e::AsRef<__e::str>>::as_ref(__text) } else { #name }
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
    code.beside(quote!(const __C_NAMES: &[&__e::CStr] = #table;));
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
