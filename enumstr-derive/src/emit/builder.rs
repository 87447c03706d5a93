//! Writes every member and every impl.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::block::{Block, Part};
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
    members: Vec<Part>,
    /// Outside it.
    items: Vec<Part>,
}

/// A member that is written once its kind is given.
#[must_use]
pub struct Member<'a> {
    members: &'a mut Vec<Part>,
    only_for: Option<Vec<String>>,
    may_be_const: bool,
    attributes: TokenStream,
    visibility: Option<&'a TokenStream>,
    name: TokenStream,
}

/// An impl that is written once its body is given.
#[must_use]
pub struct Impl<'a> {
    /// `None` if it is left out.
    items: Option<&'a mut Vec<Part>>,
    only_for: Option<Vec<String>>,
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
            members: Vec::new(),
            items: Vec::new(),
        }
    }

    pub fn item(&mut self, item: Item, doc: &str) -> Member<'_> {
        let owner = self.owner;
        let name = owner.name(item);
        if !owner.api.has(item) {
            return self.private(name);
        }
        let member = self.public(&name, quote!(#[doc = #doc]));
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
            ..self.member(generated(ident))
        }
    }

    /// A member that the user declared. Its span leads back to their identifier.
    pub fn declared(&mut self, ident: &Ident, is_public: bool) -> Member<'_> {
        Member {
            visibility: is_public.then_some(&self.owner.visibility),
            ..self.member(quieted(&ident.to_token_stream()))
        }
    }

    pub fn helper(&mut self, helper: Helper) -> Member<'_> {
        self.private(helper)
    }

    fn private(&mut self, name: impl ToTokens) -> Member<'_> {
        let only_for = self.word(&name);
        Member {
            only_for,
            ..self.member(name)
        }
    }

    /// A type that leaves nothing out needs all its parts, so it skips the cost of naming them.
    fn word(&self, name: &impl ToTokens) -> Option<Vec<String>> {
        self.owner
            .api
            .leaves_out_any
            .then(|| vec![name.to_token_stream().to_string()])
    }

    fn member(&mut self, name: impl ToTokens) -> Member<'_> {
        Member {
            members: &mut self.members,
            only_for: None,
            may_be_const: true,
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
            items: Some(&mut self.items),
            only_for: None,
            attributes: TokenStream::new(),
            span: Span::call_site(),
            path,
            ty: ty.clone(),
            parameters: parameters.clone(),
            bounds: bounds.clone(),
        }
    }

    /// An impl of a trait that is no API, which rustdoc must not show.
    pub fn implement_hidden(&mut self, path: TokenStream) -> Impl<'_> {
        Impl {
            attributes: quote!(#[doc(hidden)]),
            ..self.implement(path)
        }
    }

    pub fn implement_item(&mut self, item: Item, path: TokenStream) -> Impl<'_> {
        let is_kept = self.owner.api.has(item);
        let mut block = Impl {
            span: self.owner.clash_span,
            ..self.implement(path)
        };
        block.items.take_if(|_| !is_kept);
        block
    }

    /// Adds an import, a check or a macro call.
    pub fn add(&mut self, tokens: TokenStream) {
        self.items.push(Part {
            tokens,
            only_for: None,
        });
    }

    /// Adds the constant `name`, for other parts to use.
    pub fn define(&mut self, name: impl ToTokens, tokens: TokenStream) {
        let only_for = self.word(&name);
        self.items.push(Part { tokens, only_for });
    }

    pub fn into_block(self) -> Block {
        let Owner {
            ty,
            parameters,
            bounds,
            ..
        } = self.owner;
        Block {
            header: quote!(impl<#parameters> #ty where #bounds),
            members: self.members,
            items: self.items,
        }
    }

    /// All of the code, needed or not.
    pub fn finish(self) -> TokenStream {
        self.into_block().into_tokens()
    }
}

/// `rest` starts at a function's parameters, or at a constant's colon.
impl Member<'_> {
    pub fn with(mut self, attributes: impl ToTokens) -> Self {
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
        let visibility = self.visibility.cloned().unwrap_or_default();
        let tokens = [
            self.attributes,
            inline,
            visibility,
            keywords,
            self.name,
            rest,
        ];
        self.members.push(Part {
            tokens: tokens.into_iter().collect(),
            only_for: self.only_for,
        });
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

    /// It is needed only by code that holds one of these words.
    pub fn only_for(self, words: &[&str]) -> Self {
        Self {
            only_for: Some(words.iter().map(|&word| word.into()).collect()),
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
        if let Some(items) = self.items {
            let block =
                quote_spanned!(self.span=> impl<#parameters> #path for #ty where #bounds { #body });
            let tokens = quote!(#attributes #[automatically_derived] #block);
            items.push(Part {
                tokens,
                only_for: self.only_for,
            });
        }
    }

    /// For a trait of `core::fmt`. `body` writes to `__f`.
    pub fn fmt(self, body: TokenStream) {
        self.body(quote!(#[inline] fn fmt(&self, __f: &mut __e::Formatter<'_>) -> __e::fmt::Result { #body }));
    }
}
