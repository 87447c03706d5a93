//! Gives the user's tokens the macro's span, so that lints treat our copies as generated code.

use proc_macro2::{Ident, Span, TokenStream};

use crate::tokens::map_idents;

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

/// The user's tokens, with the macro's span on each identifier. Errors still point at them, and a
/// deprecated item that they name causes no warning.
pub fn quieted(tokens: &TokenStream) -> TokenStream {
    map_idents(tokens, &|word| {
        // `$crate` finds its crate by its span.
        if word == "$crate" {
            return word;
        }
        let mut copy = generated(&word);
        copy.set_span(Span::call_site().located_at(word.span()));
        copy
    })
}
