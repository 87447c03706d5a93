//! Sorts attributes by who reads them, also inside `cfg_attr`.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::attributes::Meta;
use super::take::take_through_comma;
use crate::tokens::{is_punct, stream, ungroup};

/// All but ours.
pub fn for_rustc(attributes: &[Meta]) -> TokenStream {
    rewrite(attributes, &|meta| {
        (!is_named(meta, "enumstr")).then(|| quote!(#(#meta)*))
    })
}

/// Those that can remove an item.
pub fn conditions(attributes: &[Meta]) -> TokenStream {
    rewrite(attributes, &|meta| {
        is_named(meta, "cfg").then(|| quote!(#(#meta)*))
    })
}

/// rustc applies the conditions, and leaves the others unread inside a helper attribute.
pub fn carried(attributes: &[Meta]) -> TokenStream {
    rewrite(attributes, &|meta| {
        Some(if is_named(meta, "cfg") {
            quote!(#(#meta)*)
        } else {
            quote!(__enumstr(#(#meta)*))
        })
    })
}

fn is_named(meta: &[TokenTree], name: &str) -> bool {
    let is_path = meta.get(1).is_some_and(|next| is_punct(next, ':'));
    matches!(meta, [TokenTree::Ident(word), ..] if word == name) && !is_path
}

type Rule = dyn Fn(&[TokenTree]) -> Option<TokenStream>;

fn rewrite(attributes: &[Meta], rule: &Rule) -> TokenStream {
    let mut rewritten = TokenStream::new();
    for meta in attributes {
        if let Some(meta) = rewrite_one(meta, rule) {
            rewritten.extend(quote!(#[#meta]));
        }
    }
    rewritten
}

fn rewrite_one(meta: &[TokenTree], rule: &Rule) -> Option<TokenStream> {
    let ([name, TokenTree::Group(list)], true) = (meta, is_named(meta, "cfg_attr")) else {
        return rule(meta);
    };
    let list: Vec<_> = list.stream().into_iter().collect();
    let mut parts = list.as_slice();
    let condition = take_through_comma(&mut parts);
    let mut metas = Vec::new();
    while !parts.is_empty() {
        let part = ungroup(stream(take_through_comma(&mut parts)));
        if !part.is_empty() {
            metas.extend(rewrite_one(&part, rule));
        }
    }
    (!metas.is_empty()).then(|| quote!(#name(#(#condition)*, #(#metas),*)))
}
