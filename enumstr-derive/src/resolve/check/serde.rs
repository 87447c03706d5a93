//! What the serde forms need of a type.

use super::Findings;
use crate::model::{Assertion, Claim, SerdeForm};
use crate::resolve::normal::Normal;
use crate::syntax::Text;

pub fn form_suits_the_type(normal: &Normal, findings: &mut Findings) {
    let Some(serde) = &normal.options.serde else {
        return;
    };
    let problem = match serde.argument {
        SerdeForm::Repr if normal.numbers.is_none() => {
            "`serde(repr)` writes a number, and an enum with fields or generics has none"
        }
        SerdeForm::List if normal.flag_numbers().is_none() => {
            "`serde(list)` writes the pieces of a set, and this enum has no `flags`"
        }
        _ => return,
    };
    findings
        .errors
        .add(serde.key, format!("{problem}; write `serde(text)`"));
}

pub fn bools_have_one_name(normal: &Normal, findings: &mut Findings) {
    if !normal.reads_anything() {
        return;
    }
    for word in ["true", "false"] {
        let mut alike = normal
            .listed_spellings()
            .filter(|(_, name)| name.text.eq_ignore_ascii_case(word));
        let Some((first, first_name)) = alike.next() else {
            continue;
        };
        for (draft, name) in
            alike.filter(|(draft, name)| draft.index != first.index && name.text != first_name.text)
        {
            let message = format!(
                "with `serde(any)`, the bool `{word}` stands for both `{}` and `{}`; rename one of them, or write `serde(text)`",
                first.input.ident, draft.input.ident,
            );
            findings.errors.add(name.span, message);
        }
    }
}

pub fn numerals_are_their_values(normal: &Normal, findings: &mut Findings) {
    // The name of a flag is held to its value under every form.
    let needs_check = normal.reads_anything() && normal.flag_numbers().is_none();
    let Some(numbers) = normal.numbers.as_ref().filter(|_| needs_check) else {
        return;
    };
    for (draft, Text { text, span }) in normal.listed_spellings() {
        let Some(number) = as_integer(text) else {
            continue;
        };
        let message = format!(
            "with `serde(any)`, {text:?} reads as a number that is not the value of `{}`; give it a name that is no number, or write `serde(text)`",
            draft.input.ident,
        );
        match numbers.values[draft.index].known() {
            Some(value) if value == number => {}
            Some(_) => findings.errors.add(*span, message),
            None => findings.assertions.push(Assertion {
                index: draft.index,
                claim: Claim::Equals(number),
                span: *span,
                message,
            }),
        }
    }
}

/// Beside names such as `"0"` and `"1"`, people take the integer 2 for a name, not for a position.
pub fn numbers_are_written_beside_numerals(normal: &Normal, findings: &mut Findings) {
    let has_discriminants = normal
        .numbers
        .as_ref()
        .is_some_and(|numbers| !numbers.are_assigned);
    // A flag without a number has been reported.
    if !normal.reads_anything() || !has_discriminants || normal.flag_numbers().is_some() {
        return;
    }
    let numeral = normal
        .listed_spellings()
        .find(|(_, name)| as_integer(&name.text).is_some());
    let implicit = normal
        .listed()
        .find(|draft| draft.input.discriminant.is_empty());
    let (Some((_, numeral)), Some(implicit)) = (numeral, implicit) else {
        return;
    };
    let ident = &implicit.input.ident;
    let value = normal
        .numbers
        .as_ref()
        .and_then(|numbers| numbers.values[implicit.index].known());
    let example = value.map_or_else(String::new, |value| format!(", as in `{ident} = {value}`"));
    let message = format!(
        "with `serde(any)`, an integer is read as a variant's number, and the name {:?} looks like one; \
         write the number of each variant{example}, or write `serde(text)`",
        numeral.text,
    );
    findings.errors.add(ident.span(), message);
}

/// The integer that CSV, YAML or TOML makes of a text without quotes.
fn as_integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned),
    };
    i128::from_str_radix(&format!("{sign}{digits}"), radix).ok()
}
