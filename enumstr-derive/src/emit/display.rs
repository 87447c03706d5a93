//! The standard traits that give an enum's text.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::bounds;
use super::builder::Code;
use super::emitter::Emitter;
use super::needs::Need;
use crate::model::{Displays, Field, Item, Template};

impl Emitter<'_> {
    /// For an enum whose every value has a text, which `to_str` borrows.
    pub fn text_traits(&self, need: Need, displays: &Displays, code: &mut Code) {
        let Need::Item(item @ (Item::ImplDisplay | Item::ImplAsRef | Item::ImplIntoText)) = need
        else {
            return;
        };
        let ty = &self.declared.ty;
        let to_str = code.owner.name(Item::ToStr);
        match item {
            Item::ImplDisplay => self.display(displays, quote!(__f.pad(Self::#to_str(self))), code),
            Item::ImplAsRef => code
                .implement_item(quote!(__e::AsRef<__e::str>))
                .body(quote!(#[inline] fn as_ref(&self) -> &__e::str { Self::#to_str(self) })),
            _ => code
                .implement_item(quote!(__e::From<#ty>))
                .on(&quote!(&'static __e::str))
                .body(quote!(#[inline] fn from(value: #ty) -> Self { #ty::#to_str(&value) })),
        }
    }

    /// `usual` prints each variant that has no `display` option.
    pub fn display(&self, displays: &Displays, usual: TokenStream, code: &mut Code) {
        let mut arms = TokenStream::new();
        for template in &displays.templates {
            let arm = self.arm(template);
            arms.extend(quote!(#arm,));
        }
        code.implement_item(quote!(__e::Display))
            .with_bounds(bounds::for_display(&self.model.declaration, displays))
            .fmt(if arms.is_empty() {
                usual
            } else {
                quote!(match self { #arms _ => #usual })
            });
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
        let mut patterns = TokenStream::new();
        let mut bindings = Vec::new();
        for &field in fields {
            let Field { member, ty } = &self.model.variants[*index].fields[field];
            // A type that cannot be printed is reported at the field.
            let span = Span::call_site().located_at(ty.span());
            let binding = format_ident!("__field_{}", bindings.len(), span = span);
            patterns.extend(quote!(#member: #binding,));
            bindings.push(binding);
        }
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
        quote!(#path { #patterns .. } => #text)
    }
}
