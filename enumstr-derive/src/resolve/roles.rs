//! `skip`, `other` and `catch_all`: which variants are listed, and which one takes unknown input.

use proc_macro2::Ident;
use syn::spanned::Spanned;

use super::abilities::Abilities;
use super::draft::{Role, TypeDraft, VariantDraft};
use super::names::Names;
use super::numbers::integers::{Integers, Origin, primitive};
use crate::collections::ascending;
use crate::errors::Errors;
use crate::model::{Field, Index, Position, Repr};
use crate::syntax::{Input, Keyed, VariantInput};

struct FallbackVariant {
    ident: Ident,
    option: &'static str,
    has_fields: bool,
    /// It takes only the numbers of its ranges.
    is_limited: bool,
}

struct Roles<'a> {
    abilities: Abilities,
    is_flags: bool,
    integers: &'a mut Integers,
    /// The variants so far that take unknown input.
    fallbacks: Vec<FallbackVariant>,
    /// Each `catch_all` has a field of one type.
    fields_agree: bool,
    /// The variants with fields that have no place beside a `catch_all`.
    strays: Vec<Ident>,
    errors: &'a mut Errors,
}

/// The last step that changes the input. It also removes the options that a variant's role rules out.
pub fn assign(mut input: Input, abilities: Abilities, errors: &mut Errors) -> TypeDraft {
    let mut integers = Integers::of(&input.ty);
    let mut strays = Vec::new();
    for variant in &input.variants {
        if variant.has_fields()
            && variant.options.other.is_none()
            && variant.options.catch_all.is_none()
        {
            strays.push(variant.ident.clone());
        }
    }
    let mut roles = Roles {
        abilities,
        is_flags: input.ty.options.flags.is_some(),
        integers: &mut integers,
        fallbacks: Vec::new(),
        fields_agree: catch_all_fields_agree(&input),
        strays,
        errors,
    };
    let fills_fields = input.ty.options.default_fields.is_some();
    let mut assigned = Vec::new();
    for variant in &mut input.variants {
        // In an enum that parses, a variant whose fields no text can fill only prints.
        let cannot_be_made = variant.has_fields() && abilities.parses && !fills_fields;
        let usual = if cannot_be_made || variant.is_unnamed() {
            Role::Skipped
        } else {
            Role::Listed
        };
        assigned.push(roles.asked_for(variant).unwrap_or(usual));
    }

    let indices = indices(&assigned);
    let mut variants = Vec::new();
    for variant in input.variants {
        let position = variants.len();
        variants.push(VariantDraft {
            names: Names::of(&variant, &input.ty),
            input: variant,
            role: assigned[position],
            index: indices[position],
            position: Position(position),
        });
    }
    TypeDraft {
        variants,
        input: input.ty,
        integers,
    }
}

fn catch_all_fields_agree(input: &Input) -> bool {
    let mut first = None;
    input.variants.iter().all(|variant| {
        let field = variant.options.catch_all.as_ref().and(variant.only_field());
        field.is_none_or(|field| *first.get_or_insert(primitive(&field.ty)) == primitive(&field.ty))
    })
}

/// The index of each variant, as declared.
fn indices(roles: &[Role]) -> Vec<Index> {
    let positions = ascending(roles.len(), &|left, right| roles[left].cmp(&roles[right]));
    let mut indices = vec![Index::FIRST; roles.len()];
    for (index, position) in positions.into_iter().enumerate() {
        indices[position] = Index(index);
    }
    indices
}

impl Roles<'_> {
    /// `None` if it asks for no role, or for one that it cannot have.
    fn asked_for(&mut self, variant: &mut VariantInput) -> Option<Role> {
        let asked = variant.options.roles();
        let &&Keyed { name, key, .. } = asked.first()?;
        // Without a field, one variant can take both unknown text and unknown numbers.
        let may_be_both = !variant.has_fields() && variant.options.skip.is_none();
        if let Some(second) = asked.get(1).filter(|_| !may_be_both) {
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
        if let Some(range) = variant
            .options
            .catch_all_ranges
            .first()
            .filter(|_| !variant.has_fields())
        {
            let message = format!(
                "`catch_all = ...` stores the number in a field; write `alias = ...` to convert these numbers to `{0}`, or declare `{0}({1})`",
                variant.ident, self.integers.repr,
            );
            self.errors.add(range.key, message);
            variant.options.catch_all_ranges.clear();
            variant.options.catch_all = variant.options.bare_catch_all.take();
            return None;
        }
        for option in asked {
            self.is_the_only_one(variant, option)?;
        }
        if !variant.has_fields() {
            if let Some(option) = variant
                .options
                .catch_all
                .as_ref()
                .filter(|_| !self.abilities.has_numbers)
            {
                let message = "`catch_all` takes numbers, and an enum with fields or generics has none; remove it";
                self.errors.add(option.key, message);
            }
            return None;
        }
        self.drop_aliases(variant, name);

        let takes_text = variant.options.other.is_some();
        let Some(field) = variant.only_field() else {
            let ty = if takes_text {
                "String".into()
            } else {
                self.integers.repr.to_string()
            };
            let message = format!(
                "`{name}` needs a variant with one field or none; write `{}({ty})`",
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
        for stray in self.strays.drain(..) {
            let message = format!(
                "only the `catch_all` variant `{}` may have a field; remove these fields, or \
                 remove `catch_all`",
                variant.ident,
            );
            self.errors.add(stray.span(), message);
        }
        Some(Role::CapturesNumber)
    }

    /// One variant takes text and one takes the rest of the numbers. If the first has a field, no `catch_all` may.
    fn is_the_only_one(
        &mut self,
        variant: &VariantInput,
        &Keyed { name, key, .. }: &Keyed,
    ) -> Option<()> {
        let has_fields = variant.has_fields();
        let takes_numbers = name == "catch_all";
        let is_limited = takes_numbers && variant.options.bare_catch_all.is_none();
        let rival = self
            .fallbacks
            .iter()
            .find(|first| match first.option == name {
                true => !first.is_limited && !is_limited,
                false => first.has_fields && has_fields,
            });
        match rival {
            None => self.fallbacks.push(FallbackVariant {
                ident: variant.ident.clone(),
                option: name,
                has_fields,
                is_limited,
            }),
            // It keeps its role, so that it is not also asked for a number.
            Some(first) if takes_numbers && first.option == name => {
                let message = format!(
                    "`{}` already takes the rest; give this variant its numbers, as in `{} = 3..=9`",
                    first.ident,
                    if has_fields { name } else { "alias" },
                );
                self.errors.add(key, message);
            }
            Some(first) => {
                let message = format!(
                    "`{}` already takes what has no name; remove this `{name}`",
                    first.ident
                );
                return self.errors.refuse(key, message);
            }
        }
        Some(())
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
            let repr = repr.name;
            let name = written.name;
            let other_way = match self.integers.origin {
                Origin::Option => format!("repr = {name}"),
                _ => format!("#[repr({name})]"),
            };
            let message = format!(
                "the enum's numbers are `{repr}`; write `{repr}` here, or `{other_way}` on the enum"
            );
            self.errors.add(field.ty.span(), message);
            // Going on with the field's type keeps rustc from reporting the same mistake again.
            if self.fields_agree {
                self.integers.assume(written);
            }
        }
    }
}
