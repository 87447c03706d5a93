//! From the model to code: mostly data, and thin functions that hand it to `enumstr`.
//!
//! `shapes` has a driver for each shape of type, which takes each need from a work list and has a topic write it.
//! A topic's function ignores the needs of the other topics.
//! Every user compiles this crate, so it takes `&dyn Fn` where a generic would be compiled for each caller.
//! Each generated function is `#[inline]`, so that rustc generates no machine code for one that is not used.

mod assertions;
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
mod needs;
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

use self::builder::Code;
use self::conversions::make_own_error;
use self::emitter::Emitter;
use self::needs::WorkList;
use self::symbols::Helper;
use crate::lookup::Lookups;
use crate::model::{Declaration, Model, Numbering, Shape};

/// `errors` goes in the same block as the user's own expressions.
pub fn emit(model: &Model, lookups: &Lookups, errors: &TokenStream) -> TokenStream {
    let needs = WorkList::of(&model.api);
    let emitter = Emitter::new(model, lookups, &needs);
    let mut code = Code::new(&emitter.declared);
    let mut user_code = Code::new(&emitter.declared);
    emitter.parts_that_options_declare(&mut code, &mut user_code);
    // The set and the kind. All other code is inside `const _`, where `__e` is `enumstr::__private`.
    let mut declarations = emitter.kind_declaration();
    match &model.shape {
        Shape::Text(text_enum) => emitter.text_enum(text_enum, &mut code),
        Shape::Enum(numbered) => {
            // The set comes first, since it has needs of the enum.
            declarations.extend(emitter.derived_set(numbered, &mut code, &mut user_code));
            emitter.numbered_enum(numbered, &mut code);
        }
        Shape::AnyNumber(ty) => emitter.any_number(ty, &mut code, &mut user_code),
        Shape::Flags(flags) => emitter.flags_type(flags, &mut code, &mut user_code),
    }
    let macro_code = code.finish();
    // The user's expressions get a block of their own, where no name of ours can hide one of theirs.
    let mut user_code = user_code.finish();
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
            { #parameters #macro_code }
            #user_code
        };
    }
}

impl Emitter<'_> {
    /// These are written whatever `only` says, so rustc also checks each expression of the user's.
    fn parts_that_options_declare(&self, code: &mut Code, user_code: &mut Code) {
        let shape = &self.model.shape;
        if let Some(extras) = shape.extras() {
            self.constants(code, &|index| self.construct(index));
            self.dialect_methods(code);
            self.properties(&extras.properties, user_code);
        }
        if let Some(parsing) = shape.parsing() {
            self.integrations(parsing, code);
            make_own_error(
                &parsing.own_error,
                Helper::TextError,
                quote!(&__e::str),
                user_code,
            );
        }
        if let Some(
            numbers @ Numbering {
                own_error, repr, ..
            },
        ) = shape.numbers()
        {
            make_own_error(own_error, Helper::NumberError, quote!(#repr), user_code);
            // Checking a discriminant takes a cast.
            if numbers.are_assigned || !self.model.only_prints() {
                self.deferred_values(numbers, user_code);
                self.assertions(numbers, user_code);
            }
        }
        // `const` code cannot drop a variant.
        if shape.extras().is_some() && shape.numbers().is_some() && !self.model.only_prints() {
            code.implement_hidden(quote!(__e::EnumStrDoesNotSupportDrop))
                .body(quote!());
        }
    }
}
