//! Collects an enum's mistakes, so that one build reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;

use crate::shared::nearest::nearest;

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn add(&mut self, span: Span, message: impl Display) {
        self.0.push(syn::Error::new(span, message));
    }

    /// Reports a mistake, and returns `None` for the caller to pass on.
    pub fn refuse<T>(&mut self, span: Span, message: impl Display) -> Option<T> {
        self.add(span, message);
        None
    }

    /// The value of `result`, or `None` with its error recorded.
    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn into_tokens(self) -> TokenStream {
        self.0
            .into_iter()
            .map(syn::Error::into_compile_error)
            .collect()
    }

    /// The errors inside the function that [`Self::stand_in`] calls, or nothing.
    pub fn into_function(self) -> TokenStream {
        let errors = self.into_tokens();
        if errors.is_empty() {
            errors
        } else {
            quote!(const fn __refused() -> ! { #errors })
        }
    }

    /// Stands for an expression that a reported mistake leaves unwritten. rustc drops a `const`
    /// that holds it, without another error.
    pub fn stand_in() -> TokenStream {
        quote!(__refused())
    }

    pub fn is_stand_in(expression: &TokenStream) -> bool {
        matches!(expression.clone().into_iter().next(), Some(TokenTree::Ident(word)) if word == "__refused")
    }
}

/// `` `a`, `b` or `c` ``
pub fn one_of<T: Display>(words: impl IntoIterator<Item = T>) -> String {
    let words: Vec<_> = words.into_iter().map(|word| format!("`{word}`")).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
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
