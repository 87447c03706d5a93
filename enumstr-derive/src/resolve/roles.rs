//! `skip`, `other` and `catch_all`: which variants are listed, and which takes what has no name.

use proc_macro2::Ident;
use quote::ToTokens;
use syn::spanned::Spanned;

use super::integers::{Integers, Origin, primitive};
use super::{Abilities, Draft};
use crate::errors::Errors;
use crate::model::{Capture, Index, Miss, Repr};
use crate::read::{Field, Input, Keyed, VariantInput};

/// In the order of indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Listed,
    Skipped,
    CapturesNumber,
    CapturesText,
}

struct Roles<'a> {
    abilities: Abilities,
    is_flags: bool,
    integers: &'a mut Integers,
    /// The first variant that asked to take what has no name.
    fallback: Option<Ident>,
    /// The variants with fields that have no place beside a `catch_all`.
    strays: Vec<Ident>,
    errors: &'a mut Errors,
}

/// A role for each variant, as declared.
pub fn assign(
    input: &mut Input,
    abilities: Abilities,
    integers: &mut Integers,
    errors: &mut Errors,
) -> Vec<Role> {
    let strays = input.variants.iter().filter(|variant| {
        variant.has_fields()
            && variant.options.other.is_none()
            && variant.options.catch_all.is_none()
    });
    let mut roles = Roles {
        abilities,
        is_flags: input.options.flags.is_some(),
        integers,
        fallback: None,
        strays: strays.map(|variant| variant.ident.clone()).collect(),
        errors,
    };
    let assigned = input.variants.iter_mut().map(|variant| {
        let cannot_be_made = variant.has_fields() && abilities.parses;
        let usual = if cannot_be_made {
            Role::Skipped
        } else {
            Role::Listed
        };
        roles.asked_for(variant).unwrap_or(usual)
    });
    assigned.collect()
}

/// The index of each variant, as declared.
pub fn indices(roles: &[Role]) -> Vec<Index> {
    let mut positions = Vec::from_iter(0..roles.len());
    positions.sort_by_key(|&position| roles[position]);
    let mut indices = vec![0; roles.len()];
    for (index, position) in positions.into_iter().enumerate() {
        indices[position] = index;
    }
    indices
}

/// `role` is one of the two that capture.
pub fn miss(drafts: &[Draft], role: Role) -> Miss {
    let capturing = drafts.iter().find(|draft| draft.role == role);
    let capture = capturing.and_then(|Draft { input, index, .. }| {
        let Field { member, ty } = input.only_field()?;
        Some(Capture {
            index: *index,
            member: member.to_token_stream(),
            ty: ty.clone(),
        })
    });
    capture.map_or(Miss::Error, Miss::Capture)
}

impl Roles<'_> {
    /// `None` if it asks for no role, or for one that it cannot have.
    fn asked_for(&mut self, variant: &mut VariantInput) -> Option<Role> {
        let asked = variant.options.roles();
        let &&Keyed { name, key, .. } = asked.first()?;
        if let Some(second) = asked.get(1) {
            let message = format!(
                "a variant cannot be both `{name}` and `{}`; remove one",
                second.name
            );
            return self.errors.refuse(second.key, message);
        }
        if variant.options.skip.is_some() {
            self.drop_aliases(variant, name);
            return Some(Role::Skipped);
        }
        if self.is_flags {
            let message =
                format!("a flag cannot be `{name}`, as every set must print and parse; remove it");
            return self.errors.refuse(key, message);
        }
        if let Some(first) = &self.fallback {
            let message = format!("`{first}` already takes what has no name; remove this `{name}`");
            return self.errors.refuse(key, message);
        }
        self.fallback = Some(variant.ident.clone());
        self.drop_aliases(variant, name);

        let takes_text = variant.options.other.is_some();
        let Some(field) = variant.only_field() else {
            let ty = if takes_text {
                "String".into()
            } else {
                self.integers.repr.to_string()
            };
            let message = format!(
                "`{name}` needs a variant with one field; write `{}({ty})`",
                variant.ident
            );
            return self.errors.refuse(key, message);
        };
        if takes_text {
            self.drop_renames(variant);
            // With numbers there is a `catch_all` too, which is reported.
            return (!self.abilities.has_numbers).then_some(Role::CapturesText);
        }
        if !self.abilities.has_numbers {
            return self.errors.refuse(
                key,
                "`catch_all` needs an enum without generics; remove them, or remove it",
            );
        }
        self.holds_the_repr(field);
        for stray in &self.strays {
            let message = format!(
                "only the `catch_all` variant `{}` may have a field; remove these fields, or \
                 remove `catch_all`",
                variant.ident,
            );
            self.errors.add(stray.span(), message);
        }
        Some(Role::CapturesNumber)
    }

    fn drop_aliases(&mut self, variant: &mut VariantInput, role: &str) {
        for alias in variant.options.aliases.drain(..) {
            let message = format!(
                "no name converts to `{}`, as it is `{role}`; remove the alias, or remove `{role}`",
                variant.ident,
            );
            self.errors.add(alias.key, message);
        }
    }

    fn drop_renames(&mut self, other: &mut VariantInput) {
        let options = &mut other.options;
        let in_dialects = options.dialect_names.drain(..).map(|name| name.word.span());
        for span in options
            .rename
            .take()
            .map(|rename| rename.key)
            .into_iter()
            .chain(in_dialects)
        {
            self.errors.add(
                span,
                "an `other` variant prints its text, never a name; remove `rename`",
            );
        }
    }

    /// Any type but a primitive integer is left to rustc.
    fn holds_the_repr(&mut self, field: &Field) {
        let (Some(written), &Repr::Primitive(repr)) = (primitive(&field.ty), &self.integers.repr)
        else {
            return;
        };
        if written != repr {
            let (repr, name) = (repr.name, written.name);
            let other_way = match self.integers.origin {
                Origin::Option => format!("repr = {name}"),
                _ => format!("#[repr({name})]"),
            };
            let message = format!(
                "the enum's numbers are `{repr}`; write `{repr}` here, or `{other_way}` on the enum"
            );
            self.errors.add(field.ty.span(), message);
            self.integers.assume(written);
        }
    }
}
