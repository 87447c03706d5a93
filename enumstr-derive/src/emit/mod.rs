//! From the model to code: mostly data, and thin functions that hand it to `enumstr`.
//!
//! `shapes` has a driver for each shape of type, which lists the parts that the type gets.
//! Each function is `#[inline]`, so that rustc generates no machine code for one that is not used.

mod assertions;
mod block;
mod bounds;
mod builder;
mod conversions;
mod data;
mod description;
mod display;
mod emitter;
mod indices;
mod integrations;
mod kind;
mod lists;
mod matches;
mod metadata;
mod names;
mod numbers;
mod owner;
mod parsing;
mod set;
mod shapes;
mod spans;
mod symbols;
mod values;

use proc_macro2::TokenStream;
use quote::quote;

use self::block::{Block, remove_unneeded};
use self::emitter::{Emitter, Output};
use crate::lookup::Lookups;
use crate::model::{Declaration, Model, Shape};

/// `errors` goes in the same block as the user's own expressions.
pub fn emit(model: &Model, lookups: &Lookups, errors: &TokenStream) -> TokenStream {
    let emitter = Emitter::new(model, lookups);
    let Output {
        declarations,
        mut generated,
        mut user_code,
    } = match &model.shape {
        Shape::Text(text_enum) => emitter.text_enum(text_enum),
        Shape::Enum(numbered_enum) => emitter.numbered_enum(numbered_enum),
        Shape::Flags(flags) => emitter.flags_type(flags),
        Shape::Constants(newtype) => emitter.newtype(newtype),
    };
    if model.api.leaves_out_any {
        remove_unneeded(&mut generated, &user_code);
    }
    let generated: TokenStream = generated.into_iter().map(Block::into_tokens).collect();
    user_code.extend(errors.clone());
    let user_code = (!user_code.is_empty()).then(|| quote!({ #user_code }));
    let parameters = emitter.has_plain_parameters.then(|| {
        quote!(
            use __e::parameters::*;
        )
    });

    // Both blocks share the import. One that went unused could warn at the user's `crate` option.
    let Declaration {
        crate_path, allows, ..
    } = &model.declaration;
    quote! {
        #declarations
        #allows
        const _: () = {
            use #crate_path::__private as __e;
            { #parameters #generated }
            #user_code
        };
    }
}
