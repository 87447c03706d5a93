//! The enum that `kind` declares, and the way to it.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::builder::Code;
use super::emitter::Emitter;
use super::needs::Need;
use super::spans::generated;
use crate::model::{Declaration, EnumExtras, Item, Kind};

impl Emitter<'_> {
    pub fn kind_declaration(&self) -> TokenStream {
        let Some(EnumExtras {
            kind: Some(kind), ..
        }) = self.model.shape.extras()
        else {
            return TokenStream::new();
        };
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

    pub fn kind(&self, need: Need, kind: &Kind, code: &mut Code) {
        let ident = generated(&kind.ident);
        match need {
            Need::Item(Item::Kind) => {
                let mut arms = TokenStream::new();
                for (index, variant) in self.model.variants.entries() {
                    let pattern = self.pattern(index);
                    let variant = generated(&variant.ident);
                    arms.extend(quote!(#pattern => #ident::#variant,));
                }
                code.item(Item::Kind, "This variant without its fields.")
                    .const_fn(quote!((&self) -> #ident { match *self { #arms } }));
            }
            Need::Item(Item::ImplIntoKind) => {
                let ty = &self.declared.ty;
                let method = code.owner.name(Item::Kind);
                code.implement_item(quote!(__e::From<&#ty>))
                    .on(&ident)
                    .body(quote!(#[inline] fn from(__value: &#ty) -> Self { <#ty>::#method(__value) }));
            }
            _ => {}
        }
    }
}
