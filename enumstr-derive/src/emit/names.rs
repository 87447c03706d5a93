//! From a variant to its names: `NAMES`, `to_str`, the dialects' methods and `to_c_str`.

use std::ffi::CString;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::builder::Code;
use super::data;
use super::emitter::Emitter;
use super::needs::Need;
use crate::model::{Dialect, DialectMethod, Item, Shape};

impl Emitter<'_> {
    /// By index, in a dialect or as usual.
    pub fn name_list<'a>(&'a self, dialect: Option<&'a Dialect>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for (index, variant) in self.model.variants.entries().take(self.model.named) {
            names.push(
                dialect
                    .map_or(&variant.name, |dialect| &dialect.names[index])
                    .as_str(),
            );
        }
        names
    }

    /// An expression for the names that parse.
    pub fn listed_names(&self) -> TokenStream {
        if self.model.listed == self.model.named {
            let table = self.need(Need::NameTable);
            return quote!(#table);
        }
        let names = self.declared.name(Item::Names);
        quote!(Self::#names)
    }

    pub fn name_tables(&self, need: Need, code: &mut Code) {
        match need {
            Need::NameTable => {
                let names = data::strings(&self.name_list(None));
                code.define(need, quote!(: &[&__e::str] = #names;));
            }
            Need::DialectTable(position) => {
                let own = self.name_list(Some(&self.model.shape.dialects()[position]));
                let names = if own == self.name_list(None) {
                    let table = self.need(Need::NameTable);
                    quote!(#table)
                } else {
                    data::strings(&own)
                };
                code.define(need, quote!(: &[&__e::str] = #names;));
            }
            Need::Item(Item::Names) => {
                let table = self.need(Need::NameTable);
                let listed = self.model.listed;
                let only_listed = (listed < self.model.named).then(|| quote!(.split_at(#listed).0));
                code.item(
                    Item::Names,
                    "The names, in declaration order and without aliases.",
                )
                .constant(quote!(: &'static [&'static __e::str] = #table #only_listed;));
            }
            _ => {}
        }
    }

    /// `to_str`, or `name` where a number may have none.
    pub fn name_method(&self, item: Item, doc: &str, code: &mut Code) {
        let function = self.name_from(Need::NameTable, None);
        code.item(item, doc)
            .function(self.has_const_names(), function);
    }

    pub fn dialect_methods(&self, code: &mut Code) {
        for &DialectMethod { ref ident, dialect } in &self.model.api.dialect_methods {
            let table = Need::DialectTable(dialect);
            let dialect = &self.model.shape.dialects()[dialect];
            let doc = format!(
                "The name of this variant in the `{}` dialect.",
                dialect.ident
            );
            code.public(ident, quote!(#[doc = #doc]))
                .function(self.has_const_names(), self.name_from(table, Some(dialect)));
        }
    }

    /// The text of an `other` variant comes from `AsRef`, which is not `const`.
    fn has_const_names(&self) -> bool {
        self.model.shape.text_capture().is_none()
    }

    /// The signature and body of a method that returns a variant's name. `table` has the names of `dialect`.
    fn name_from(&self, table: Need, dialect: Option<&Dialect>) -> TokenStream {
        let name = if let Shape::AnyNumber(_) = self.model.shape {
            let (table, index) = (self.need(table), self.need(Need::NameIndex));
            return quote!((&self) -> __e::Option<&'static __e::str> { __e::entry(#table, Self::#index(self)) });
        } else if self.model.is_small() {
            let mut arms = TokenStream::new();
            for (index, name) in self.model.variants.indices().zip(self.name_list(dialect)) {
                let pattern = self.pattern(index);
                arms.extend(quote!(#pattern => #name,));
            }
            quote!(match *self { #arms })
        } else {
            let (table, index) = (self.need(table), self.own_index());
            quote!(#table[#index])
        };
        let Some(capture) = self.model.shape.text_capture() else {
            return quote!((&self) -> &'static __e::str { #name });
        };
        let other = self.capturing(capture, &quote!(__text));
        // Naming the type makes rustc report a missing trait there.
        let ty = &capture.ty;
        quote! {
            (&self) -> &__e::str {
                if let #other = self { <#ty as __e::AsRef<__e::str>>::as_ref(__text) } else { #name }
            }
        }
    }

    pub fn to_c_str_method(&self, code: &mut Code) {
        let mut literals = Vec::new();
        for name in self.name_list(None) {
            literals.push(Literal::c_string(&CString::new(name).unwrap_or_default()));
        }
        let len = literals.len();
        let table = data::slice(
            &quote!(&__e::CStr),
            len,
            32 * len,
            &quote!([#(#literals),*]),
        );
        code.add(quote!(const __C_NAMES: &[&__e::CStr] = #table;));
        let function = if let Shape::AnyNumber(_) = self.model.shape {
            let index = self.need(Need::NameIndex);
            quote!((&self) -> __e::Option<&'static __e::CStr> { __e::entry(__C_NAMES, Self::#index(self)) })
        } else {
            let index = self.own_index();
            quote!((&self) -> &'static __e::CStr { __C_NAMES[#index] })
        };
        code.item(Item::ToCStr, "The name of this variant as a C string.")
            .const_fn(function);
    }
}
