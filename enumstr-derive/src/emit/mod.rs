//! From the model to code: mostly data, and thin functions that hand it to `enumstr`.
//!
//! All code except the declarations of the set and the kind is inside `const _`, where `__e` is `enumstr::__private`.
//! Each function is `#[inline]`, so that rustc generates no machine code for one that is not used.

mod assertions;
mod bounds;
mod builder;
mod clap;
mod conversions;
mod data;
mod description;
mod display;
mod indices;
mod kind;
mod lists;
mod matches;
mod metadata;
mod names;
mod newtype;
mod numbers;
mod owner;
mod parsing;
mod schemars;
mod serde;
mod set;
mod symbols;
mod tokens;
mod values;
mod variants;

use proc_macro2::TokenStream;
use quote::quote;

use self::builder::Code;
use self::owner::Owner;
use crate::lookup::Lookups;
use crate::model::{Declaration, Model, Parsing};

/// What the parts of the emitter share.
struct Emitter<'a> {
    model: &'a Model,
    lookups: &'a Lookups,
    declared: Owner<'a>,
}

/// `errors` goes in the same block as the user's own expressions.
pub fn emit(model: &Model, lookups: &Lookups, errors: &TokenStream) -> TokenStream {
    let emitter = Emitter {
        model,
        lookups,
        declared: Owner::of_enum(model),
    };
    let Declaration {
        crate_path, allows, ..
    } = &model.declaration;
    let private = quote!(#crate_path::__private);

    let set = model.set.as_ref().zip(model.numbers.as_ref());
    let set = set.map(|(set, numbers)| set::SetEmitter::new(&emitter, set, numbers));
    let mut ours = TokenStream::new();
    let mut declaration = TokenStream::new();
    match (set, &model.declared_flags) {
        _ if model.newtype.is_some() => ours = emitter.newtype_code().finish(),
        (Some(set), Some(flags)) => ours = set.declared_code(flags),
        (set, _) => {
            ours.extend(emitter.enum_code().finish());
            if let Some(set) = set {
                declaration = set.declaration(&private);
                ours.extend(set.code());
            }
        }
    }
    declaration.extend(
        model
            .kind
            .as_ref()
            .map(|kind| emitter.kind_declaration(kind)),
    );
    let mut theirs = emitter.users_expressions().finish();
    theirs.extend(errors.clone());
    let theirs = (!theirs.is_empty()).then(|| quote!({ #theirs }));
    let parameters = emitter.has_plain_parameters().then(|| {
        quote!(
            use __e::parameters::*;
        )
    });
    // Both blocks share the import. One that went unused could warn at the user's `crate` option.
    quote! {
        #declaration
        #allows
        const _: () = {
            use #private as __e;
            {
                #parameters
                #ours
            }
            #theirs
        };
    }
}

impl Emitter<'_> {
    /// Plain parameter names read better in rustdoc, but must hide any constant of the same name.
    /// That could break the generics and the field types of an enum without numbers.
    fn has_plain_parameters(&self) -> bool {
        self.model.numbers.is_some()
    }

    fn enum_code(&self) -> Code<'_> {
        let mut code = Code::new(&self.declared);
        self.index_of_variant(&mut code);
        self.names(&mut code);
        self.display(&mut code);
        self.docs(&mut code);
        if let Some(parsing) = &self.model.parsing {
            if self.model.default_fields().next().is_none() {
                self.making_variants(parsing, &mut code);
            } else {
                // Printing must not need the bounds on the fields.
                let bounded = self.declared.that_parses(self.model);
                let mut apart = Code::new(&bounded);
                self.making_variants(parsing, &mut apart);
                code.beside(apart.finish());
            }
        }
        if let Some(numbers) = &self.model.numbers {
            self.bytes_parsing(&mut code);
            self.numbers(numbers, &mut code);
            self.lists(&mut code);
        }
        if let Some(kind) = &self.model.kind {
            self.kind(kind, &mut code);
        }
        self.serde(&mut code);
        if let (Some(serde), Some(schemas)) = (&self.model.serde, &self.model.schemas) {
            self.schema(serde.of_enum, schemas, &mut code);
        }
        self.clap(&mut code);
        code
    }

    fn making_variants(&self, parsing: &Parsing, code: &mut Code) {
        self.variant_at_index(code);
        self.description(parsing, code);
        self.parsing(parsing, code);
        self.iter(code);
    }

    /// The user's expressions get a block of their own, where no name of ours can hide one of theirs.
    fn users_expressions(&self) -> Code<'_> {
        let mut code = Code::new(&self.declared);
        if let Some(flags) = &self.model.declared_flags {
            self.flag_constants(flags, &mut code);
        }
        self.newtype_access(&mut code);
        self.properties(&mut code);
        self.own_errors(&mut code);

        if let Some(numbers) = &self.model.numbers {
            self.deferred_values(numbers, &mut code);
            self.assertions(numbers, &mut code);
        }
        code
    }
}
