//! `Serialize` and `Deserialize`.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Code, Emitter};
use crate::model::{Form, Item, Serde};

impl Emitter<'_> {
    pub(super) fn serde(&self, code: &mut Code) {
        let Some(Serde {
            key, of_enum: form, ..
        }) = self.model.serde
        else {
            return;
        };
        let mut impls = Code::new(code.owner);
        if self.model.numbers.is_some() {
            numbered_impls(form, &mut impls);
        } else {
            self.unnumbered_impls(form, &mut impls);
        }
        let impls = impls.finish();
        let message = "the `serde` option needs enumstr's `serde` feature; add `features = [\"serde\"]` \
                       to enumstr in Cargo.toml";
        let error = syn::Error::new(key, message).into_compile_error();
        code.beside(quote!(__e::with_serde! { #impls } __e::without_serde! { #error }));
    }

    fn unnumbered_impls(&self, form: Form, code: &mut Code) {
        let to_str = code.owner.name(Item::ToStr);
        let from_str = code.owner.name(Item::FromStr);
        code.implement(quote!(__e::serde::Readable<'__de>))
            .with_lifetime(quote!('__de))
            .body(quote! {
                const SPELLINGS: &'static __e::Spellings = <Self as __e::Derived>::__SPELLINGS;

                fn from_text<__E: __e::serde::Error>(text: &__e::str) -> __e::Result<Self, __E> {
                    Self::#from_str(text).map_err(__E::custom)
                }
            });
        serialize(
            &quote!(Serializer::serialize_str(serializer, Self::#to_str(self))),
            code,
        );
        let read = if form == Form::Any {
            quote!(any)
        } else {
            quote!(text)
        };
        deserialize(
            &quote!(unnumbered::#read(deserializer)),
            quote!('__de),
            code,
        );
    }
}

pub fn of_set(form: Form, code: &mut Code) {
    let mut impls = Code::new(code.owner);
    numbered_impls(form, &mut impls);
    let impls = impls.finish();
    code.beside(quote!(__e::with_serde! { #impls }));
}

/// The item of `Derived` that gives `Open` its form. `None` where the trait's default does.
pub fn form_of_open(form: Form) -> Option<TokenStream> {
    let form = match form {
        Form::Usual => return None,
        Form::Text => quote!(Text),
        Form::Repr => quote!(Repr),
        Form::Any => quote!(Any),
        Form::List => quote!(List),
    };
    Some(quote!(const __FORM: __e::Form = __e::Form::#form;))
}

fn numbered_impls(form: Form, code: &mut Code) {
    let module = match form {
        Form::Usual => quote!(usual),
        Form::Text => quote!(text),
        Form::Repr => quote!(repr),
        Form::Any => quote!(any),
        Form::List => quote!(list),
    };
    serialize(&quote!(#module::serialize(self, serializer)), code);
    deserialize(
        &quote!(#module::deserialize(deserializer)),
        quote!('__de),
        code,
    );
}

/// `call` is of a function in `__e::serde`.
fn serialize(call: &TokenStream, code: &mut Code) {
    code.implement(quote!(__e::serde::Serialize)).body(quote! {
        #[inline]
        fn serialize<__S: __e::serde::Serializer>(&self, serializer: __S) -> __e::Result<__S::Ok, __S::Error> {
            __e::serde::#call
        }
    });
}

/// `lifetime` declares `'__de`.
fn deserialize(call: &TokenStream, lifetime: TokenStream, code: &mut Code) {
    code.implement(quote!(__e::serde::Deserialize<'__de>)).with_lifetime(lifetime).body(quote! {
        #[inline]
        fn deserialize<__D: __e::serde::Deserializer<'__de>>(deserializer: __D) -> __e::Result<Self, __D::Error> {
            __e::serde::#call
        }
    });
}
