//! Writes every member and every impl.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::needs::Need;
use super::owner::Owner;
use super::spans::{generated, quieted};
use super::symbols::Helper;
use crate::model::Item;

const NOT_CONST_IN_BITFLAGS: &[Item] = &[
    Item::FromName,
    Item::Insert,
    Item::Remove,
    Item::Toggle,
    Item::Set,
];

pub struct Code<'a> {
    pub owner: &'a Owner<'a>,
    /// In the inherent `impl`.
    members: TokenStream,
    /// Outside it.
    items: TokenStream,
}

/// A member that is written once its kind is given.
#[must_use]
pub struct Member<'a> {
    members: &'a mut TokenStream,
    may_be_const: bool,
    attributes: TokenStream,
    visibility: Option<&'a TokenStream>,
    name: TokenStream,
}

/// An impl that is written once its body is given.
#[must_use]
pub struct Impl<'a> {
    items: &'a mut TokenStream,
    attributes: TokenStream,
    span: Span,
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
            items: TokenStream::new(),
        }
    }

    pub fn item(&mut self, item: Item, doc: &str) -> Member<'_> {
        let owner = self.owner;
        if !owner.api.has(item) {
            return self.private(Need::Item(item));
        }
        let member = self.public(&Need::Item(item).ident(owner.api), quote!(#[doc = #doc]));
        if !owner.api.of_bitflags.contains(&item) {
            return member;
        }
        // `const` is a promise too, so under `only` a type makes none that bitflags does not.
        let may_be_const = !owner.api.is_chosen || !NOT_CONST_IN_BITFLAGS.contains(&item);
        Member {
            visibility: Some(&owner.visibility),
            may_be_const,
            ..member
        }
    }

    /// A member that we add to the API of the type.
    pub fn public(&mut self, ident: &Ident, docs: TokenStream) -> Member<'_> {
        let visibility = Some(&self.owner.member_visibility);
        Member {
            attributes: docs,
            visibility,
            ..self.member(generated(ident).into_token_stream())
        }
    }

    /// A member that the user declared. Its span leads back to their identifier.
    pub fn declared(&mut self, ident: &Ident, is_public: bool) -> Member<'_> {
        Member {
            visibility: is_public.then_some(&self.owner.visibility),
            ..self.member(quieted(&ident.to_token_stream()))
        }
    }

    pub fn private(&mut self, need: Need) -> Member<'_> {
        self.member(need.ident(self.owner.api).into_token_stream())
    }

    pub fn helper(&mut self, helper: Helper) -> Member<'_> {
        self.member(helper.into_token_stream())
    }

    fn member(&mut self, name: TokenStream) -> Member<'_> {
        Member {
            members: &mut self.members,
            may_be_const: true,
            attributes: TokenStream::new(),
            visibility: None,
            name,
        }
    }

    /// An impl that the user cannot leave out.
    pub fn implement(&mut self, path: TokenStream) -> Impl<'_> {
        Impl {
            items: &mut self.items,
            attributes: TokenStream::new(),
            span: Span::call_site(),
            path,
            ty: self.owner.ty.clone(),
            parameters: self.owner.parameters.clone(),
            bounds: self.owner.bounds.clone(),
        }
    }

    /// An impl of a trait that is no API, which rustdoc must not show.
    pub fn implement_hidden(&mut self, path: TokenStream) -> Impl<'_> {
        Impl {
            attributes: quote!(#[doc(hidden)]),
            ..self.implement(path)
        }
    }

    /// An impl that may clash with one of the user's, who can then leave it out.
    pub fn implement_item(&mut self, path: TokenStream) -> Impl<'_> {
        Impl {
            span: self.owner.clash_span,
            ..self.implement(path)
        }
    }

    /// Adds an import, a check or a macro call.
    pub fn add(&mut self, tokens: TokenStream) {
        self.items.extend(tokens);
    }

    /// Adds a constant outside the `impl`. `rest` starts at its colon.
    pub fn define(&mut self, need: Need, rest: TokenStream) {
        let ident = need.ident(self.owner.api);
        self.add(quote!(const #ident #rest));
    }

    pub fn finish(self) -> TokenStream {
        let Self {
            owner,
            members,
            items,
        } = self;
        if members.is_empty() {
            return items;
        }
        let (parameters, ty, bounds) = (&owner.parameters, &owner.ty, &owner.bounds);
        quote!(impl<#parameters> #ty where #bounds { #members } #items)
    }
}

/// `rest` starts at a function's parameters, or at a constant's colon.
impl Member<'_> {
    pub fn with(mut self, attributes: &TokenStream) -> Self {
        attributes.to_tokens(&mut self.attributes);
        self
    }

    pub fn const_fn(self, rest: TokenStream) {
        if !self.may_be_const {
            return self.runtime_fn(rest);
        }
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
        let Self {
            attributes,
            visibility,
            name,
            ..
        } = &self;
        let member = quote!(#attributes #inline #visibility #keywords #name #rest);
        self.members.extend(member);
    }
}

impl Impl<'_> {
    /// For another type than the owner.
    pub fn on(self, ty: &dyn ToTokens) -> Self {
        Self {
            ty: ty.to_token_stream(),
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
            attributes,
            path,
            ty,
            parameters,
            bounds,
            ..
        } = self;
        let block =
            quote_spanned!(self.span=> impl<#parameters> #path for #ty where #bounds { #body });
        self.items
            .extend(quote!(#attributes #[automatically_derived] #block));
    }

    /// For a trait of `core::fmt`. `body` writes to `__f`.
    pub fn fmt(self, body: TokenStream) {
        self.body(quote!(#[inline] fn fmt(&self, __f: &mut __e::Formatter<'_>) -> __e::fmt::Result { #body }));
    }
}
