//! `schemars::JsonSchema`, laid out as its own derive would.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;

use super::metadata::doc_text;
use super::symbols::NAMES;
use super::{Code, Emitter};
use crate::model::{Schemas, SerdeForm};

impl Emitter<'_> {
    pub(super) fn schema(
        &self,
        form: SerdeForm,
        Schemas { key, enum_docs, .. }: &Schemas,
        code: &mut Code,
    ) {
        // A missing dependency is reported once, at the option.
        code.beside(quote_spanned!(*key=> use ::schemars as __schemars;));
        code.beside(quote!(
            extern crate alloc as __alloc;
        ));
        let captures = self.model.text_capture().is_some() || self.model.number_capture().is_some();
        let schema = match (form, &self.model.numbers) {
            _ if captures => any_value(form),
            (SerdeForm::Repr, Some(numbers)) => {
                let (repr, any) = (&numbers.repr, any_value(form));
                let values = numbers
                    .values
                    .indices()
                    .map(|index| self.value(numbers, index));
                // `oneOf` would refuse a number that two variants have.
                let listed = self.listing(
                    "integer",
                    if numbers.are_assigned {
                        "anyOf"
                    } else {
                        "oneOf"
                    },
                );
                quote! {
                    const __VALUES: &[#repr] = &[#(#values),*];
                    if __e::fit_json(__VALUES) { #listed } else { #any }
                }
            }
            _ => {
                let listed = self.listing("string", "oneOf");
                quote!(const __VALUES: &[&__e::str] = #NAMES; #listed)
            }
        };
        implement(&schema, enum_docs, code);
    }

    /// The schema of `__VALUES`, which are by index. Skipped variants are written too.
    fn listing(&self, ty: &str, choice: &str) -> TokenStream {
        if self
            .model
            .variants
            .iter()
            .all(|variant| variant.doc_lines.is_empty())
        {
            return quote!(__schemars::json_schema!({ "type": #ty, "enum": __VALUES }));
        }
        let docs = self
            .model
            .variants
            .iter()
            .map(|variant| doc_text(&variant.doc_lines));
        let described = described(
            &quote!(__schemars::json_schema!({ "type": #ty, "const": __value })),
            &quote!(__doc),
        );
        quote! {
            let __choices = __e::zip(__VALUES, [#(#docs),*]);
            let __choices = __e::Iterator::map(__choices, |(__value, __doc)| #described);
            let __choices: __alloc::vec::Vec<_> = __e::Iterator::collect(__choices);
            __schemars::json_schema!({ #choice: __choices })
        }
    }
}

pub fn of_set(form: SerdeForm, schemas: &Schemas, code: &mut Code) {
    implement(&any_value(form), &schemas.set_docs, code);
}

fn any_value(form: SerdeForm) -> TokenStream {
    match form {
        SerdeForm::Repr => quote!(__schemars::json_schema!({ "type": "integer" })),
        SerdeForm::List => {
            quote!(__schemars::json_schema!({ "type": "array", "items": { "type": "string" } }))
        }
        _ => quote!(__schemars::json_schema!({ "type": "string" })),
    }
}

fn described(schema: &TokenStream, doc: &TokenStream) -> TokenStream {
    quote!({
        let mut __schema = { #schema };
        let __description = #doc.trim();
        if !__description.is_empty() {
            __schema.insert(__e::From::from("description"), __e::From::from(__description));
        }
        __schema
    })
}

fn implement(schema: &TokenStream, docs: &[TokenStream], code: &mut Code) {
    let name = code.owner.ident.unraw().to_string();
    let schema = described(schema, &doc_text(docs));
    let text = quote!(__alloc::borrow::Cow<'static, __e::str>);
    code.implement(quote!(__schemars::JsonSchema)).body(quote! {
        fn schema_name() -> #text { __e::From::from(#name) }

        fn schema_id() -> #text { __e::From::from(__e::concat!(__e::module_path!(), "::", #name)) }

        fn json_schema(_: &mut __schemars::SchemaGenerator) -> __schemars::Schema #schema
    });
}
