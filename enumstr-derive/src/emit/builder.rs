//! Writes every member and every impl.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::owner::Owner;
use super::spans::{generated, quieted};
use super::symbols::Helper;
use crate::model::Item;

pub struct Code<'a> {
    pub owner: &'a Owner<'a>,
    /// In the inherent `impl`.
    members: TokenStream,
    /// Beside it.
    beside: TokenStream,
}

/// A member that is written once its kind is given.
#[must_use]
pub struct Member<'a> {
    members: &'a mut TokenStream,
    attributes: TokenStream,
    visibility: Option<&'a TokenStream>,
    name: TokenStream,
}

/// An impl that is written once its body is given.
#[must_use]
pub struct Impl<'a> {
    /// `None` if it is left out.
    beside: Option<&'a mut TokenStream>,
    path: TokenStream,
    ty: TokenStream,
    parameters: TokenStream,
    bounds: TokenStream,
}

impl<'a> Code<'a> {
    pub fn new(owner: &'a Owner<'a>) -> Self {
        Self {
            owner,
            members: TokenStream::new(),
            beside: TokenStream::new(),
        }
    }

    pub fn item(&mut self, item: Item, doc: &str) -> Member<'_> {
        let name = self.owner.name(item);
        if self.owner.api.has(item) {
            self.public(&name, quote!(#[doc = #doc]))
        } else {
            self.private(name)
        }
    }

    /// A member that the user named.
    pub fn public(&mut self, ident: &Ident, docs: TokenStream) -> Member<'_> {
        let visibility = Some(&self.owner.visibility);
        Member {
            attributes: docs,
            visibility,
            ..self.private(generated(ident))
        }
    }

    /// A member that the user declared. Its span leads back to their identifier.
    pub fn declared(&mut self, ident: &Ident, is_public: bool) -> Member<'_> {
        Member {
            visibility: is_public.then_some(&self.owner.visibility),
            ..self.private(quieted(&ident.to_token_stream()))
        }
    }

    pub fn helper(&mut self, helper: Helper) -> Member<'_> {
        self.private(helper)
    }

    fn private(&mut self, name: impl ToTokens) -> Member<'_> {
        Member {
            members: &mut self.members,
            attributes: TokenStream::new(),
            visibility: None,
            name: name.into_token_stream(),
        }
    }

    /// An impl that the user cannot leave out.
    pub fn implement(&mut self, path: TokenStream) -> Impl<'_> {
        let Owner {
            ty,
            parameters,
            bounds,
            ..
        } = self.owner;
        Impl {
            beside: Some(&mut self.beside),
            path,
            ty: ty.clone(),
            parameters: parameters.clone(),
            bounds: bounds.clone(),
        }
    }

    pub fn implement_item(&mut self, item: Item, path: TokenStream) -> Impl<'_> {
        let is_kept = self.owner.api.has(item);
        let mut block = self.implement(path);
        block.beside.take_if(|_| !is_kept);
        block
    }

    /// Adds a constant, an import or a macro call.
    pub fn beside(&mut self, tokens: TokenStream) {
        self.beside.extend(tokens);
    }

    pub fn finish(self) -> TokenStream {
        let Self {
            owner,
            members,
            beside,
        } = self;
        let Owner {
            ty,
            parameters,
            bounds,
            ..
        } = owner;
        if members.is_empty() {
            return beside;
        }
        quote!(impl<#parameters> #ty where #bounds { #members } #beside)
    }
}

/// `rest` starts at a function's parameters, or at a constant's colon.
impl Member<'_> {
    pub fn with(mut self, attributes: impl ToTokens) -> Self {
        attributes.to_tokens(&mut self.attributes);
        self
    }

    pub fn const_fn(self, rest: TokenStream) {
        self.write(quote!(#[inline]), quote!(const fn), rest);
    }

    /// A `const fn` that is short, though too long for the optimiser to inline by itself.
    pub fn inlined_const_fn(self, rest: TokenStream) {
        self.write(quote!(#[inline(always)]), quote!(const fn), rest);
    }

    pub fn outlined_const_fn(self, rest: TokenStream) {
        self.write(quote!(#[inline(never)]), quote!(const fn), rest);
    }

    pub fn runtime_fn(self, rest: TokenStream) {
        self.write(quote!(#[inline]), quote!(fn), rest);
    }

    pub fn function(self, is_const: bool, rest: TokenStream) {
        if is_const {
            self.const_fn(rest)
        } else {
            self.runtime_fn(rest)
        }
    }

    pub fn constant(self, rest: TokenStream) {
        self.write(TokenStream::new(), quote!(const), rest);
    }

    fn write(self, inline: TokenStream, keywords: TokenStream, rest: TokenStream) {
        let visibility = self.visibility.cloned().unwrap_or_default();
        self.members.extend([
            self.attributes,
            inline,
            visibility,
            keywords,
            self.name,
            rest,
        ]);
    }
}

impl Impl<'_> {
    /// For another type than the owner.
    pub fn on(self, ty: impl ToTokens) -> Self {
        Self {
            ty: ty.into_token_stream(),
            ..self
        }
    }

    pub fn with_lifetime(self, lifetime: TokenStream) -> Self {
        let parameters = &self.parameters;
        Self {
            parameters: quote!(#lifetime, #parameters),
            ..self
        }
    }

    /// Each bound has its comma.
    pub fn with_bounds(mut self, bounds: TokenStream) -> Self {
        self.bounds.extend(bounds);
        self
    }

    pub fn body(self, body: TokenStream) {
        let Self {
            path,
            ty,
            parameters,
            bounds,
            ..
        } = self;
        if let Some(beside) = self.beside {
            beside.extend(quote!(#[automatically_derived] impl<#parameters> #path for #ty where #bounds { #body }));
        }
    }

    /// For a trait of `core::fmt`. `body` writes to `__f`.
    pub fn fmt(self, body: TokenStream) {
        self.body(quote!(#[inline] fn fmt(&self, __f: &mut __e::Formatter<'_>) -> __e::fmt::Result { #body }));
    }
}
