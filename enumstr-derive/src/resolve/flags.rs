//! What a set needs of its flags, so that it loses no bit and all that it prints parses back.

use proc_macro2::Ident;
use quote::format_ident;
use syn::ext::IdentExt;

use super::added_attributes::AddedAttributes;
use super::draft::{Role, TypeDraft, VariantDraft};
use super::numbers::fold::on_64_bits;
use super::spellings::{fold_case, is_numeral};
use super::{auto_bits, serde};
use crate::errors::Errors;
use crate::model::{
    Api, Assertion, Condition, DerivedSet, FlagConstant, Form, Item, Numbering, VariantValue,
};
use crate::shared::number::Numeral;
use crate::syntax::{Text, TypeOptions, Unknown, reject};
use crate::tokens::ungroup;

pub fn drop_unusable_options(options: &mut TypeOptions, errors: &mut Errors) {
    if !options.has_set() {
        drop_set_options(options, errors);
        return;
    }
    if options.flags.is_some() {
        let reason = "cannot go with `flags`, whose set is a new type; remove it, or declare the type with `flags!`";
        reject(&mut options.only, reason, errors);
        reject(&mut options.visibility, reason, errors);
    }
    if options.open.is_none() {
        reject(
            &mut options.unnamed_bits,
            "needs an open set; add `open`, or remove it",
            errors,
        );
    }
}

fn drop_set_options(options: &mut TypeOptions, errors: &mut Errors) {
    reject(
        &mut options.separator,
        "goes between flags; add `flags`, or remove it",
        errors,
    );
    let reason =
        "lets a set hold any bits; add `flags`, or remove it and wrap a number with `open(n)`";
    reject(&mut options.open, reason, errors);
    reject(
        &mut options.unnamed_bits,
        "needs an open set; add `flags, open`, or remove it",
        errors,
    );
    reject(
        &mut options.set_attributes.drain(..).next(),
        "needs a set; add `flags`, or write the attribute on the enum itself",
        errors,
    );
    if let Some(word) = options.set_without.drain(..).next() {
        errors.add(
            word.span,
            "`set_without` needs a set; add `flags`, or write `without` for the enum's own items",
        );
    }
}

/// For an enum without numbers. With `flags`, only generics can be the cause of that.
pub fn report_generics(options: &TypeOptions, errors: &mut Errors) {
    if let Some(flags) = &options.flags {
        errors.add(
            flags.key,
            "`flags` needs an enum without generics; remove them",
        );
    }
}

/// `None` if there is no set.
pub fn set_ident(ty: &TypeDraft, errors: &mut Errors) -> Option<Ident> {
    let enum_ident = &ty.input.declaration.ident;
    let flags = ty.input.options.flags.as_ref()?;
    let mut name = flags.argument.clone();
    if let Some(name) = name.take_if(|name| name.unraw() == enum_ident.unraw()) {
        let message = format!(
            "the set needs a name of its own; rename it, or call the enum `{}Bit`",
            name.unraw()
        );
        errors.add(name.span(), message);
    }
    Some(name.unwrap_or_else(|| format_ident!("{enum_ident}Set", span = flags.key)))
}

pub fn derived_set(
    ty: &TypeDraft,
    ident: Ident,
    mut api: Api,
    numbers: &mut Numbering,
    errors: &mut Errors,
) -> DerivedSet {
    let options = &ty.input.options;
    unknown_bits_print_as_a_number(options, errors);
    flags_are_bare_values(ty, numbers, errors);
    names_parse_back(ty, numbers, errors);
    auto_bits::last_bit_fits(ty, numbers);
    if options.open.is_none() {
        each_bit_has_a_variant(ty, &ident, numbers, errors);
    }

    // It is not on offer, since `set_without(Value)` means a flag of that name.
    api.items.push(Item::ImplValue);
    let AddedAttributes { docs, others } =
        AddedAttributes::new(&options.set_attributes, &ty.input.doc_comment);
    DerivedSet {
        ident,
        api,
        serde: serde::of_derived_set(options, &docs),
        docs,
        attributes: others,
        separator: options.separator().into(),
        is_open: options.open.is_some(),
        unnamed_bits: options
            .unnamed_bits
            .as_ref()
            .map(|bits| bits.argument.clone()),
    }
}

/// The constants of a `flags!` type.
pub fn constants(ty: &TypeDraft) -> Vec<FlagConstant> {
    let constants = ty
        .variants
        .iter()
        .filter_map(|VariantDraft { input, index, .. }| {
            let definition = input.definition.as_ref()?;
            Some(FlagConstant {
                index: *index,
                attributes: definition.attributes.clone(),
                expression: definition.expression.clone(),
                is_unnamed: definition.is_unnamed,
                is_skipped: input.options.skip.is_some(),
            })
        });
    constants.collect()
}

