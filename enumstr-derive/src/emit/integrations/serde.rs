//! `Serialize` and `Deserialize`.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::schemars;
use crate::emit::builder::Code;
use crate::emit::data::{self, unsuffixed};
use crate::emit::emitter::Emitter;
use crate::emit::parsing::find;
use crate::emit::symbols::{Helper, SPELLINGS};
use crate::model::{Capture, Item, Numbering, Parsing, Serde, SerdeForm};

impl Emitter<'_> {
    pub fn serde(
        &self,
        serde: &Serde,
        parsing: &Parsing,
        numbers: Option<&Numbering>,
        code: &mut Code,
    ) {
        let mut impls = Code::new(code.owner);
        match (serde.form, numbers) {
            (SerdeForm::Variant, _) => self.variant_impls(parsing, &mut impls),
            (form, Some(_)) => numbered_impls(form, &mut impls),
            (form, None) => self.unnumbered_impls(form, parsing, &mut impls),
        }
        if_the_feature_is_on(Some(serde.key), impls, code);
    }

    fn variant_impls(&self, parsing: &Parsing, code: &mut Code) {
        let skipped = self
            .model
            .unlisted_indices()
            .map(|index| unsuffixed(self.model.variants[index].position.0));
        let spellings: Vec<_> = parsing.spellings.iter().flatten().collect();
        let spellings = if spellings.len() == self.model.listed {
            quote!(<Self as __e::Derived>::#SPELLINGS.names)
        } else {
            data::strings(&spellings)
        };
        code.implement_hidden(quote!(__e::serde::variant::Variants))
            .body(quote! {
                const SKIPPED: &'static [__e::u32] = &[#(#skipped),*];
                const SPELLINGS: &'static [&'static __e::str] = #spellings;
            });
        let index = Helper::Index;
        let to_str = code.owner.name(Item::ToStr);
        let refusals = self.refusals_to_drop_fields(parsing);
        serialize(
            &quote!(#refusals __e::serde::variant::serialize::<Self, _>(Self::#index(self), Self::#to_str(self), __serializer)),
            code,
        );
        deserialize(
            &quote!(variant::deserialize(__deserializer)),
            quote!('__de),
            code,
        );
    }

    /// The name of a skipped variant cannot stand for its fields.
    fn refusals_to_drop_fields(&self, parsing: &Parsing) -> TokenStream {
        let stores_text = parsing.fallback.capture().map(|capture| capture.index);
        let refused =
            self.model.variants.entries().filter(|&(index, variant)| {
                !variant.fields.is_empty() && Some(index) != stores_text
            });
        let refusals = refused.map(|(index, variant)| { let pattern = self.pattern(index);
            let message = format!("the enum variant {}::{} cannot be serialized", self.model.declaration.ident.unraw(), variant.ident.unraw());
            quote!(if let #pattern = self { return __e::Err(__e::serde::WriteError::custom(#message)); })
        });
        refusals.collect()
    }

    fn unnumbered_impls(&self, form: SerdeForm, parsing: &Parsing, code: &mut Code) {
        let to_str = code.owner.name(Item::ToStr);
        let from_str = self.our_from_str(parsing);
        let text = self.text_parameter();
        let signature = |name, lifetime| quote!(fn #name<__E: __e::serde::Error>(#text: &#lifetime __e::str) -> __e::Result<Self, __E>);
        let from_text = signature(quote!(from_text), quote!());
        let parse = quote!(Self::#from_str(#text).map_err(__E::custom));
        let (de, functions) = match parsing.fallback.capture() {
            Some(
                capture @ Capture {
                    lifetime: Some(lifetime),
                    ..
                },
            ) => {
                let by_name = find(&quote!(#text.as_bytes()));
                let from_lent = signature(quote!(from_lent), quote!('__de));
                let otherwise = if capture.is_cow {
                    let other = self.owning(capture);
                    quote!(__e::Ok(#other))
                } else {
                    quote!(__e::Err(__e::serde::unnumbered::not_lent(#text)))
                };
                (
                    quote!('__de: #lifetime),
                    quote!(#from_lent { #parse } #from_text { #by_name.map_or_else(|| #otherwise, __e::Ok) }),
                )
            }
            _ => (quote!('__de), quote!(#from_text { #parse })),
        };
        code.implement_hidden(quote!(__e::serde::Readable<'__de>))
            .with_lifetime(de.clone())
            .body(quote! {
                const SPELLINGS: &'static __e::Spellings = <Self as __e::Derived>::#SPELLINGS;

                #functions
            });
        let refusals = self.refusals_to_drop_fields(parsing);
        serialize(
            &quote!(#refusals __e::serde::Serializer::serialize_str(__serializer, Self::#to_str(self))),
            code,
        );
        let read = if form == SerdeForm::Any {
            quote!(any)
        } else {
            quote!(text)
        };
        deserialize(&quote!(unnumbered::#read(__deserializer)), de, code);
    }
}

/// The impls and the schema of a `flags!` type or a newtype.
pub fn serde_of_declared_struct(serde: &Serde, numbers: &Numbering, code: &mut Code) {
    serde_of_struct(serde, Some(serde.key), numbers, code);
}

/// Here the enum reports a missing feature, and imports schemars.
pub fn serde_of_derived_set(serde: &Serde, numbers: &Numbering, code: &mut Code) {
    serde_of_struct(serde, None, numbers, code);
}

fn serde_of_struct(serde: &Serde, own_key: Option<Span>, numbers: &Numbering, code: &mut Code) {
    let mut impls = Code::new(code.owner);
    numbered_impls(serde.form, &mut impls);
    if_the_feature_is_on(own_key, impls, code);
    if let Some(schema) = &serde.schema {
        if own_key.is_some() {
            schemars::import(schema, code);
        }
        schemars::implement(
            &schemars::any_value(serde.form, Some(numbers)),
            schema,
            code,
        );
    }
}

/// A missing feature is reported at `key`.
fn if_the_feature_is_on(key: Option<Span>, impls: Code, code: &mut Code) {
    let impls = impls.finish();
    code.add(quote!(__e::with_serde! { #impls }));
    if let Some(key) = key {
        require_the_feature(key, "the `serde` option", code);
    }
}

pub fn require_the_feature(span: Span, what: &str, code: &mut Code) {
    let message = format!(
        "{what} needs enumstr's `serde` feature; add `features = [\"serde\"]` to enumstr in Cargo.toml"
    );
    let error = syn::Error::new(span, message).into_compile_error();
    code.add(quote!(__e::without_serde! { #error }));
}

fn numbered_impls(form: SerdeForm, code: &mut Code) {
    let module = match form {
        SerdeForm::Compact => quote!(compact),
        SerdeForm::Text | SerdeForm::Variant => quote!(text),
        SerdeForm::Repr => quote!(repr),
        SerdeForm::Any => quote!(any),
        SerdeForm::List => quote!(list),
    };
    serialize(
        &quote!(__e::serde::#module::serialize(self, __serializer)),
        code,
    );
    deserialize(
        &quote!(#module::deserialize(__deserializer)),
        quote!('__de),
        code,
    );
}

fn serialize(body: &TokenStream, code: &mut Code) {
    code.implement(quote!(__e::serde::Serialize)).body(quote! {
        #[inline]
        fn serialize<__S: __e::serde::Serializer>(&self, __serializer: __S) -> __e::Result<__S::Ok, __S::Error> {
            #body
        }
    });
}

/// `call` is of a function in `__e::serde`. `lifetime` declares `'__de`.
fn deserialize(call: &TokenStream, lifetime: TokenStream, code: &mut Code) {
    code.implement(quote!(__e::serde::Deserialize<'__de>)).with_lifetime(lifetime).body(quote! {
        #[inline]
        fn deserialize<__D: __e::serde::Deserializer<'__de>>(__deserializer: __D) -> __e::Result<Self, __D::Error> {
            __e::serde::#call
        }
    });
}
