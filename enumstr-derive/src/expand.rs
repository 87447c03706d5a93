//! The pipeline: read, resolve, lookup, emit.

use proc_macro2::TokenStream;

use crate::errors::Errors;
use crate::lookup::Lookups;
use crate::{emit, read, resolve};

/// Emits the code even beside errors, so that uses of the enum cause no further ones.
pub fn expand(declaration: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = read::read(declaration, &mut errors) else {
        return errors.into_tokens();
    };
    let model = resolve::resolve(input, &mut errors);
    let lookups = Lookups::new(&model, &mut errors);
    emit::emit(&model, &lookups, &errors.into_function())
}