fn unknown_bits_print_as_a_number(options: &TypeOptions, errors: &mut Errors) {
    let (span, other) = match options.unknown.as_ref().map(|unknown| &unknown.argument) {
        Some(Unknown::Word(word)) => (word.span, "a word"),
        Some(Unknown::Format(_, span)) => (*span, "in a format"),
        Some(Unknown::Hex) | None => return,
    };
    errors.add(span, format!("a set prints its unknown bits as a number, never {other}; write `unknown = hex`, or remove `unknown`"));
}

fn flags_are_bare_values(ty: &TypeDraft, numbers: &Numbering, errors: &mut Errors) {
    let written = ty
        .variants
        .iter()
        .filter(|draft| draft.role == Role::Listed)
        .map(|draft| &draft.input.discriminant);
    let taken = written
        .filter_map(|written| on_64_bits(written))
        .fold(0, |taken, bits| taken | bits);
    // Each flag without a number is offered the next free bit.
    let mut free_bits =
        (0..63).filter(|bit| taken & 1 << bit == 0 && numbers.repr.surely_holds(1 << bit));
    for VariantDraft { input, .. } in &ty.variants {
        let ident = &input.ident;
        let options = &input.options;
        let message = if options.other.is_some() || options.catch_all.is_some() {
            // It was reported when it got its role.
            continue;
        } else if input.has_fields() {
            "a flag cannot have fields; remove them, or remove `flags`".into()
        } else if !numbers.are_assigned && options.skip.is_none() && input.discriminant.is_empty() {
            let example = free_bits
                .next()
                .map(|bit| format!(", such as `{ident} = 1 << {bit}`"));
            format!(
                "a flag needs an explicit value{}; or add `auto_bits` to the enum, to give each flag the next bit",
                example.unwrap_or_default()
            )
        } else {
            continue;
        };
        errors.add(ident.span(), message);
    }
}

/// A closed set's `iter` yields the variant of each bit, so it would lose a bit that has none.
fn each_bit_has_a_variant(
    ty: &TypeDraft,
    set: &Ident,
    numbers: &mut Numbering,
    errors: &mut Errors,
) {
    let known_bits =
        |draft: &VariantDraft| u128::try_from(numbers.values[draft.index].known()?).ok();
    let are_all_known = ty.listed().all(|draft| known_bits(draft).is_some());
    let singles = ty
        .listed()
        .filter_map(known_bits)
        .filter(|bits| bits.is_power_of_two())
        .fold(0, |singles, bit| singles | bit);

    for draft in ty.listed() {
        let ident = &draft.input.ident;
        let message = |bits: &str| {
            format!(
                "`{ident}` has {bits} without a single-bit variant, which `iter` would lose; add a variant for each such bit, \
             or add `open`, which also accepts unknown bits"
            )
        };
        // A flag without a number has been reported.
        let written = match &draft.input.options.value {
            Some(value) => ungroup(value.argument.clone()),
            None if numbers.are_assigned || !draft.input.discriminant.is_empty() => {
                draft.input.discriminant.clone()
            }
            None => continue,
        };
        // An assertion for each `1 << n` would slow the build.
        let is_one_bit = on_64_bits(&written).is_some_and(|bits| bits.count_ones() <= 1);
        match known_bits(draft).map(|bits| bits & !singles) {
            Some(0) => {}
            Some(lost) if are_all_known => {
                errors.add(ident.span(), message(&format!("bits ({lost:#x})")))
            }
            _ if is_one_bit => {}
            _ => numbers.assertions.push(Assertion {
                index: draft.index,
                condition: Condition::HasOnlyNamedBits { set: set.clone() },
                span: ident.span(),
                message: message("bits"),
            }),
        }
    }
}

pub fn names_parse_back(ty: &TypeDraft, numbers: &mut Numbering, errors: &mut Errors) {
    for (draft, spelling) in ty.listed_spellings() {
        is_one_piece(spelling, ty.input.options.separator(), errors);
        let folded = fold_case(&spelling.text, &ty.input.options);
        // In the text of a `flags!` type, only hex is a number.
        let reads_decimal = ty.input.options.form == Form::Enum || ty.reads_anything();
        // No number prints with `0X`, so such a name takes nothing away.
        if is_numeral(&folded)
            && !folded.contains("0X")
            && (reads_decimal || folded.starts_with("0x"))
        {
            let numeral = Numeral::split(folded.as_bytes());
            let value = &numbers.values[draft.index];
            let assertion = is_its_value(spelling, numeral, draft, value, errors);
            numbers.assertions.extend(assertion);
        }
    }
}

fn is_one_piece(Text { text, span }: &Text, separator: &str, errors: &mut Errors) {
    let marks = match separator.trim() {
        "" => " \t\n\x0b\x0c\r",
        punctuation => punctuation,
    };
    if let Some(punctuation) = marks.chars().find(|&mark| text.contains(mark)) {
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
    flag: &VariantDraft,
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
            condition: Condition::HasBits(bits),
            span: *span,
            message,
        }),
        _ => errors.refuse(*span, message),
    }
}
