//! The pipeline: syntax, resolve, lookup, emit.

use proc_macro2::TokenStream;

use crate::errors::Errors;
use crate::lookup::Lookups;
use crate::syntax::{self, Input};
use crate::{emit, resolve};

pub fn expand(declaration: TokenStream) -> TokenStream {
    run(syntax::read_enum, declaration)
}

pub fn expand_handover(handover: TokenStream) -> TokenStream {
    run(syntax::read_handover, handover)
}

/// Emits the code even beside errors, so that uses of the type cause no further ones.
fn run(read: fn(TokenStream, &mut Errors) -> Option<Input>, tokens: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = read(tokens, &mut errors) else {
        return errors.into_tokens();
    };
    let model = resolve::resolve(input, &mut errors);
    let lookups = Lookups::new(&model, &mut errors);
    emit::emit(&model, &lookups, &errors.into_function())
}
