//! What a variant carries besides its names: properties and docs.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;

use super::{Code, Emitter, generated};
use crate::model::{Origin, Variant};
use crate::read::DocLine;

impl Emitter<'_> {
    pub(super) fn metadata(&self, code: &mut Code) {
        self.properties(code);
        if self.model.options.docs.is_some() {
            let docs = self.variants.iter().map(|variant| doc_text(variant));
            code.items
                .extend(quote!(const __DOCS: &[&__e::str] = &[#(#docs),*];));
            code.members.extend(self.enumeration.function(
                "doc",
                "The doc comment of this variant, or nothing.",
                quote!((&self) -> &'static __e::str { __DOCS[Self::__enumstr_index(self)] }),
            ));
        }
    }

    fn properties(&self, code: &mut Code) {
        let target = &self.enumeration;
        for property in &self.model.options.properties {
            let name = property.ident.unraw();
            let is_emitted = target
                .namespace
                .is_owned_by(&name.to_string(), Origin::Property);
            let Some(ty) = property.ty.as_ref().filter(|_| is_emitted) else {
                continue;
            };
            let mut arms: Vec<_> = (self.variants.iter())
                .filter_map(|variant| {
                    let mut given = variant.input.options.with.iter();
                    let value = given
                        .find(|with| with.word.unraw() == name)?
                        .argument
                        .as_ref()?;
                    let (pattern, value) = (self.pattern(variant), constant(value));
                    Some(quote!(#pattern => #value))
                })
                .collect();
            match &property.default {
                // Even if no variant takes it, so that rustc checks it.
                Some(default) => {
                    let default = constant(default);
                    arms.push(quote!(_ => #default));
                }
                // `check` has reported the variants without a value.
                None if arms.len() < self.variants.len() => arms.push(quote!(_ => __refused())),
                None => {}
            }
            let doc = format!("The `{name}` property of this variant.");
            let (visibility, method) = (&target.visibility, generated(&property.ident));
            code.members.extend(quote! {
                #[doc = #doc]
                #[inline]
                #visibility const fn #method(&self) -> #ty { match *self { #(#arms,)* } }
            });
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
pub(super) fn doc_text(variant: &Variant) -> TokenStream {
    let lines = variant.input.docs.iter().map(|line| match line {
        DocLine::Text(text) => quote!(#text),
        DocLine::Macro(call) => call.clone(),
    });
    let mut lines = lines.peekable();
    match (lines.next(), lines.peek()) {
        (None, _) => quote!(""),
        (Some(only), None) => only,
        (Some(first), Some(_)) => quote!(__e::concat!(#first #(, "\n", #lines)*)),
    }
}
