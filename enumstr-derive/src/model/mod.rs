//! The enum with everything resolved once: names, values, roles and generated items.
//!
//! Building it never fails. Where the input is at fault, the model takes the reading that lets the
//! most code be emitted, and `check` reports the fault.

mod namespace;
mod repr;
mod variant;

use std::borrow::Cow;

use proc_macro2::Ident;
use quote::format_ident;
use syn::ext::IdentExt;
use syn::{Generics, Visibility};

pub use self::namespace::{Member, Namespace, Origin, dialect_method};
pub use self::repr::{Integer, Repr};
pub use self::variant::{Role, Variant, is_number, name_of};
pub use crate::read::CaseRule;
use crate::read::{EnumOptions, Input, Text, Unknown, VariantInput};

pub struct Model {
    pub visibility: Visibility,
    pub ident: Ident,
    pub generics: Generics,
    pub repr: Repr,
    pub options: EnumOptions,
    pub shape: Shape,
    /// In declaration order.
    pub variants: Vec<Variant>,
    pub namespace: Namespace,
    pub set: Option<Set>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// No fields: names, numbers and the traits.
    Plain,
    /// The only field is that of the `catch_all` variant.
    CatchAll,
    /// Fields or generics, and every variant with fields is `skip` or `other`.
    ParsedFields,
    /// Fields or generics, and only the naming half.
    PrintedFields,
}

pub struct Set {
    pub ident: Ident,
    pub namespace: Namespace,
}

impl Model {
    pub fn new(input: Input) -> Self {
        let shape = Shape::of(&input);
        let Input { ident, options, .. } = input;

        let mut next_value = Some(0);
        let mut has_fallback = false;
        let variants = input.variants.into_iter().map(|variant| {
            let literal = match variant.discriminant.as_slice() {
                [] => next_value,
                expression => repr::literal_value(expression),
            };
            next_value = literal.and_then(|value| value.checked_add(1));
            let role = role(&variant, shape, has_fallback, options.flags.is_some());
            has_fallback |= matches!(role, Role::CatchAll | Role::Other);
            Variant::new(variant, role, literal, &options)
        });
        let variants: Vec<_> = variants.collect();

        let repr = Repr::new(&input.repr);
        let flags = options.flags.as_ref().filter(|_| shape == Shape::Plain);
        let set = flags.map(|flags| Set {
            ident: (flags.argument.clone())
                .filter(|name| name.unraw() != ident.unraw())
                .unwrap_or_else(|| format_ident!("{ident}Set", span = flags.key)),
            namespace: Namespace::of_set(&variants, &options, repr.integer()),
        });
        Self {
            namespace: Namespace::of_enum(&variants, &options, repr.integer(), shape),
            visibility: input.visibility,
            generics: input.generics,
            ident,
            repr,
            options,
            shape,
            variants,
            set,
        }
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Variant> {
        self.variants
            .iter()
            .filter(move |variant| variant.role == role)
    }

    /// The variants in the order of their indices.
    pub fn indexed(&self) -> Vec<&Variant> {
        let mut variants: Vec<_> = self.variants.iter().collect();
        variants.sort_by_key(|variant| variant.role);
        variants
    }

    /// The variant's value, if the macro may use it. A literal that overflows is left to rustc.
    pub fn value_of(&self, variant: &Variant) -> Option<i128> {
        variant
            .literal
            .filter(|value| self.repr.integer().range().contains(value))
    }

    /// A text as parsing compares it.
    pub fn fold<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.options.ignore_case {
            Some(_) => text.to_ascii_lowercase().into(),
            None => text.into(),
        }
    }

    pub fn separator(&self) -> &str {
        self.options
            .separator
            .as_ref()
            .map_or("|", |separator| &separator.argument)
    }

    pub fn unknown_word(&self) -> Option<&Text> {
        match &self.options.unknown.as_ref()?.argument {
            Unknown::Word(word) => Some(word),
            Unknown::Hex => None,
        }
    }
}

impl Shape {
    fn of(input: &Input) -> Self {
        let is_generic = !input.generics.params.is_empty();
        let mut with_fields = input.variants.iter().filter(|variant| variant.has_fields());
        let any = |test: fn(&VariantInput) -> bool| with_fields.clone().any(test);

        if !is_generic && (input.options.flags.is_some() || !any(|_| true)) {
            Self::Plain
        } else if !is_generic && any(|variant| variant.options.catch_all.is_some()) {
            Self::CatchAll
        } else if input.options.serde.is_some()
            || any(|variant| variant.options.other.is_some())
            || with_fields.all(|variant| variant.options.skip.is_some())
        {
            Self::ParsedFields
        } else {
            Self::PrintedFields
        }
    }

    pub fn has_numbers(self) -> bool {
        matches!(self, Self::Plain | Self::CatchAll)
    }

    pub fn parses(self) -> bool {
        self != Self::PrintedFields
    }
}

/// `has_fallback` says that an earlier variant is `other` or `catch_all`.
fn role(variant: &VariantInput, shape: Shape, has_fallback: bool, is_flag: bool) -> Role {
    let options = &variant.options;
    let can_fall_back = variant.only_field().is_some() && !has_fallback;
    match shape {
        Shape::CatchAll if can_fall_back && options.catch_all.is_some() => Role::CatchAll,
        Shape::ParsedFields if can_fall_back && options.other.is_some() => Role::Other,
        Shape::Plain | Shape::CatchAll if variant.has_fields() => Role::Skipped,
        _ if options.skip.is_some() && !is_flag => Role::Skipped,
        _ => Role::Listed,
    }
}
