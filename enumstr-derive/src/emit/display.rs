//! The standard traits that give an enum's text.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::builder::Code;
use super::emitter::Emitter;
use super::symbols::{Helper, PACKED_NAMES, UNNAMED};
use super::{bounds, description};
use crate::model::{Displays, Item, Numbering, Template};

impl Emitter<'_> {
    /// `any_number` is for an enum that stores unknown numbers.
    pub fn display(&self, displays: &Displays, any_number: Option<&Numbering>, code: &mut Code) {
        let ty = &self.declared.ty;
        let to_str = code.owner.name(Item::ToStr);
        let mut display = match any_number {
            Some(numbers) => self.display_any_number(
                numbers,
                code.owner.name(Item::Name),
                code.owner.name(Item::ToRepr),
            ),
            None => quote!(__f.pad(Self::#to_str(self))),
        };
        let templates = &displays.templates;
        if !templates.is_empty() {
            let arms = templates.iter().map(|template| self.arm(template));
            display = quote!(match self { #(#arms,)* _ => #display });
        }
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .with_bounds(bounds::for_display(&self.model.declaration, displays))
            .fmt(display);
        code.implement_item(Item::ImplAsRef, quote!(__e::AsRef<__e::str>))
            .body(quote!(#[inline] fn as_ref(&self) -> &__e::str { Self::#to_str(self) }));
        code.implement_item(Item::ImplIntoText, quote!(__e::From<#ty>))
            .on(quote!(&'static __e::str))
            .body(quote!(#[inline] fn from(value: #ty) -> Self { #ty::#to_str(&value) }));
    }

    /// The body of `Display` for a type that holds any number, given its methods for the name and the number.
    pub fn display_any_number(
        &self,
        numbers: &Numbering,
        name: impl ToTokens,
        number: impl ToTokens,
    ) -> TokenStream {
        let repr = &numbers.repr;
        let index = Helper::Index;
        if self.packed_names(numbers).is_none() {
            return quote!(<Self as __e::Derived>::#UNNAMED.display(Self::#name(self), Self::#number(self), __f));
        }
        let which = match numbers.fallback.capture() {
            // Assigned values may be equal, and each variant still has its own name.
            Some(capture) if numbers.are_assigned => {
                let captured = self.capturing(capture, &quote!(repr));
                quote!(Self::#index(self), if let #captured = *self { repr } else { 0 })
            }
            _ => quote!(!0, Self::#number(self)),
        };
        let unnamed = match description::unnamed(&numbers.unnamed) {
            Some(_) => {
                quote!(|repr, __f| <Self as __e::Derived>::#UNNAMED.display(__e::None, repr, __f))
            }
            None => quote!(__e::pad_decimal),
        };
        let values = self.listed_values(numbers);
        quote!({
            const __PACKED: &__e::PackedNames<#repr> = &__e::PackedNames { numbers: &[#(#values),*], names: #PACKED_NAMES };
            __PACKED.display(#which, __f, #unnamed)
        })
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
        let bindings: Vec<_> = fields
            .enumerate()
            .map(|(position, field)| {
                format_ident!(
                    "__field_{position}",
                    span = Span::call_site().located_at(field.ty.span())
                )
            })
            .collect();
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
