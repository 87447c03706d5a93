//! A string that the user wrote.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::LitStr;
use syn::parse::Parse;

/// A string, and the token that it came from.
#[derive(Clone)]
pub struct Text {
    pub text: String,
    pub span: Span,
}

impl Parse for Text {
    fn parse(input: syn::parse::ParseStream) -> syn::Result<Self> {
        let literal: LitStr = input.parse()?;
        if !literal.suffix().is_empty() {
            return Err(syn::Error::new(literal.span(), "unexpected suffix"));
        }
        Ok(Self {
            text: literal.value(),
            span: literal.span(),
        })
    }
}

impl ToTokens for Text {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        LitStr::new(&self.text, self.span).to_tokens(tokens);
    }
}
