//! Collects an enum's mistakes, so that one build reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;

use crate::shared::nearest::nearest;

#[derive(Default)]
pub struct Errors(Vec<TokenStream>);

impl Errors {
    pub fn add(&mut self, span: Span, message: impl Display) {
        self.0
            .push(syn::Error::new(span, message).into_compile_error());
    }

    /// Reports a mistake, and returns `None` for the caller to pass on.
    pub fn refuse<T>(&mut self, span: Span, message: impl Display) -> Option<T> {
        self.add(span, message);
        None
    }

    /// The value of `result`, or `None` with its error recorded.
    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error) => self.0.push(error.into_compile_error()),
        }
        None
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn into_tokens(self) -> TokenStream {
        let errors = self.0;
        quote!(#(#errors)*)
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
pub fn one_of(words: &[String]) -> String {
    let mut list = String::new();
    for (position, word) in words.iter().enumerate() {
        let joint = match position {
            0 => "",
            _ if position + 1 == words.len() => " or ",
            _ => ", ",
        };
        list += &format!("{joint}`{word}`");
    }
    list
}

pub fn nearest_word<'a>(typed: &str, valid: &'a [String]) -> Option<&'a str> {
    nearest(typed, valid.iter().map(String::as_str))
}

/// What to write in place of `typed`: the nearest of the valid words, else all of them.
pub fn suggest(typed: &str, valid: &[String]) -> String {
    match nearest_word(typed, valid) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("expected {}", one_of(valid)),
    }
}
