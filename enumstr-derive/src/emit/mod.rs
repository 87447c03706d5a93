//! From the model to code: mostly data, and thin functions that hand it to `enumstr`.
//!
//! Everything but the set's declaration is inside `const _`, where `__e` is `enumstr::__private`.
//! Each function is `#[inline]`, so that rustc generates no machine code for one that is not used.

mod assertions;
mod clap;
mod conversions;
mod data;
mod metadata;
mod naming;
mod numbers;
mod parsing;
mod serde;
mod set;
mod set_algebra;
mod target;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use self::target::Target;
use crate::index::Indices;
use crate::model::{Model, Role, Variant};

/// What the parts of the emitter share.
struct Emitter<'a> {
    model: &'a Model,
    indices: &'a Indices,
    /// The variants in the order of their indices.
    variants: Vec<&'a Variant>,
    enumeration: Target<'a>,
    repr: TokenStream,
    /// Some value is left to rustc, and `as` cannot cast this enum.
    needs_copy_without_fields: bool,
}

/// Generated code, by where it goes.
#[derive(Default)]
struct Code {
    /// In the inherent `impl`.
    members: TokenStream,
    /// Beside it.
    items: TokenStream,
}

pub fn emit(model: &Model, indices: &Indices, errors: TokenStream) -> TokenStream {
    let emitter = Emitter {
        model,
        indices,
        variants: model.indexed(),
        enumeration: Target::of_enum(model),
        repr: primitive(model.repr.integer().name),
        needs_copy_without_fields: model.variants.iter().any(|variant| !variant.input.is_unit)
            && model
                .variants
                .iter()
                .any(|variant| model.value_of(variant).is_none()),
    };
    let mut code = Code::default();
    emitter.naming(&mut code);
    emitter.metadata(&mut code);
    if model.shape.parses() {
        emitter.parsing(&mut code);
    }
    if model.shape.has_numbers() {
        emitter.numbers(&mut code);
        emitter.assertions(&mut code);
    }
    emitter.serde_for_enum(&mut code);
    emitter.clap(&mut code);
    let enum_code = emitter.enumeration.finish(code);

    let crate_path = model.options.crate_path.as_ref();
    let crate_path =
        crate_path.map_or_else(|| quote!(::enumstr), |path| path.argument.to_token_stream());
    let private = quote!(#crate_path::__private);
    let declaration = model
        .set
        .as_ref()
        .map(|set| emitter.declare_set(set, &private));
    let set_code = model.set.as_ref().map(|set| emitter.set(set));
    // Stands for code that a mistake leaves unwritten. rustc drops a `const` that calls it, unreported.
    let refused = (!errors.is_empty()).then(|| quote!(const fn __refused() -> ! { #errors }));
    quote! {
        #declaration
        const _: () = {
            use #private as __e;
            #refused
            #enum_code
            #set_code
        };
    }
}

impl Emitter<'_> {
    /// `Enum::Variant`. rustc resolves that by a hash, and `Self::Variant` by a linear search.
    fn path(&self, variant: &Variant) -> TokenStream {
        let (ty, variant) = (&self.enumeration.ident, generated(variant.ident()));
        quote!(#ty::#variant)
    }

    fn pattern(&self, variant: &Variant) -> TokenStream {
        let path = self.path(variant);
        if variant.input.is_unit {
            path
        } else {
            quote!(#path { .. })
        }
    }

    /// The expression for a variant without fields.
    fn construct(&self, variant: &Variant) -> TokenStream {
        let path = self.path(variant);
        if variant.input.is_unit {
            path
        } else {
            quote!(#path {})
        }
    }

    /// The `other` or `catch_all` variant around `field`, as a pattern or an expression.
    fn fallback(&self, role: Role, field: &TokenStream) -> Option<TokenStream> {
        let variant = self.model.with_role(role).next()?;
        let (path, member) = (self.path(variant), &variant.input.only_field()?.member);
        Some(quote!(#path { #member: #field }))
    }

    /// The type in the `other` variant. Naming it makes rustc report a missing trait there.
    fn other_type(&self) -> Option<&TokenStream> {
        let other = self.model.with_role(Role::Other).next()?;
        Some(&other.input.only_field()?.ty)
    }
}

/// The same identifier with the macro's span, which keeps lints such as `deprecated` quiet without
/// an `allow` that a user's `forbid` would refuse.
fn generated(ident: &Ident) -> Ident {
    let span = Span::call_site();
    // The span also brings our edition, where this word is reserved.
    if ident == "gen" {
        return Ident::new_raw("gen", span);
    }
    let mut ident = ident.clone();
    ident.set_span(span);
    ident
}

fn primitive(name: &str) -> TokenStream {
    let name = Ident::new(name, Span::call_site());
    quote!(__e::#name)
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}
