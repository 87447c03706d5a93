//! The standard traits that give an enum's text.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::symbols::{Helper, UNNAMED};
use super::{Code, Emitter, bounds};
use crate::model::{Item, Template};

impl Emitter<'_> {
    pub(super) fn display(&self, code: &mut Code) {
        let (ty, to_str) = (&self.declared.ty, code.owner.name(Item::ToStr));
        let mut display = if self.model.number_capture().is_some() {
            let (name, to_repr) = (Helper::Name, code.owner.name(Item::ToRepr));
            let text = quote!(<Self as __e::Derived>::#UNNAMED.display(Self::#name(self), Self::#to_repr(self)));
            quote!(__e::Display::fmt(&#text, __f))
        } else {
            quote!(__f.pad(Self::#to_str(self)))
        };
        let templates = &self.model.displays.templates;
        if !templates.is_empty() {
            let arms = templates.iter().map(|template| self.arm(template));
            display = quote!(match self { #(#arms,)* _ => #display });
        }
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .with_bounds(bounds::for_display(self.model))
            .fmt(display);
        code.implement_item(Item::ImplAsRef, quote!(__e::AsRef<__e::str>))
            .body(quote!(#[inline] fn as_ref(&self) -> &__e::str { Self::#to_str(self) }));
        code.implement_item(Item::ImplIntoText, quote!(__e::From<#ty>))
            .on(quote!(&'static __e::str))
            .body(quote!(#[inline] fn from(value: #ty) -> Self { #ty::#to_str(&value) }));
    }

    fn arm(
        &self,
        Template {
            index,
            format,
            span,
            fields,
        }: &Template,
    ) -> TokenStream {
        let fields = fields
            .iter()
            .map(|&field| &self.model.variants[*index].fields[field]);
        let members = fields.clone().map(|field| &field.member);
        // A type that cannot be printed is reported at the field.
        let bindings = Vec::from_iter(fields.enumerate().map(|(position, field)| {
            format_ident!(
                "__field_{position}",
                span = Span::call_site().located_at(field.ty.span())
            )
        }));
        let text = if format == "{0}" {
            quote!(__e::Display::fmt(#(#bindings,)* __f))
        } else {
            let format = LitStr::new(format, *span);
            let arguments = bindings
                .iter()
                .map(|binding| quote_spanned!(binding.span()=> *#binding));
            quote!(__e::pad_arguments(
                __e::format_args!(#format #(, #arguments)*),
                __f
            ))
        };
        let path = self.path(*index);
        quote!(#path { #(#members: #bindings,)* .. } => #text)
    }
}
