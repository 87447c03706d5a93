//! `Serialize` and `Deserialize`.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use crate::emit::builder::Code;
use crate::emit::conversions::parser;
use crate::emit::data::{self, unsuffixed};
use crate::emit::emitter::Emitter;
use crate::emit::symbols::SPELLINGS;
use crate::model::{Capture, Item, Parsing, Serde, SerdeForm};

impl Emitter<'_> {
    pub fn serde(&self, serde: &Serde, parsing: &Parsing, code: &mut Code) {
        match (serde.form, self.model.shape.numbers()) {
            (SerdeForm::Variant, _) => {
                if_the_feature_is_on(code, &|code| self.variant_impls(parsing, code))
            }
            (form, Some(_)) => numbered(form, code),
            (form, None) => {
                if_the_feature_is_on(code, &|code| self.unnumbered_impls(form, parsing, code))
            }
        }
        require_the_feature(serde.key, "the `serde` option", code);
    }

    fn variant_impls(&self, parsing: &Parsing, code: &mut Code) {
        let mut skipped = Vec::new();
        for index in self.model.unlisted_indices() {
            skipped.push(unsuffixed(self.model.variants[index].position.0));
        }
        let mut spellings = Vec::new();
        for text in parsing.spellings.iter().flatten() {
            spellings.push(text.as_str());
        }
        let derived = code.owner.as_derived();
        let spellings = if spellings.len() == self.model.listed {
            quote!(#derived::#SPELLINGS.names)
        } else {
            data::strings(&spellings)
        };
        code.implement_hidden(quote!(__e::serde::variant::Variants))
            .body(quote! {
                const SKIPPED: &'static [__e::u32] = &[#(#skipped),*];
                const SPELLINGS: &'static [&'static __e::str] = #spellings;
            });
        let index = self.own_index();
        let to_str = code.owner.name(Item::ToStr);
        let refusals = self.refusals_to_drop_fields(parsing);
        serialize(
            &quote!(#refusals __e::serde::variant::serialize::<Self, _>(#index, Self::#to_str(self), __serializer)),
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
        let mut refusals = TokenStream::new();
        for (index, variant) in self.model.variants.entries() {
            if !variant.fields.is_empty() && Some(index) != stores_text {
                let pattern = self.pattern(index);
                let (ty, variant) = (self.model.declaration.ident.unraw(), variant.ident.unraw());
                let message = format!("the enum variant {ty}::{variant} cannot be serialized");
                refusals.extend(quote!(if let #pattern = self { return __e::Err(__e::serde::WriteError::custom(#message)); }));
            }
        }
        refusals
    }

    fn unnumbered_impls(&self, form: SerdeForm, parsing: &Parsing, code: &mut Code) {
        let to_str = code.owner.name(Item::ToStr);
        let from_str = self.need(parser(parsing));
        let derived = code.owner.as_derived();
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
                let by_name = self.find(quote!(#text.as_bytes()));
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
                const SPELLINGS: &'static __e::Spellings = #derived::#SPELLINGS;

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

fn if_the_feature_is_on(code: &mut Code, write: &dyn Fn(&mut Code)) {
    let mut impls = Code::new(code.owner);
    write(&mut impls);
    let impls = impls.finish();
    code.add(quote!(__e::with_serde! { #impls }));
}

pub fn require_the_feature(span: Span, what: &str, code: &mut Code) {
    let message = format!(
        "{what} needs enumstr's `serde` feature; add `features = [\"serde\"]` to enumstr in Cargo.toml"
    );
    let error = syn::Error::new(span, message).into_compile_error();
    code.add(quote!(__e::without_serde! { #error }));
}

/// The impls of a type with numbers, in any form but `Variant`.
pub fn numbered(form: SerdeForm, code: &mut Code) {
    code.owner.need_numbered();
    let module = match form {
        SerdeForm::Compact => quote!(compact),
        SerdeForm::Text | SerdeForm::Variant => quote!(text),
        SerdeForm::Repr => quote!(repr),
        SerdeForm::Any => quote!(any),
        SerdeForm::List => quote!(list),
    };
    if_the_feature_is_on(code, &|code| {
        serialize(
            &quote!(__e::serde::#module::serialize(self, __serializer)),
            code,
        );
        deserialize(
            &quote!(#module::deserialize(__deserializer)),
            quote!('__de),
            code,
        );
    });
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
