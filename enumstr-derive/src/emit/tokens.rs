//! Single tokens.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use crate::model::{Integer, Repr};

/// The same identifier with the macro's span, which keeps lints such as `deprecated` quiet without
/// an `allow` that a user's `forbid` would refuse.
pub fn generated(ident: &Ident) -> Ident {
    let span = Span::call_site();
    // The span also brings our edition, where this word is reserved.
    if ident == "gen" {
        return Ident::new_raw("gen", span);
    }
    let mut ident = ident.clone();
    ident.set_span(span);
    ident
}

pub fn number(number: usize) -> Literal {
    Literal::usize_unsuffixed(number)
}

impl ToTokens for Integer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let name = Ident::new(self.name, Span::call_site());
        tokens.extend(quote!(__e::#name));
    }
}

impl ToTokens for Repr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Primitive(integer) => integer.to_tokens(tokens),
            Self::Alias(path) => path.to_tokens(tokens),
        }
    }
}
