//! The numbers of a type: their integer, each variant's value, and the text of those without a name.

mod aliases;
mod assigned;
mod discriminants;
pub mod fold;
pub mod integers;
pub mod ranges;
mod synonyms;
mod unnamed;

use proc_macro2::Span;
use quote::{ToTokens, quote_spanned};

use crate::errors::Errors;
use crate::model::{ByIndex, Computation, IntegerField, Numbering, Spellings, VariantValue};
use crate::resolve::abilities::Abilities;
use crate::resolve::draft::TypeDraft;
use crate::resolve::own_errors;
use crate::syntax::{Input, TypeInput, reject};

const NO_NUMBERS: &str =
    "is about numbers, and an enum with fields or generics has none; remove it";

pub fn drop_unusable_options(input: &mut Input, abilities: Abilities, errors: &mut Errors) {
    if abilities.has_numbers {
        return;
    }
    let options = &mut input.ty.options;
    let reason =
        "says how a number prints, and an enum with fields or generics has no numbers; remove it";
    reject(&mut options.unknown, reason, errors);
    reject(&mut options.repr, NO_NUMBERS, errors);
    reject(&mut options.values_from, NO_NUMBERS, errors);
    for variant in &mut input.variants {
        reject(&mut variant.options.value, NO_NUMBERS, errors);
        reject(&mut variant.options.synonym, NO_NUMBERS, errors);
        for alias in variant.options.number_aliases.drain(..) {
            reject(&mut Some(alias), NO_NUMBERS, errors);
        }
    }
}

/// `takes_any` says that the enum has a `catch_all`.
pub fn of_enum(
    ty: &TypeDraft,
    spellings: &Spellings,
    takes_any: bool,
    errors: &mut Errors,
) -> Numbering {
    let are_assigned = assigned::is_asked_for(ty);
    let values = if are_assigned {
        assigned::values(ty, errors)
    } else {
        discriminants::values(&ty.variants, &ty.integers.repr)
    };
    let aliases = aliases::disjoint(ty, errors);
    let why_no_error = takes_any.then_some("`catch_all` takes any number");
    let mut numbers = Numbering {
        are_assigned,
        own_error: own_errors::resolve(&ty.input.options.number_error, why_no_error, ty, errors),
        synonyms: synonyms::declared(ty, errors),
        are_single_bits: discriminants::are_single_bits(&ty.variants, &values, are_assigned),
        aliases,
        ..numbering(ty, spellings, values)
    };
    check_values(ty, &mut numbers, errors);
    numbers
}

/// For the two forms of struct. Only rustc knows the value of a constant.
pub fn of_constants(
    ty: &TypeDraft,
    spellings: &Spellings,
    computation: &dyn Fn() -> Computation,
) -> Numbering {
    let values = ty
        .listed()
        .map(|draft| (draft.index, VariantValue::Deferred(computation())));
    numbering(ty, spellings, values.collect())
}

fn numbering(ty: &TypeDraft, spellings: &Spellings, values: ByIndex<VariantValue>) -> Numbering {
    Numbering {
        repr: ty.integers.repr.clone(),
        discriminant: ty.integers.discriminant,
        values,
        are_assigned: true,
        synonyms: Vec::new(),
        are_single_bits: false,
        aliases: Vec::new(),
        unnamed: unnamed::unnamed(spellings, &ty.input.options),
        own_error: None,
        assertions: Vec::new(),
    }
}

/// Each number of an enum must fit the `Repr`, and stand for one variant.
fn check_values(ty: &TypeDraft, numbers: &mut Numbering, errors: &mut Errors) {
    let options = &ty.input.options;
    // A flag takes the bits of a constant, whatever their sign.
    let as_bits = options.has_set() || options.kind_of.unwrap_or_default().flags;
    if numbers.are_assigned {
        assigned::constants_fit_the_repr(ty, as_bits, numbers);
    } else {
        discriminants::fit_the_repr(ty, as_bits, numbers, errors);
    }
    if !numbers.aliases.is_empty() {
        numbers
            .assertions
            .extend(ranges::fit_the_repr(&numbers.aliases, &numbers.repr));
        aliases::hold_no_other_value(ty, numbers, errors);
    }
}

/// The field of a newtype that holds its integer.
pub fn integer_field(ty: &TypeInput, errors: &mut Errors) -> Option<IntegerField> {
    let Some(repr) = &ty.options.repr else {
        let ident = &ty.declaration.ident;
        let message = format!(
            "`constants` cannot see the integer inside `{ident}`; name it in the options, as in `repr = u8`"
        );
        return errors.refuse(ident.span(), message);
    };
    let repr_span = Span::call_site().located_at(repr.key);
    let member = match &ty.options.member {
        Some(member) => member.argument.to_token_stream(),
        None => quote_spanned!(repr_span=> 0),
    };
    Some(IntegerField { member, repr_span })
}
