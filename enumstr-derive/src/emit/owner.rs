//! The type that code is emitted for, the enum or its set, and the names of its members.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};

use super::bounds;
use super::spans::{generated, quieted};
use crate::model::{Api, DerivedSet, Item, Model, Shape};

#[derive(Clone)]
pub struct Owner<'a> {
    pub ident: Ident,
    pub api: &'a Api,
    pub visibility: TokenStream,
    /// That of the members that we add.
    pub member_visibility: TokenStream,
    /// The type with its generic arguments.
    pub ty: TokenStream,
    /// The generic parameters, without their angle brackets.
    pub parameters: TokenStream,
    /// Those of the `where` clause, each with its comma.
    pub bounds: TokenStream,
    /// Where rustc reports an impl that clashes with one of the user's.
    pub clash_span: Span,
}

impl<'a> Owner<'a> {
    /// The type that the user declared.
    pub fn declared(model: &'a Model) -> Self {
        let generics = &model.declaration.generics;
        let mut owner = Self::new(model, &model.declaration.ident, &model.api);
        let capture = match &model.shape {
            Shape::Text(text_enum) => text_enum.capture(),
            Shape::Constants(newtype) => {
                owner.ty = quieted(&newtype.ty);
                None
            }
            Shape::Enum(_) | Shape::Flags(_) => None,
        };
        let (parameters, arguments, where_clause) = generics.split_for_impl();
        if let [_, inside @ .., _] = parameters
            .into_token_stream()
            .into_iter()
            .collect::<Vec<_>>()
            .as_slice()
        {
            owner.parameters = quote!(#(#inside)*);
            arguments.to_tokens(&mut owner.ty);
        }
        let written = where_clause.iter().flat_map(|clause| &clause.predicates);
        owner.bounds = quote!(#(#written,)*);
        // With our span, the error would name the hidden derive behind these two forms.
        if let Shape::Flags(_) | Shape::Constants(_) = model.shape {
            owner.clash_span = model.declaration.ident.span();
        }
        // A generic field that copies unknown text needs the traits for that.
        let copying = capture.filter(|capture| capture.lifetime.is_none() && !capture.is_cow);
        if let (Some(capture), Some(_)) = (copying, generics.type_params().next()) {
            let ty = &capture.ty;
            owner.bounds.extend(
                quote!(#ty: for<'__text> __e::From<&'__text __e::str> + __e::AsRef<__e::str>,),
            );
        }
        owner
    }

    /// The enum, for the items that make variants.
    pub fn that_parses(&self, model: &Model) -> Self {
        let mut owner = self.clone();
        owner.bounds.extend(bounds::for_defaults(model));
        owner
    }

    pub fn of_set(model: &Model, set: &'a DerivedSet) -> Self {
        Self::new(model, &set.ident, &set.api)
    }

    fn new(model: &Model, ident: &Ident, api: &'a Api) -> Self {
        let ident = generated(ident);
        let visibility = &model.declaration.visibility.to_token_stream();
        Self {
            ty: ident.to_token_stream(),
            ident,
            api,
            visibility: with_generated_pub(visibility),
            member_visibility: with_generated_pub(api.visibility.as_ref().unwrap_or(visibility)),
            parameters: TokenStream::new(),
            bounds: TokenStream::new(),
            clash_span: Span::call_site(),
        }
    }

    /// An item that is left out stays as a private one under another name, if the rest calls it.
    pub fn name(&self, item: Item) -> Ident {
        if self.api.has(item) {
            Ident::new(item.word(), Span::call_site())
        } else {
            format_ident!("__without_{}", item.word())
        }
    }
}

/// A member's span starts at its `pub`, and lints go by that span.
fn with_generated_pub(visibility: &TokenStream) -> TokenStream {
    let respan = |token| match token {
        TokenTree::Ident(keyword) => generated(&keyword).into(),
        token => token,
    };
    visibility.clone().into_iter().map(respan).collect()
}
