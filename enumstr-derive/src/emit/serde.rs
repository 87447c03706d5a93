//! `Serialize` and `Deserialize`.

use proc_macro2::TokenStream;
use quote::quote;

use super::owner::Helper;
use super::{Code, Emitter};
use crate::model::Item;

impl Emitter<'_> {
    pub(super) fn serde(&self, code: &mut Code) {
        let Some(key) = self.model.serde else {
            return;
        };
        let [to_str, to_repr, from_str] =
            [Item::ToStr, Item::ToRepr, Item::FromStr].map(|item| code.owner.name(item));
        if self.model.is_plain() {
            value_impls(code);
        } else if self.model.numbers.is_some() {
            let (text, any) = (
                self.name_or_number(&quote!(<Self as __e::Derived>::__UNNAMED.lossless())),
                Helper::Any,
            );
            impls(
                &quote!(serialize(serializer, #text, Self::#to_repr(self))),
                &quote!(deserialize_catch_all(deserializer, Self::#from_str, Self::#any)),
                code,
            );
        } else {
            impls(
                &quote!(Serializer::serialize_str(serializer, Self::#to_str(self))),
                &quote!(deserialize_text(deserializer, Self::#from_str)),
                code,
            );
        }
        let message = "the `serde` option needs enumstr's `serde` feature; add `features = [\"serde\"]` \
                       to enumstr in Cargo.toml";
        let error = syn::Error::new(key, message).into_compile_error();
        code.beside(quote!(__e::without_serde! { #error }));
    }
}

/// For a plain enum or a set.
pub fn value_impls(code: &mut Code) {
    let (to_str, from_str) = (code.owner.name(Item::ToStr), code.owner.name(Item::FromStr));
    impls(
        &quote!(serialize_value(serializer, self, Self::#to_str)),
        &quote!(deserialize_value(deserializer, Self::#from_str)),
        code,
    );
}

/// Each argument is a call of a function in `__e::serde`.
fn impls(serialize: &TokenStream, deserialize: &TokenStream, code: &mut Code) {
    let mut impls = Code::new(code.owner);
    impls.implement(quote!(__e::serde::Serialize)).body(quote! {
        fn serialize<__S: __e::serde::Serializer>(&self, serializer: __S) -> __e::Result<__S::Ok, __S::Error> {
            __e::serde::#serialize
        }
    });
    impls.implement(quote!(__e::serde::Deserialize<'__de>)).with_lifetime(quote!('__de)).body(quote! {
        fn deserialize<__D: __e::serde::Deserializer<'__de>>(deserializer: __D) -> __e::Result<Self, __D::Error> {
            __e::serde::#deserialize
        }
    });
    let impls = impls.finish();
    code.beside(quote!(__e::with_serde! { #impls }));
}
