//! `schemars::JsonSchema`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;

use crate::emit::builder::Code;
use crate::emit::emitter::Emitter;
use crate::emit::metadata::doc_text;
use crate::model::{Index, NumberedEnum, Numbering, Schema, Serde, SerdeForm, Shape};

impl Emitter<'_> {
    pub fn schema(&self, serde: &Serde, code: &mut Code) {
        let Some(schema) = &serde.schema else {
            return;
        };
        // A missing dependency is reported once, at the option.
        code.add(quote_spanned!(schema.key=> use ::schemars as __schemars;));
        code.add(quote! { extern crate alloc as __alloc; });
        let shape = match &self.model.shape {
            Shape::AnyNumber(ty) => any_value(serde.form, &ty.numbers),
            Shape::Flags(flags) => any_value(serde.form, &flags.numbers),
            Shape::Enum(NumberedEnum { numbers, .. }) if serde.form == SerdeForm::Repr => {
                let listed = self.model.listed_by_precedence(numbers);
                let choices = self.choices(listed, &|index| self.wide_value(numbers, index));
                let repr = &numbers.repr;
                quote!(Numbers(#choices, <#repr as __e::Primitive>::__WIDTH))
            }
            shape if shape.text_capture().is_some() => quote!(AnyString),
            _ => {
                let name = |index| self.model.variants[index].name.to_token_stream();
                let choices = self.choices(self.model.listed_indices().collect(), &name);
                quote!(Names(#choices))
            }
        };
        implement(&shape, schema, code);
    }

    /// A skipped variant is never read, and it is written only if it has no fields.
    fn choices(
        &self,
        mut written: Vec<Index>,
        value: &dyn Fn(Index) -> TokenStream,
    ) -> TokenStream {
        written.extend(self.model.unlisted_indices());
        let mut values = Vec::new();
        let mut all_notes = Vec::new();
        for index in written {
            let variant = &self.model.variants[index];
            if variant.fields.is_empty() {
                values.push(value(index));
                all_notes.push(notes(&variant.doc_lines, !variant.deprecated.is_empty()));
            }
        }
        let all = values.len();
        let listed = self.model.listed;
        quote!(__e::Choices {
            values: &[#(#values),*][..if __generator.contract().is_serialize() { #all } else { #listed }],
            notes: &[#(#all_notes),*],
        })
    }
}

fn notes(doc_lines: &[TokenStream], is_deprecated: bool) -> TokenStream {
    let doc = doc_text(doc_lines);
    quote!(__e::Notes { doc: #doc, is_deprecated: #is_deprecated })
}

/// The shape of a type whose values cannot be listed.
pub fn any_value(form: SerdeForm, Numbering { repr, .. }: &Numbering) -> TokenStream {
    match form {
        SerdeForm::Repr => quote!(AnyInteger(<#repr as __e::Primitive>::__WIDTH)),
        SerdeForm::List => quote!(ListOfStrings),
        _ => quote!(AnyString),
    }
}

/// `shape` is a variant of the runtime's `JsonShape`.
pub fn implement(shape: &TokenStream, schema: &Schema, code: &mut Code) {
    let name = code.owner.ident.unraw().to_string();
    let notes = notes(&schema.docs, schema.is_deprecated);
    let text = quote!(__alloc::borrow::Cow<'static, __e::str>);
    code.implement(quote!(__schemars::JsonSchema)).body(quote! {
        fn schema_name() -> #text { __e::From::from(#name) }

        fn schema_id() -> #text { __e::From::from(__e::concat!(__e::module_path!(), "::", #name)) }

        fn json_schema(__generator: &mut __schemars::SchemaGenerator) -> __schemars::Schema {
            let __writer = __e::SchemaWriter(|__schema: &mut __schemars::Schema, __key, __value| {
                let _ = __schema.insert(__e::From::from(__key), __value);
            });
            __writer.write(&__e::JsonShape::#shape, #notes)
        }
    });
}
