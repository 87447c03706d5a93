//! What a variant carries besides its names: properties and docs.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;

use super::builder::Code;
use super::emitter::Emitter;
use crate::model::{Item, Property};

impl Emitter<'_> {
    pub fn doc_method(&self, code: &mut Code) {
        let mut docs = Vec::new();
        for variant in self.model.variants.iter() {
            docs.push(doc_text(&variant.doc_lines));
        }
        let index = self.own_index();
        code.add(quote!(const __DOCS: &[&__e::str] = &[#(#docs),*];));
        code.item(
            Item::Doc,
            "The doc comment of this variant. It is empty if there is none.",
        )
        .const_fn(quote!((&self) -> &'static __e::str { __DOCS[#index] }));
    }

    pub fn properties(&self, properties: &[Property], code: &mut Code) {
        for Property {
            ident,
            ty,
            given,
            default,
        } in properties
        {
            let mut arms = TokenStream::new();
            for (index, expression) in given {
                let allows = &self.model.variants[*index].allows;
                let pattern = self.pattern(*index);
                let expression = constant(expression);
                arms.extend(quote!(#allows #pattern => #expression,));
            }
            // Even if no variant takes the default, so that rustc checks it.
            if let Some(default) = default.as_ref().map(constant) {
                arms.extend(quote!(_ => #default));
            }
            let doc = format!("The `{}` property of this variant.", ident.unraw());
            code.public(ident, quote!(#[doc = #doc]))
                .const_fn(quote!((&self) -> #ty { match *self { #arms } }));
        }
    }
}

/// In a `const` block, a reference to a temporary is `'static`.
fn constant(expression: &TokenStream) -> TokenStream {
    let mut tokens = expression.clone().into_iter();
    match (tokens.next(), tokens.next()) {
        (Some(TokenTree::Literal(_)), None) => expression.clone(),
        _ => quote!(const { #expression }),
    }
}

/// The doc comment's lines, joined by LF.
pub fn doc_text(lines: &[TokenStream]) -> TokenStream {
    match lines {
        [] => quote!(""),
        [only] => only.clone(),
        [first, rest @ ..] => quote!(__e::concat!(#first #(, "\n", #rest)*)),
    }
}
