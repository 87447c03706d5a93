//! Collects an enum's mistakes, so that one build reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};

use crate::shared::nearest::nearest;

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn add(&mut self, span: Span, message: impl Display) {
        self.0.push(syn::Error::new(span, message));
    }

    /// The value of `result`, or `None` with its error recorded.
    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn into_tokens(self) -> TokenStream {
        self.0
            .into_iter()
            .map(syn::Error::into_compile_error)
            .collect()
    }
}

/// `` `a`, `b` or `c` ``
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| format!("`{item}`")).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// What to write in place of `typed`: the nearest of the valid words, else all of them.
pub fn suggest(typed: &str, valid: &[impl AsRef<str>]) -> String {
    let valid = valid.iter().map(AsRef::as_ref);
    match nearest(typed, valid.clone()) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("expected {}", one_of(valid)),
    }
}
