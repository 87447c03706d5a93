//! The serde form of the enum and of its set, and what `serde(any)` needs of the names.

use proc_macro2::TokenStream;

use super::{Draft, Role};
use crate::errors::Errors;
use crate::model::{Assertion, Claim, Numbering, Schemas, Serde, SerdeForm, Set};
use crate::read::{EnumOptions, Keyed, Text, doc_lines};

pub fn settle(
    drafts: &[Draft],
    options: &EnumOptions,
    has_set: bool,
    numbers: Option<&mut Numbering>,
    errors: &mut Errors,
) -> Option<Serde> {
    let &Keyed {
        key,
        argument: mut form,
        ..
    } = options.serde.as_ref()?;
    let problem = match form {
        SerdeForm::Repr if numbers.is_none() => {
            Some("`serde(repr)` writes a number, and an enum with fields or generics has none")
        }
        SerdeForm::List if !has_set => {
            Some("`serde(list)` writes the pieces of a set, and this enum has no `flags`")
        }
        _ => None,
    };
    if let Some(problem) = problem {
        errors.add(key, format!("{problem}; write `serde(text)`"));
        form = SerdeForm::Text;
    }
    if form == SerdeForm::Any {
        bools_have_one_name(drafts, errors);
        // A flag's name is held to its value in any case.
        if let Some(numbers) = numbers.filter(|_| !has_set) {
            numerals_are_their_values(drafts, numbers, errors);
        }
    }
    let captures = drafts
        .iter()
        .any(|draft| matches!(draft.role, Role::CapturesNumber | Role::CapturesText));
    let fits_enum = form != SerdeForm::List && (form != SerdeForm::Variant || !captures);
    Some(Serde {
        key,
        of_enum: if fits_enum { form } else { SerdeForm::Text },
        of_set: if form == SerdeForm::Variant {
            SerdeForm::Text
        } else {
            form
        },
    })
}

pub fn schemas(
    options: &EnumOptions,
    doc_comment: &TokenStream,
    set: Option<&Set>,
) -> Option<Schemas> {
    Some(Schemas {
        key: options.schemars.as_ref()?.key,
        enum_docs: doc_lines(doc_comment),
        set_docs: set.map_or_else(Vec::new, |set| doc_lines(&set.docs)),
    })
}

fn listed_spellings(drafts: &[Draft]) -> impl Iterator<Item = (&Draft, &Text)> {
    let listed = drafts.iter().filter(|draft| draft.role == Role::Listed);
    listed.flat_map(|draft| {
        draft
            .names
            .spellings()
            .into_iter()
            .map(move |text| (draft, text))
    })
}

fn bools_have_one_name(drafts: &[Draft], errors: &mut Errors) {
    for word in ["true", "false"] {
        let mut alike =
            listed_spellings(drafts).filter(|(_, name)| name.text.eq_ignore_ascii_case(word));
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
            errors.add(name.span, message);
        }
    }
}

fn numerals_are_their_values(drafts: &[Draft], numbers: &mut Numbering, errors: &mut Errors) {
    for (draft, Text { text, span }) in listed_spellings(drafts) {
        let Some(number) = as_integer(text) else {
            continue;
        };
        let message = format!(
            "with `serde(any)`, {text:?} reads as a number that is not the value of `{}`; give it a name that is no number, or write `serde(text)`",
            draft.input.ident,
        );
        match numbers.values[draft.index].known() {
            Some(value) if value == number => {}
            Some(_) => errors.add(*span, message),
            None => numbers.assertions.push(Assertion {
                index: draft.index,
                claim: Claim::Equals(number),
                span: *span,
                message,
            }),
        }
    }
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
