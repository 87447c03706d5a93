//! What `set_attr` and `kind_attr` put on a declaration.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use crate::syntax::Keyed;

pub struct AddedAttributes {
    pub docs: TokenStream,
    pub others: TokenStream,
}

impl AddedAttributes {
    /// A `doc = ...` among them replaces the docs that are carried over.
    pub fn new(written: &[Keyed<Vec<TokenTree>>], carried_docs: &TokenStream) -> Self {
        let mut docs = TokenStream::new();
        let mut others = TokenStream::new();
        for Keyed { argument, .. } in written {
            let is_doc = matches!(&argument[..], [TokenTree::Ident(name), TokenTree::Punct(_), ..] if name == "doc");
            let list = if is_doc { &mut docs } else { &mut others };
            list.extend(quote!(#[#(#argument)*]));
        }
        if docs.is_empty() {
            docs.clone_from(carried_docs);
        }
        Self { docs, others }
    }
}
