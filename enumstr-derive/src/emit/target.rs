//! The type that items are emitted for: the enum, or its set.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};

use super::{Code, generated};
use crate::model::{Model, Namespace, Origin, Role, Set};

pub struct Target<'a> {
    pub ident: Ident,
    pub namespace: &'a Namespace,
    pub visibility: TokenStream,
    /// The type with its generic arguments.
    pub ty: TokenStream,
    /// The generic parameters, without their angle brackets.
    parameters: TokenStream,
    where_clause: TokenStream,
}

impl<'a> Target<'a> {
    pub fn of_enum(model: &'a Model) -> Self {
        let mut target = Self::new(model, &model.ident, &model.namespace);
        let (parameters, arguments, where_clause) = model.generics.split_for_impl();
        let parameters: Vec<_> = parameters.into_token_stream().into_iter().collect();
        if let [_, inside @ .., _] = parameters.as_slice() {
            target.parameters = quote!(#(#inside)*);
            arguments.to_tokens(&mut target.ty);
        }

        let mut bounds: Vec<_> = where_clause
            .iter()
            .flat_map(|clause| &clause.predicates)
            .map(ToTokens::to_token_stream)
            .collect();
        if model.generics.type_params().next().is_some() {
            let texts = model
                .with_role(Role::Other)
                .flat_map(|other| other.input.only_field());
            bounds.extend(texts.map(|field| &field.ty).map(
                |ty| quote!(#ty: for<'__text> __e::From<&'__text __e::str> + __e::AsRef<__e::str>),
            ));
        }
        if !bounds.is_empty() {
            target.where_clause = quote!(where #(#bounds),*);
        }
        target
    }

    pub fn of_set(model: &Model, set: &'a Set) -> Self {
        Self::new(model, &set.ident, &set.namespace)
    }

    fn new(model: &Model, ident: &Ident, namespace: &'a Namespace) -> Self {
        let ident = generated(ident);
        let visibility = model.visibility.to_token_stream().into_iter();
        Self {
            ty: ident.to_token_stream(),
            ident,
            namespace,
            visibility: visibility.map(with_generated_pub).collect(),
            parameters: TokenStream::new(),
            where_clause: TokenStream::new(),
        }
    }

    /// How to name an item with a fixed name.
    ///
    /// One that is left out stays as a private item under another name, for the rest to call.
    pub fn item(&self, name: &str) -> Ident {
        if self.namespace.is_owned_by(name, Origin::Fixed) {
            Ident::new(name, Span::call_site())
        } else {
            format_ident!("__enumstr_{name}")
        }
    }

    /// A `const fn`. `rest` starts at its parameters.
    pub fn function(&self, name: &str, doc: &str, rest: TokenStream) -> TokenStream {
        self.member(name, doc, quote!(#[inline]), quote!(const fn), rest)
    }

    /// A `const fn` that is short, though too long for the optimiser to inline by itself.
    pub fn inlined_function(&self, name: &str, doc: &str, rest: TokenStream) -> TokenStream {
        self.member(name, doc, quote!(#[inline(always)]), quote!(const fn), rest)
    }

    pub fn runtime_function(&self, name: &str, doc: &str, rest: TokenStream) -> TokenStream {
        self.member(name, doc, quote!(#[inline]), quote!(fn), rest)
    }

    /// `rest` starts at the colon.
    pub fn constant(&self, name: &str, doc: &str, rest: TokenStream) -> TokenStream {
        self.member(name, doc, TokenStream::new(), quote!(const), rest)
    }

    fn member(
        &self,
        name: &str,
        doc: &str,
        mut tokens: TokenStream,
        keywords: TokenStream,
        rest: TokenStream,
    ) -> TokenStream {
        if self.namespace.is_owned_by(name, Origin::Fixed) {
            let visibility = &self.visibility;
            tokens.extend(quote!(#[doc = #doc] #visibility));
        }
        tokens.extend([keywords, self.item(name).into_token_stream(), rest]);
        tokens
    }

    pub fn implement(&self, name: TokenStream, body: TokenStream) -> TokenStream {
        self.implement_with(TokenStream::new(), name, body)
    }

    /// `lifetime` is one more parameter of the `impl`, with its comma.
    pub fn implement_with(
        &self,
        lifetime: TokenStream,
        name: TokenStream,
        body: TokenStream,
    ) -> TokenStream {
        let Self {
            ty,
            parameters,
            where_clause,
            ..
        } = self;
        quote! {
            #[automatically_derived]
            impl<#lifetime #parameters> #name for #ty #where_clause { #body }
        }
    }

    /// One of the traits in `core::fmt`. `body` writes to `__f`.
    pub fn format(&self, name: TokenStream, body: TokenStream) -> TokenStream {
        self.implement(
            quote!(__e::fmt::#name),
            quote!(#[inline] fn fmt(&self, __f: &mut __e::Formatter<'_>) -> __e::fmt::Result { #body }),
        )
    }

    pub fn finish(&self, Code { members, items }: Code) -> TokenStream {
        let Self {
            ty,
            parameters,
            where_clause,
            ..
        } = self;
        quote! {
            impl<#parameters> #ty #where_clause { #members }
            #items
        }
    }
}

/// An item's span starts at its `pub`, and lints go by that span.
fn with_generated_pub(token: TokenTree) -> TokenTree {
    match token {
        TokenTree::Ident(keyword) => generated(&keyword).into(),
        token => token,
    }
}
