//! What a set needs of its enum, so that all that it prints parses back.

use proc_macro2::{Ident, TokenStream};
use quote::format_ident;
use syn::ext::IdentExt;

use super::attributes::AddedAttributes;
use super::spellings::{fold_case, is_numeral, unknown_word};
use super::{Abilities, Draft, Role};
use crate::errors::Errors;
use crate::model::{Api, Assertion, ByIndex, Claim, Set, VariantValue};
use crate::read::{EnumOptions, Text, VariantInput};
use crate::shared::number::Numeral;

/// `None` if there is no set.
pub fn set_ident(
    of_enum: &Ident,
    abilities: Abilities,
    options: &mut EnumOptions,
    errors: &mut Errors,
) -> Option<Ident> {
    let flags = options.flags.take()?;
    if !abilities.has_numbers {
        return errors.refuse(
            flags.key,
            "`flags` needs an enum without generics; remove them",
        );
    }
    let mut name = flags.argument;
    if let Some(name) = name.take_if(|name| name.unraw() == of_enum.unraw()) {
        let message = format!(
            "the set needs a name of its own; rename it, or call the enum `{}Bit`",
            name.unraw()
        );
        errors.add(name.span(), message);
    }
    if let Some(word) = unknown_word(options) {
        errors.add(
            word.span,
            "a set prints its unknown bits as a number, never a word; write `unknown = hex`, or \
             remove `unknown`",
        );
        options.unknown = None;
    }
    Some(name.unwrap_or_else(|| format_ident!("{of_enum}Set", span = flags.key)))
}

pub fn set(ident: Ident, api: Api, of_enum: &TokenStream, options: &EnumOptions) -> Set {
    let AddedAttributes { docs, others } = AddedAttributes::new(&options.set_attributes, of_enum);
    Set {
        docs,
        attributes: others,
        ident,
        api,
        separator: separator(options).into(),
        is_open: options.open.is_some(),
        unnamed_bits: options
            .unnamed_bits
            .as_ref()
            .map(|bits| bits.argument.clone()),
    }
}

fn separator(options: &EnumOptions) -> &str {
    options
        .separator
        .as_ref()
        .map_or("|", |separator| &separator.argument)
}

/// Gives the checks that are left to rustc.
pub fn check(
    drafts: &[Draft],
    values: &ByIndex<VariantValue>,
    are_assigned: bool,
    options: &EnumOptions,
    errors: &mut Errors,
) -> Vec<Assertion> {
    let mut assertions = Vec::new();
    for draft in drafts {
        is_a_bare_value(&draft.input, are_assigned, errors);
        if draft.role == Role::Skipped {
            continue;
        }
        for spelling in draft.names.spellings() {
            is_one_piece(spelling, separator(options), errors);
            let folded = fold_case(&spelling.text, options);
            if is_numeral(&folded) {
                let numeral = Numeral::split(folded.as_bytes());
                assertions.extend(is_its_value(
                    spelling,
                    numeral,
                    draft,
                    &values[draft.index],
                    errors,
                ));
            }
        }
    }
    assertions
}

fn is_a_bare_value(variant: &VariantInput, is_assigned: bool, errors: &mut Errors) {
    let ident = &variant.ident;
    let options = &variant.options;
    if options.other.is_some() || options.catch_all.is_some() {
        // `roles` has reported it.
    } else if variant.has_fields() {
        errors.add(
            ident.span(),
            "a flag cannot have fields; remove them, or remove `flags`",
        );
    } else if !is_assigned && options.skip.is_none() && variant.discriminant.is_empty() {
        errors.add(
            ident.span(),
            format!("a flag needs an explicit value, such as `{ident} = 1 << 3`"),
        );
    }
}

fn is_one_piece(Text { text, span }: &Text, separator: &str, errors: &mut Errors) {
    if let Some(punctuation) = separator
        .chars()
        .find(|&mark| mark != ' ' && text.contains(mark))
    {
        let message = format!(
            "{text:?} holds {punctuation:?}, which separates flags; rename the flag, or choose \
             another `separator`"
        );
        errors.add(*span, message);
    } else if text.trim() != text {
        errors.add(
            *span,
            format!("{text:?} has white space at an end, which parsing trims; remove it"),
        );
    }
}

/// Gives an assertion where only rustc can tell.
fn is_its_value(
    spelling: &Text,
    numeral: Numeral,
    flag: &Draft,
    value: &VariantValue,
    errors: &mut Errors,
) -> Option<Assertion> {
    let Text { text, span } = spelling;
    let message = format!(
        "{text:?} reads as a number that is not the value of `{}`; give the flag a name that is no number",
        flag.input.ident,
    );
    let bits = numeral
        .magnitude()
        .ok()
        .filter(|&bits| !numeral.negative || bits == 0);
    match (
        bits,
        value.known().and_then(|value| u128::try_from(value).ok()),
    ) {
        (Some(bits), Some(own)) if bits == own => None,
        (Some(bits), None) => Some(Assertion {
            index: flag.index,
            claim: Claim::HasBits(bits),
            span: *span,
            message,
        }),
        _ => errors.refuse(*span, message),
    }
}
