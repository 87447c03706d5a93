//! Single tokens.

use proc_macro2::{Group, Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use crate::model::{Integer, Repr, Storage};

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

/// The user's tokens, with the macro's span on each identifier. Errors still point at them, and a
/// deprecated item that they name causes no warning.
pub fn quieted(tokens: &TokenStream) -> TokenStream {
    let quiet = |token| match token {
        // `$crate` finds its crate by its span.
        TokenTree::Ident(word) if word != "$crate" => {
            let mut copy = generated(&word);
            copy.set_span(Span::call_site().located_at(word.span()));
            TokenTree::from(copy)
        }
        TokenTree::Group(group) => {
            let mut copy = Group::new(group.delimiter(), quieted(&group.stream()));
            copy.set_span(group.span());
            copy.into()
        }
        token => token,
    };
    tokens.clone().into_iter().map(quiet).collect()
}

impl Storage {
    /// The integer inside a value of the type.
    pub fn number_in(&self, value: impl ToTokens) -> TokenStream {
        match self {
            Self::Member(member) => quote!(#value.#member),
            Self::Wrapped => quote!(#value.0.0),
        }
    }

    /// The `Self` around an integer.
    pub fn around(&self, number: impl ToTokens) -> TokenStream {
        match self {
            Self::Member(member) => quote!(Self { #member: #number }),
            Self::Wrapped => quote!(Self(__e::FlagBits(#number, __e::PhantomData))),
        }
    }
}
