//! `serde` and `schemars`: the form of a type and of its set, and what each form needs.

use proc_macro2::TokenStream;

use super::draft::TypeDraft;
use crate::errors::Errors;
use crate::model::{Assertion, Condition, Form, Numbering, Schema, Serde, SerdeForm};
use crate::syntax::{Text, TypeOptions, doc_lines, reject};

pub fn drop_unusable_options(options: &mut TypeOptions, errors: &mut Errors) {
    if options.serde.is_none() {
        reject(
            &mut options.schemars,
            "describes what `serde` writes; add a form such as `serde(text)`, or remove it",
            errors,
        );
    }
}

/// A type that the chosen form does not suit is stored as text.
pub fn of_type(
    ty: &TypeDraft,
    numbers: Option<&mut Numbering>,
    errors: &mut Errors,
) -> Option<Serde> {
    let options = &ty.input.options;
    let option = options.serde.as_ref()?;
    let mut as_text_because = |problem: &str| {
        errors.add(option.key, format!("{problem}; write `serde(text)`"));
        SerdeForm::Text
    };
    let capturing = ty.variants.iter().find(|draft| draft.captures());
    let form = match (option.argument, capturing) {
        (SerdeForm::Repr, _) if numbers.is_none() => as_text_because(
            "`serde(repr)` writes a number, and an enum with fields or generics has none",
        ),
        (SerdeForm::List, _) if numbers.is_none() || !options.has_set() => as_text_because(
            "`serde(list)` writes the pieces of a set, and this enum has no `flags`",
        ),
        // Only the enum's set is a list.
        (SerdeForm::List, _) if options.form == Form::Enum => SerdeForm::Text,
        (SerdeForm::Variant, Some(capturing)) => {
            let message = format!(
                "`serde(variant)` cannot write what serde's derive does, because `{}` has a field; write \
                 `serde(text)`, which changes nothing for data that enumstr has stored, or keep serde's derive",
                capturing.input.ident,
            );
            errors.add(option.key, message);
            SerdeForm::Text
        }
        (form, _) => form,
    };
    if let (SerdeForm::Repr | SerdeForm::Any | SerdeForm::Compact, Some(numbers)) = (form, &numbers)
    {
        numbers_depend_on_no_cfg(ty, numbers, errors);
    }
    if form == SerdeForm::Any {
        bools_have_one_name(ty, errors);
        // A flag must write its number, and a name that is a number must be that one, under every form.
        if let Some(numbers) = numbers.filter(|_| !options.has_set()) {
            numerals_are_their_values(ty, numbers, errors);
            numerals_need_written_numbers(ty, numbers, errors);
        }
    }
    let schema = schema(options, &ty.input.doc_comment, ty.input.is_deprecated);
    Some(Serde {
        key: option.key,
        form,
        schema,
    })
}

pub fn of_derived_set(options: &TypeOptions, doc_comment: &TokenStream) -> Option<Serde> {
    let option = options.serde.as_ref()?;
    let form = match option.argument {
        SerdeForm::Variant => SerdeForm::Text,
        form => form,
    };
    let schema = schema(options, doc_comment, false);
    Some(Serde {
        key: option.key,
        form,
        schema,
    })
}

fn schema(options: &TypeOptions, doc_comment: &TokenStream, is_deprecated: bool) -> Option<Schema> {
    Some(Schema {
        key: options.schemars.as_ref()?.key,
        docs: doc_lines(doc_comment),
        is_deprecated,
    })
}

/// Another build would read the stored number as another variant.
fn numbers_depend_on_no_cfg(ty: &TypeDraft, numbers: &Numbering, errors: &mut Errors) {
    let options = &ty.input.options;
    let has_auto_bits =
        options.auto_bits.is_some() || options.kind_of.unwrap_or_default().auto_bits;
    if numbers.are_assigned && !has_auto_bits {
        return;
    }
    let mut conditional = None;
    let mut is_reported = false;
    for draft in &ty.variants {
        let variant = &draft.input;
        // `auto_bits` makes a synonym of each variant that takes no bit.
        if variant.options.synonym.is_some() {
            continue;
        }
        if !variant.discriminant.is_empty() {
            conditional = None;
            is_reported = false;
        }
        if let Some(conditional) = conditional.filter(|_| !is_reported && !draft.captures()) {
            let advice = if has_auto_bits {
                "replace `auto_bits` with a `value` on each variant"
            } else {
                "write the number of each variant"
            };
            let message = format!(
                "serde stores the number of `{}`, which changes with the `#[cfg]` of `{conditional}`; {advice}, \
                 as the build that stored your data had it",
                variant.ident,
            );
            errors.add(variant.ident.span(), message);
            is_reported = true;
        }
        if !variant.conditions.is_empty() {
            conditional = Some(&variant.ident);
        }
    }
}

fn bools_have_one_name(ty: &TypeDraft, errors: &mut Errors) {
    for word in ["true", "false"] {
        let mut first_use = None;
        for (draft, name) in ty.listed_spellings() {
            if !name.text.eq_ignore_ascii_case(word) {
                continue;
            }
            let (first, first_name) = *first_use.get_or_insert((draft, name));
            if draft.index == first.index || name.text == first_name.text {
                continue;
            }
            let message = format!(
                "with `serde(any)`, the bool `{word}` stands for both `{}` and `{}`; rename one of them, or write `serde(text)`",
                first.input.ident, draft.input.ident,
            );
            errors.add(name.span, message);
        }
    }
}

fn numerals_are_their_values(ty: &TypeDraft, numbers: &mut Numbering, errors: &mut Errors) {
    for (draft, Text { text, span }) in ty.listed_spellings() {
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
                condition: Condition::Equals(number),
                span: *span,
                message,
            }),
        }
    }
}

/// Beside names such as `"0"` and `"1"`, people take the integer 2 for a name, not for a position.
fn numerals_need_written_numbers(ty: &TypeDraft, numbers: &Numbering, errors: &mut Errors) {
    if numbers.are_assigned {
        return;
    }
    let numeral = ty
        .listed_spellings()
        .into_iter()
        .find(|(_, name)| as_integer(&name.text).is_some());
    let implicit = ty
        .listed()
        .find(|draft| draft.input.discriminant.is_empty());
    let (Some((_, numeral)), Some(implicit)) = (numeral, implicit) else {
        return;
    };
    let ident = &implicit.input.ident;
    let value = numbers.values[implicit.index].known();
    let example = value.map_or_else(String::new, |value| format!(", as in `{ident} = {value}`"));
    let message = format!(
        "with `serde(any)`, an integer is read as a variant's number, and the name {:?} looks like one; \
         write the number of each variant{example}, or write `serde(text)`",
        numeral.text,
    );
    errors.add(ident.span(), message);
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
