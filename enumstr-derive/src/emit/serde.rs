//! `Serialize` and `Deserialize`.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Code, Emitter, Target};
use crate::model::Shape;

impl Emitter<'_> {
    pub(super) fn serde_for_enum(&self, code: &mut Code) {
        let Some(option) = &self.model.options.serde else {
            return;
        };
        let target = &self.enumeration;
        let (to_str, to_repr, from_str) = (
            target.item("to_str"),
            target.item("to_repr"),
            target.item("from_str"),
        );
        let impls = match self.model.shape {
            Shape::Plain => value_impls(target),
            Shape::CatchAll => impls(
                target,
                &self.with_open_text(
                    &quote!(__UNNAMED.lossless()),
                    |text| quote!(serde::serialize(__serializer, #text, Self::#to_repr(self))),
                ),
                &quote!(deserialize_catch_all(__deserializer, Self::#from_str, Self::__enumstr_any)),
            ),
            Shape::ParsedFields | Shape::PrintedFields => impls(
                target,
                &quote!(__e::serde::Serializer::serialize_str(__serializer, Self::#to_str(self))),
                &quote!(deserialize_text(__deserializer, Self::#from_str)),
            ),
        };
        let message = "the `serde` option needs enumstr's `serde` feature; add `features = [\"serde\"]` \
                       to enumstr in Cargo.toml";
        let error = syn::Error::new(option.key, message).into_compile_error();
        code.items
            .extend(quote!(__e::with_serde! { #impls } __e::without_serde! { #error }));
    }

    pub(super) fn serde_for_set(&self, set: &Target, code: &mut Code) {
        if self.model.options.serde.is_some() {
            let impls = value_impls(set);
            code.items.extend(quote!(__e::with_serde! { #impls }));
        }
    }
}

fn value_impls(target: &Target) -> TokenStream {
    let (to_str, from_str) = (target.item("to_str"), target.item("from_str"));
    impls(
        target,
        &quote!(__e::serde::serialize_value(__serializer, self, Self::#to_str)),
        &quote!(deserialize_value(__deserializer, Self::#from_str)),
    )
}

/// `deserialize` is a call of a function in `__e::serde`.
fn impls(target: &Target, serialize: &TokenStream, deserialize: &TokenStream) -> TokenStream {
    let mut impls = target.implement(
        quote!(__e::serde::Serialize),
        quote! {
            fn serialize<__S: __e::serde::Serializer>(
                &self,
                __serializer: __S,
            ) -> __e::Result<__S::Ok, __S::Error> {
                #serialize
            }
        },
    );
    impls.extend(target.implement_with(
        quote!('__de,),
        quote!(__e::serde::Deserialize<'__de>),
        quote! {
            fn deserialize<__D: __e::serde::Deserializer<'__de>>(
                __deserializer: __D,
            ) -> __e::Result<Self, __D::Error> {
                __e::serde::#deserialize
            }
        },
    ));
    impls
}
