//! The type that code is emitted for, the enum or its set, and the names of its members.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::bounds;
use super::needs::{Need, WorkList};
use super::spans::{generated, quieted};
use crate::model::{AnyNumberType, Api, DerivedSet, Holder, Item, Model, Shape};

#[derive(Clone)]
pub struct Owner<'a> {
    pub ident: Ident,
    pub api: &'a Api,
    pub needs: &'a WorkList,
    pub visibility: TokenStream,
    /// That of the members that we add.
    pub member_visibility: TokenStream,
    /// The type with its generic arguments.
    pub ty: TokenStream,
    /// The same, as the start of a path.
    pub path: TokenStream,
    /// The generic parameters, without their angle brackets.
    pub parameters: TokenStream,
    /// Those of the `where` clause, each with its comma.
    pub bounds: TokenStream,
    /// Where rustc reports an impl that clashes with one of the user's. For a struct it is the
    /// user's own span, since ours would name the hidden derive.
    pub clash_span: Span,
}

impl<'a> Owner<'a> {
    /// The type that the user declared.
    pub fn declared(model: &'a Model, needs: &'a WorkList) -> Self {
        let generics = &model.declaration.generics;
        let mut owner = Self::new(model, &model.declaration.ident, &model.api, needs);
        if let Shape::AnyNumber(AnyNumberType {
            holder: Holder::Newtype(newtype),
            ..
        }) = &model.shape
        {
            let ty = quieted(&newtype.ty);
            (owner.path, owner.ty) = (quote!(<#ty>), ty);
        }
        if model.shape.extras().is_none() {
            owner.clash_span = model.declaration.ident.span();
        }
        let (parameters, arguments, where_clause) = generics.split_for_impl();
        if let [_, inside @ .., _] = parameters
            .into_token_stream()
            .into_iter()
            .collect::<Vec<_>>()
            .as_slice()
        {
            owner.parameters = quote!(#(#inside)*);
            arguments.to_tokens(&mut owner.ty);
            arguments.as_turbofish().to_tokens(&mut owner.path);
        }
        if let Some(clause) = where_clause {
            let written = clause.predicates.iter();
            owner.bounds = quote!(#(#written,)*);
        }
        // A generic field that copies unknown text needs the traits for that.
        let capture = model.shape.text_capture();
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

    pub fn of_set(model: &Model, set: &'a DerivedSet, needs: &'a WorkList) -> Self {
        Self::new(model, &set.ident, &set.api, needs)
    }

    fn new(model: &Model, ident: &Ident, api: &'a Api, needs: &'a WorkList) -> Self {
        let ident = generated(ident);
        let visibility = &model.declaration.visibility.to_token_stream();
        Self {
            ty: ident.to_token_stream(),
            path: ident.to_token_stream(),
            ident,
            api,
            needs,
            visibility: with_generated_pub(visibility),
            member_visibility: with_generated_pub(api.visibility.as_ref().unwrap_or(visibility)),
            parameters: TokenStream::new(),
            bounds: TokenStream::new(),
            clash_span: Span::call_site(),
        }
    }

    /// The name of a part, which is now sure to be written.
    pub fn need(&self, need: Need) -> Ident {
        self.needs.add(need);
        need.ident(self.api)
    }

    pub fn name(&self, item: Item) -> Ident {
        self.need(Need::Item(item))
    }

    /// `Self`, with the data that the runtime reads.
    pub fn as_derived(&self) -> TokenStream {
        let derived = self.need(Need::Derived);
        quote!(<Self as __e::#derived>)
    }

    /// For code that calls a function of the runtime that converts numbers.
    pub fn need_numbered(&self) {
        if !self.api.has(Item::ImplValue) {
            self.needs.add(Need::Numbered);
        }
    }
}

/// A member's span starts at its `pub`, and lints go by that span.
fn with_generated_pub(visibility: &TokenStream) -> TokenStream {
    let mut tokens = Vec::from_iter(visibility.clone());
    if let Some(TokenTree::Ident(keyword)) = tokens.first_mut() {
        *keyword = generated(keyword);
    }
    TokenStream::from_iter(tokens)
}
