//! `schemars::JsonSchema`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;

use crate::emit::builder::Code;
use crate::emit::emitter::Emitter;
use crate::emit::metadata::doc_text;
use crate::model::{Index, Numbering, Parsing, Schema, SerdeForm};

impl Emitter<'_> {
    pub fn schema(
        &self,
        schema: &Schema,
        form: SerdeForm,
        parsing: &Parsing,
        numbers: Option<&Numbering>,
        code: &mut Code,
    ) {
        import(schema, code);
        let captures = parsing
            .miss
            .capture()
            .or(numbers.and_then(|numbers| numbers.miss.capture()))
            .is_some();
        let shape = match numbers {
            _ if captures => any_value(form, numbers),
            Some(numbers) if form == SerdeForm::Repr => {
                let choices = self.choices(|index| self.wide_value(numbers, index));
                let repr = &numbers.repr;
                quote!(Numbers(#choices, <#repr as __e::Primitive>::__WIDTH))
            }
            _ => {
                let choices =
                    self.choices(|index| self.model.variants[index].name.to_token_stream());
                quote!(Names(#choices))
            }
        };
        implement(&shape, &schema.docs, code);
    }

    /// A skipped variant is never read, and it is written only if it has no fields.
    fn choices(&self, value: impl Fn(Index) -> TokenStream) -> TokenStream {
        let indices = self.model.variants.indices();
        let written: Vec<_> = indices
            .filter(|&index| self.model.variants[index].fields.is_empty())
            .collect();
        let all = written.len();
        let listed = self.model.listed;
        let values = written.iter().map(|&index| value(index));
        let docs = written
            .iter()
            .map(|&index| doc_text(&self.model.variants[index].doc_lines));
        quote!(__e::Choices {
            values: &[#(#values),*][..if __generator.contract().is_serialize() { #all } else { #listed }],
            docs: &[#(#docs),*],
        })
    }
}

/// A missing dependency is reported once, at the option.
pub fn import(schema: &Schema, code: &mut Code) {
    code.beside(quote_spanned!(schema.key=> use ::schemars as __schemars;));
    code.beside(quote!(
        extern crate alloc as __alloc;
    ));
}

/// The shape of a type that holds any number or any text.
pub fn any_value(form: SerdeForm, numbers: Option<&Numbering>) -> TokenStream {
    match (form, numbers) {
        (SerdeForm::Repr, Some(Numbering { repr, .. })) => {
            quote!(AnyInteger(<#repr as __e::Primitive>::__WIDTH))
        }
        (SerdeForm::List, _) => quote!(ListOfStrings),
        _ => quote!(AnyString),
    }
}

/// `shape` is a variant of the runtime's `JsonShape`.
pub fn implement(shape: &TokenStream, docs: &[TokenStream], code: &mut Code) {
    let name = code.owner.ident.unraw().to_string();
    let doc = doc_text(docs);
    let text = quote!(__alloc::borrow::Cow<'static, __e::str>);
    code.implement(quote!(__schemars::JsonSchema)).body(quote! {
        fn schema_name() -> #text { __e::From::from(#name) }

        fn schema_id() -> #text { __e::From::from(__e::concat!(__e::module_path!(), "::", #name)) }

        fn json_schema(__generator: &mut __schemars::SchemaGenerator) -> __schemars::Schema {
            let __writer = __e::SchemaWriter(|__schema: &mut __schemars::Schema, __key, __value| {
                let _ = __schema.insert(__e::From::from(__key), __value);
            });
            __writer.write(&__e::JsonShape::#shape, #doc)
        }
    });
}
