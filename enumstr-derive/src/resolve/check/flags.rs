//! What a set needs of its enum, so that all that it prints parses back.

use super::Findings;
use crate::errors::Errors;
use crate::model::{Assertion, Claim, Form, VariantValue};
use crate::resolve::normal::{Draft, Normal, Role};
use crate::resolve::normalise::fold::on_64_bits;
use crate::resolve::normalise::spellings::{fold_case, is_numeral};
use crate::shared::number::Numeral;
use crate::syntax::{Text, Unknown};
use crate::tokens::ungroup;

pub fn unknown_bits_print_as_a_number(normal: &Normal, findings: &mut Findings) {
    let (span, other) = match normal
        .flag_numbers()
        .and(normal.options.unknown.as_ref())
        .map(|unknown| &unknown.argument)
    {
        Some(Unknown::Word(word)) => (word.span, "a word"),
        Some(Unknown::Format(_, span)) => (*span, "in a format"),
        Some(Unknown::Hex) | None => return,
    };
    findings.errors.add(span, format!("a set prints its unknown bits as a number, never {other}; write `unknown = hex`, or remove `unknown`"));
}

pub fn flags_are_bare_values(normal: &Normal, findings: &mut Findings) {
    let Some(numbers) = normal.flag_numbers() else {
        return;
    };
    let written = normal
        .drafts
        .iter()
        .filter(|draft| draft.role == Role::Listed)
        .map(|draft| &draft.input.discriminant);
    let taken = written
        .filter_map(|written| on_64_bits(written))
        .fold(0, |taken, bits| taken | bits);
    let mut free_bits =
        (0..63).filter(|bit| taken & 1 << bit == 0 && numbers.repr.surely_holds(1 << bit));
    for Draft { input, .. } in &normal.drafts {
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
                "a flag needs an explicit value{}",
                example.unwrap_or_default()
            )
        } else {
            continue;
        };
        findings.errors.add(ident.span(), message);
    }
}

/// `iter` yields the variant of each bit, so it would lose a bit that has none.
pub fn a_closed_set_has_a_variant_for_each_bit(normal: &Normal, findings: &mut Findings) {
    let is_closed = normal.options.form == Form::Enum && normal.options.open.is_none();
    let Some(numbers) = normal.flag_numbers().filter(|_| is_closed) else {
        return;
    };
    let known_bits = |draft: &Draft| u128::try_from(numbers.values[draft.index].known()?).ok();
    let are_all_known = normal.listed().all(|draft| known_bits(draft).is_some());
    let singles = normal
        .listed()
        .filter_map(known_bits)
        .filter(|bits| bits.is_power_of_two())
        .fold(0, |singles, bit| singles | bit);

    for draft in normal.listed() {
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
            Some(lost) if are_all_known => findings
                .errors
                .add(ident.span(), message(&format!("bits ({lost:#x})"))),
            _ if is_one_bit => {}
            _ => findings.assertions.push(Assertion {
                index: draft.index,
                claim: Claim::HasOnlyNamedBits {
                    set: normal.set_ident.clone().expect("flags have a set"),
                },
                span: ident.span(),
                message: message("bits"),
            }),
        }
    }
}

pub fn flag_names_parse_back(normal: &Normal, findings: &mut Findings) {
    let Some(numbers) = normal.flag_numbers() else {
        return;
    };
    for (draft, spelling) in normal.listed_spellings() {
        is_one_piece(spelling, normal.options.separator(), findings.errors);
        let folded = fold_case(&spelling.text, &normal.options);
        // In the text of a `flags!` type, only hex is a number.
        let reads_decimal = normal.options.form == Form::Enum || normal.reads_anything();
        if is_numeral(&folded) && (reads_decimal || folded.starts_with("0x")) {
            let numeral = Numeral::split(folded.as_bytes());
            let value = &numbers.values[draft.index];
            let assertion = is_its_value(spelling, numeral, draft, value, findings.errors);
            findings.assertions.extend(assertion);
        }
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
