//! What a set needs of its enum, so that all that it prints parses back.

use super::Findings;
use crate::errors::Errors;
use crate::model::{Assertion, Claim, Form, VariantValue};
use crate::read::{Text, Unknown};
use crate::resolve::normal::{Draft, Normal, Role};
use crate::resolve::normalise::{fold_case, is_numeral, on_64_bits};
use crate::shared::number::Numeral;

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
        let (ident, options) = (&input.ident, &input.options);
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
            let (numeral, value) = (
                Numeral::split(folded.as_bytes()),
                &numbers.values[draft.index],
            );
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
