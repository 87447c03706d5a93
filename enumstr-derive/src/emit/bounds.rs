//! The `where` clauses that a generic enum's fields need.

use std::collections::{HashMap, HashSet};

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Generics, Lifetime};

use crate::model::{Declaration, Displays, Model, PrintedField};
use crate::tokens::{is_punct, mentions_type_or_const, ungroup};

/// For `Display`. Each bound has its comma.
pub fn for_display(declaration: &Declaration, displays: &Displays) -> TokenStream {
    let Declaration {
        ident, generics, ..
    } = declaration;
    let needed = displays.printed.iter().filter(|field| {
        mentions_type_or_const(&field.ty, generics) && !holds_the_enum(&field.ty, ident, false)
    });
    let bounds = needed.map(|PrintedField { ty, format_trait }| {
        let format_trait = format_ident!("{format_trait}");
        (ty, quote!(__e::fmt::#format_trait))
    });
    unambiguous(bounds, generics)
}

/// For the items that fill fields with their defaults. Each bound has its comma.
pub fn for_defaults(model: &Model) -> TokenStream {
    let generics = &model.declaration.generics;
    if generics.lifetimes().count() == generics.params.len() {
        return TokenStream::new();
    }
    unambiguous(
        model
            .listed_fields()
            .map(|field| (&field.ty, quote!(__e::Default))),
        generics,
    )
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

/// rustc cannot choose between bounds that differ only in lifetimes. Those become one bound, over
/// all lifetimes.
fn unambiguous<'a>(
    bounds: impl Iterator<Item = (&'a TokenStream, TokenStream)>,
    generics: &Generics,
) -> TokenStream {
    let bounds: Vec<_> = bounds
        .map(|(ty, path)| {
            let mut fresh = Vec::new();
            let general = with_fresh_lifetimes(ty, generics, &mut fresh);
            (
                quote!(#ty: #path,),
                quote!(for<#(#fresh),*> #general: #path,),
            )
        })
        .collect();
    // White space between tokens depends on what stood next to them.
    let text = |bound: &TokenStream| bound.to_string().replace(' ', "");
    let mut spellings = HashMap::<_, HashSet<_>>::new();
    for (written, general) in &bounds {
        spellings
            .entry(text(general))
            .or_default()
            .insert(text(written));
    }
    let chosen = bounds.into_iter().map(|(written, general)| {
        if spellings[&text(&general)].len() > 1 {
            general
        } else {
            written
        }
    });
    chosen.collect()
}

/// Gives each use of `'static`, or of a lifetime of the enum, a new name, and adds that to `fresh`.
fn with_fresh_lifetimes(
    ty: &TokenStream,
    generics: &Generics,
    fresh: &mut Vec<Lifetime>,
) -> TokenStream {
    let is_outer = |word: &Ident| {
        word == "static" || generics.lifetimes().any(|own| own.lifetime.ident == *word)
    };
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
