//! `Serialize` and `Deserialize`.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::parsing::find;
use super::symbols::{Helper, SPELLINGS};
use super::tokens::number;
use super::{Code, Emitter, data, schemars};
use crate::model::{Capture, Item, Numbering, Parsing, Serde, SerdeForm};

impl Emitter<'_> {
    pub(super) fn serde(&self, code: &mut Code) {
        let Some(Serde {
            key, of_enum: form, ..
        }) = self.model.serde
        else {
            return;
        };
        let mut impls = Code::new(code.owner);
        if let (SerdeForm::Variant, Some(parsing)) = (form, &self.model.parsing) {
            self.variant_impls(parsing, &mut impls);
        } else if self.model.numbers.is_some() {
            numbered_impls(form, &mut impls);
        } else {
            self.unnumbered_impls(form, &mut impls);
        }
        if_the_feature_is_on(Some(key), impls, code);
    }

    /// The impls and the schema of a struct around an integer: a set, or a newtype with constants.
    pub(super) fn serde_of_struct(&self, numbers: &Numbering, code: &mut Code) {
        let model = self.model;
        let mut impls = Code::new(code.owner);
        let Some(forms) = &model.serde else { return };
        let is_set = model.set.is_some();
        let form = if is_set { forms.of_set } else { forms.of_enum };
        numbered_impls(form, &mut impls);
        // Beside a derived set, the enum imports schemars and reports a missing feature.
        let stands_alone = !is_set || model.declared_flags.is_some();
        if_the_feature_is_on(stands_alone.then_some(forms.key), impls, code);
        if let Some(schemas) = &model.schemas {
            if stands_alone {
                schemars::import(schemas, code);
            }
            let docs = if is_set {
                &schemas.set_docs
            } else {
                &schemas.enum_docs
            };
            schemars::implement(&schemars::any_value(form, Some(numbers)), docs, code);
        }
    }

    /// The item of `Derived` that gives `Open` its form. `None` where the trait's default does.
    pub(super) fn form_of_open(&self, of: fn(&Serde) -> SerdeForm) -> Option<TokenStream> {
        let form = match of(self.model.serde.as_ref()?) {
            SerdeForm::Compact => return None,
            SerdeForm::Text | SerdeForm::Variant => quote!(Text),
            SerdeForm::Repr => quote!(Repr),
            SerdeForm::Any => quote!(Any),
            SerdeForm::List => quote!(List),
        };
        Some(quote!(const __FORM: __e::Form = __e::Form::#form;))
    }

    fn variant_impls(&self, parsing: &Parsing, code: &mut Code) {
        let skipped = self
            .model
            .unlisted_indices()
            .map(|index| number(self.model.variants[index].position.0));
        let spellings: Vec<_> = parsing.spellings.iter().flatten().collect();
        let spellings = if spellings.len() == self.model.listed {
            quote!(<Self as __e::Derived>::#SPELLINGS.names)
        } else {
            data::strings(&spellings)
        };
        code.implement(quote!(__e::serde::variant::Variants))
            .body(quote! {
                const SKIPPED: &'static [__e::u32] = &[#(#skipped),*];
                const SPELLINGS: &'static [&'static __e::str] = #spellings;
            });
        let index = Helper::Index;
        let to_str = code.owner.name(Item::ToStr);
        let refusals = self.refusals_to_drop_fields();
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
    fn refusals_to_drop_fields(&self) -> TokenStream {
        let indices = self.model.variants.indices();
        let refusals = indices.filter(|&index| !self.model.is_serializable(index)).map(|index| {
            let pattern = self.pattern(index);
            let message = format!("the enum variant {}::{} cannot be serialized", self.model.declaration.ident.unraw(), self.model.variants[index].ident.unraw());
            quote!(if let #pattern = self { return __e::Err(__e::serde::WriteError::custom(#message)); })
        });
        refusals.collect()
    }

    fn unnumbered_impls(&self, form: SerdeForm, code: &mut Code) {
        let to_str = code.owner.name(Item::ToStr);
        let from_str = self.our_from_str();
        let text = self.text_parameter();
        let signature = |name, lifetime| quote!(fn #name<__E: __e::serde::Error>(#text: &#lifetime __e::str) -> __e::Result<Self, __E>);
        let from_text = signature(quote!(from_text), quote!());
        let parse = quote!(Self::#from_str(#text).map_err(__E::custom));
        let (de, functions) = match self.model.text_capture() {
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
        code.implement(quote!(__e::serde::Readable<'__de>))
            .with_lifetime(de.clone())
            .body(quote! {
                const SPELLINGS: &'static __e::Spellings = <Self as __e::Derived>::#SPELLINGS;

                #functions
            });
        let refusals = self.refusals_to_drop_fields();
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

/// A missing feature is reported at `key`.
fn if_the_feature_is_on(key: Option<Span>, impls: Code, code: &mut Code) {
    let impls = impls.finish();
    let message = "the `serde` option needs enumstr's `serde` feature; add `features = [\"serde\"]` \
                   to enumstr in Cargo.toml";
    let error = key.map(|key| syn::Error::new(key, message).into_compile_error());
    code.beside(quote!(__e::with_serde! { #impls } __e::without_serde! { #error }));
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
