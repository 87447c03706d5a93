//! The pipeline: read, model, check, index, emit.

use proc_macro2::TokenStream;

use crate::errors::Errors;
use crate::index::Indices;
use crate::model::Model;
use crate::{check, emit, read};

/// Emits the code even beside errors, so that uses of the enum cause no further ones.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = read::read(input, &mut errors) else {
        return errors.into_tokens();
    };
    let model = Model::new(input);
    check::check(&model, &mut errors);
    let indices = Indices::new(&model, &mut errors);
    emit::emit(&model, &indices, errors.into_tokens())
}
