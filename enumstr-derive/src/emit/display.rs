//! The standard traits that give an enum's text.

use quote::quote;

use super::owner::Helper;
use super::{Code, Emitter};
use crate::model::Item;

impl Emitter<'_> {
    pub(super) fn display(&self, code: &mut Code) {
        let (ty, to_str) = (&self.enumeration.ty, code.owner.name(Item::ToStr));
        let display = if self.model.number_capture().is_some() {
            let (name, to_repr) = (Helper::Name, code.owner.name(Item::ToRepr));
            let text = quote!(<Self as __e::Derived>::__UNNAMED.display(Self::#name(self), Self::#to_repr(self)));
            quote!(__e::Display::fmt(&#text, f))
        } else {
            quote!(f.pad(Self::#to_str(self)))
        };
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .fmt(display);
        code.implement_item(Item::ImplAsRef, quote!(__e::AsRef<__e::str>))
            .body(quote!(#[inline] fn as_ref(&self) -> &__e::str { Self::#to_str(self) }));
        code.implement_item(Item::ImplIntoText, quote!(__e::From<#ty>))
            .on(quote!(&'static __e::str))
            .body(quote!(#[inline] fn from(value: #ty) -> Self { #ty::#to_str(&value) }));
    }
}
