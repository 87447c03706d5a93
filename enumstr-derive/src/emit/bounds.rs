//! The `where` clauses that a generic enum's fields need.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Generics, Lifetime};

use crate::collections::FirstUses;
use crate::model::{Declaration, Displays, Model, PrintedField};
use crate::tokens::{evenly_spaced, has_lifetime, is_punct, mentions_type_or_const, ungroup};

/// For `Display`. Each bound has its comma.
pub fn for_display(declaration: &Declaration, displays: &Displays) -> TokenStream {
    let Declaration {
        ident, generics, ..
    } = declaration;
    let mut bounds = Vec::new();
    for PrintedField { ty, format_trait } in &displays.printed {
        if mentions_type_or_const(ty, generics) && !holds_the_enum(ty, ident, false) {
            let format_trait = format_ident!("{format_trait}");
            bounds.push(Bound::new(ty, &quote!(__e::fmt::#format_trait), generics));
        }
    }
    unambiguous(&bounds)
}

/// For the items that fill fields with their defaults. Each bound has its comma.
pub fn for_defaults(model: &Model) -> TokenStream {
    let generics = &model.declaration.generics;
    if generics.lifetimes().count() == generics.params.len() {
        return TokenStream::new();
    }
    let mut bounds = Vec::new();
    for field in model.listed_fields() {
        bounds.push(Bound::new(&field.ty, &quote!(__e::Default), generics));
    }
    unambiguous(&bounds)
}

/// Whether a type contains the enum itself. A bound on such a type would be circular.
///
/// A path that only ends in the enum's name, as `spi::Error<E>` and `S::Error` do, is another type.
/// One that starts at `crate`, `self` or `super` is the enum, if it is nested in another type.
fn holds_the_enum(ty: &TokenStream, enum_ident: &Ident, mut is_nested: bool) -> bool {
    let tokens = ungroup(ty.clone());
    let mut starts_in_this_crate = false;
    for (at, token) in tokens.iter().enumerate() {
        let continues_a_path = at > 0 && is_punct(&tokens[at - 1], ':');
        match token {
            TokenTree::Ident(word) if !continues_a_path => {
                if word == enum_ident || word == "Self" {
                    return true;
                }
                starts_in_this_crate = ["crate", "$crate", "self", "super"]
                    .iter()
                    .any(|root| word == root);
            }
            TokenTree::Ident(word) if word == enum_ident && starts_in_this_crate && is_nested => {
                return true;
            }
            TokenTree::Group(group) if holds_the_enum(&group.stream(), enum_ident, true) => {
                return true;
            }
            TokenTree::Punct(mark) if mark.as_char() != ':' => {
                is_nested = true;
                starts_in_this_crate = false;
            }
            _ => {}
        }
    }
    false
}

struct Bound {
    written: TokenStream,
    /// The same over all lifetimes.
    general: TokenStream,
}

impl Bound {
    fn new(ty: &TokenStream, path: &TokenStream, generics: &Generics) -> Self {
        let mut fresh = Vec::new();
        let general = with_fresh_lifetimes(ty, generics, &mut fresh);
        Self {
            written: quote!(#ty: #path,),
            general: quote!(for<#(#fresh),*> #general: #path,),
        }
    }
}

/// rustc cannot choose between bounds that differ only in lifetimes. Those become one bound, over
/// all lifetimes.
fn unambiguous(bounds: &[Bound]) -> TokenStream {
    let (mut first_uses, mut ambiguous) = (FirstUses::default(), FirstUses::default());
    for (position, bound) in bounds.iter().enumerate() {
        let first = &bounds[first_uses.add(evenly_spaced(&bound.general), position)];
        if evenly_spaced(&first.written) != evenly_spaced(&bound.written) {
            ambiguous.add(evenly_spaced(&bound.general), position);
        }
    }
    let mut chosen = TokenStream::new();
    for Bound { written, general } in bounds {
        let is_ambiguous = ambiguous.contains(&evenly_spaced(general));
        if is_ambiguous { general } else { written }.to_tokens(&mut chosen);
    }
    chosen
}

/// Gives each use of `'static`, or of a lifetime of the enum, a new name, and adds that to `fresh`.
fn with_fresh_lifetimes(
    ty: &TokenStream,
    generics: &Generics,
    fresh: &mut Vec<Lifetime>,
) -> TokenStream {
    let is_outer = |word: &Ident| word == "static" || has_lifetime(generics, word);
    let mut renamed = Vec::<TokenTree>::new();
    for token in ty.clone() {
        match token {
            TokenTree::Ident(word)
                if is_outer(&word) && renamed.last().is_some_and(|last| is_punct(last, '\'')) =>
            {
                let lifetime = Lifetime::new(&format!("'__any_{}", fresh.len()), Span::call_site());
                renamed.pop();
                renamed.extend(lifetime.to_token_stream());
                fresh.push(lifetime);
            }
            TokenTree::Group(group) => {
                let inside = with_fresh_lifetimes(&group.stream(), generics, fresh);
                renamed.push(Group::new(group.delimiter(), inside).into());
            }
            token => renamed.push(token),
        }
    }
    renamed.into_iter().collect()
}
