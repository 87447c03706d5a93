//! What all parts of the emitter share, and how they name a variant.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::builder::Code;
use super::needs::{Need, WorkList};
use super::owner::Owner;
use super::spans::generated;
use crate::lookup::Lookups;
use crate::model::{Capture, Constant, Field, Index, Model, Shape};

pub struct Emitter<'a> {
    pub model: &'a Model,
    pub lookups: &'a Lookups,
    pub declared: Owner<'a>,
    /// Plain parameter names read better in rustdoc, but must hide any constant of the same name.
    /// That could break the generics and the field types of an enum without numbers.
    pub has_plain_parameters: bool,
}

impl<'a> Emitter<'a> {
    pub fn new(model: &'a Model, lookups: &'a Lookups, needs: &'a WorkList) -> Self {
        Self {
            model,
            lookups,
            declared: Owner::declared(model, needs),
            has_plain_parameters: !matches!(model.shape, Shape::Text(_)),
        }
    }

    pub fn need(&self, need: Need) -> Ident {
        self.declared.need(need)
    }

    /// `Enum::Variant`. rustc resolves that by a hash, and `Self::Variant` by a linear search.
    pub fn path(&self, index: Index) -> TokenStream {
        let ty = &self.declared.ident;
        let variant = generated(&self.model.variants[index].ident);
        quote!(#ty::#variant)
    }

    pub fn pattern(&self, index: Index) -> TokenStream {
        let path = self.path(index);
        if self.model.variants[index].is_unit {
            path
        } else {
            quote!(#path { .. })
        }
    }

    /// The expression for a variant that text or a number converts to.
    pub fn construct(&self, index: Index) -> TokenStream {
        let path = self.path(index);
        let variant = &self.model.variants[index];
        if variant.is_unit {
            return path;
        }
        // A type without `Default` is reported at the field.
        let fields = variant.fields.iter().map(|Field { member, ty }| {
            let span = Span::call_site().located_at(ty.span());
            quote_spanned!(span=> #member: __e::Default::default())
        });
        quote!(#path { #(#fields),* })
    }

    pub fn listed(&self) -> Vec<TokenStream> {
        self.model
            .listed_indices()
            .map(|index| self.construct(index))
            .collect()
    }

    /// The variant around `field`, as a pattern or an expression.
    pub fn capturing(&self, capture: &Capture, field: &TokenStream) -> TokenStream {
        let path = self.path(capture.index);
        let member = &capture.member;
        quote!(#path { #member: #field })
    }

    /// The constants of the enum or of its set, given the expression for a variant's.
    pub fn constants(&self, code: &mut Code, expression: &dyn Fn(Index) -> TokenStream) {
        for Constant {
            ident,
            index,
            is_alias,
        } in &code.owner.api.constants
        {
            let variant = &self.model.variants[*index];
            let doc = if *is_alias {
                format!("Another name for `{}`.", variant.ident)
            } else {
                format!(
                    "The bits of `{}::{}`.",
                    self.model.declaration.ident.unraw(),
                    ident.unraw()
                )
            };
            let mut docs = quote!(#[doc = #doc]);
            if !is_alias {
                if !variant.doc_comment.is_empty() {
                    docs.clone_from(&variant.doc_comment);
                }
                docs.extend(variant.doc_options.clone());
            }
            let expression = expression(*index);
            code.public(ident, docs)
                .with(&variant.deprecated)
                .constant(quote!(: Self = #expression;));
        }
    }
}
