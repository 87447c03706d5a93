//! Sorts attributes by who reads them, also inside `cfg_attr`.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::attributes::Meta;
use crate::tokens::{is_punct, ungroup};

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
    let metas = attributes.iter().filter_map(|meta| rewrite_one(meta, rule));
    quote!(#(#[#metas])*)
}

fn rewrite_one(meta: &[TokenTree], rule: &Rule) -> Option<TokenStream> {
    let ([name, TokenTree::Group(list)], true) = (meta, is_named(meta, "cfg_attr")) else {
        return rule(meta);
    };
    let list: Vec<_> = list.stream().into_iter().collect();
    let mut parts = list.split(|token| is_punct(token, ','));
    let condition = parts.next()?;
    let parts = parts.filter(|part| !part.is_empty());
    let metas: Vec<_> = parts
        .filter_map(|part| rewrite_one(&ungroup(quote!(#(#part)*)), rule))
        .collect();
    (!metas.is_empty()).then(|| quote!(#name(#(#condition)*, #(#metas),*)))
}
