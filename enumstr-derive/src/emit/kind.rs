//! The enum that `kind` declares, and the way to it.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::builder::Code;
use super::emitter::Emitter;
use super::spans::generated;
use crate::model::{Declaration, Item, Kind};

impl Emitter<'_> {
    pub fn kind_declaration(&self, kind: &Kind) -> TokenStream {
        let Declaration {
            ident: enum_ident,
            allows,
            crate_path,
            ..
        } = &self.model.declaration;
        let Kind {
            docs,
            attributes,
            variants,
            ..
        } = kind;
        let doc = format!(
            "The variants of [`{}`], without their fields.",
            enum_ident.unraw()
        );
        let docs = if docs.is_empty() {
            &quote!(#[doc = #doc])
        } else {
            docs
        };
        let ident = generated(&kind.ident);
        let visibility = &self.declared.visibility;
        let private = quote!(#crate_path::__private);
        quote! {
            #docs
            #allows
            #[derive(
                #private::Clone, #private::Copy, #private::fmt::Debug, #private::PartialEq, #private::Eq,
                #private::PartialOrd, #private::Ord, #private::Hash, #crate_path::EnumStr,
            )]
            #attributes
            #visibility enum #ident { #variants }
        }
    }

    pub fn kind(&self, kind: &Kind, code: &mut Code) {
        let ident = generated(&kind.ident);
        let ty = &self.declared.ty;
        let method = code.owner.name(Item::Kind);
        let patterns = self
            .model
            .variants
            .indices()
            .map(|index| self.pattern(index));
        let variants = self
            .model
            .variants
            .iter()
            .map(|variant| generated(&variant.ident));
        code.item(Item::Kind, "This variant without its fields.")
            .const_fn(
                quote!((&self) -> #ident { match *self { #(#patterns => #ident::#variants,)* } }),
            );
        code.implement_item(Item::ImplIntoKind, quote!(__e::From<&#ty>))
            .on(&ident)
            .body(quote!(#[inline] fn from(__value: &#ty) -> Self { <#ty>::#method(__value) }));
    }
}
