//! Each text must stand for one thing.

use std::collections::HashMap;
use std::iter;

use proc_macro2::Ident;

use crate::errors::Errors;
use crate::model::{Model, Role};
use crate::read::Text;

/// The tables hold an index and a name's length in 16 bits each.
pub const MAX_NAMES: usize = u16::MAX as usize;
pub const MAX_NAME_LEN: usize = u16::MAX as usize;

/// A text, and its variant. The `unknown` word has none.
#[derive(Clone, Copy)]
struct Spelling<'a> {
    text: &'a Text,
    variant: Option<&'a Ident>,
}

pub fn check(model: &Model, errors: &mut Errors) {
    let named = model
        .variants
        .iter()
        .filter(|variant| variant.role != Role::Other);
    let mut spellings = Vec::new();
    for variant in named {
        let texts = variant.spellings().into_iter();
        let variant = Some(variant.ident());
        spellings.extend(texts.map(|text| Spelling { text, variant }));
    }
    if spellings.len() > MAX_NAMES {
        let message = format!(
            "this enum has {} names, aliases included, and the limit is 65,535; split it in two",
            spellings.len(),
        );
        return errors.add(model.ident.span(), message);
    }
    spellings.extend(model.unknown_word().map(|text| Spelling {
        text,
        variant: None,
    }));

    have_valid_lengths(&spellings, errors);
    are_unambiguous(model, &spellings, errors);
    if model.options.c_str.is_some() {
        hold_no_nul(model, errors);
    }
}

fn have_valid_lengths(spellings: &[Spelling], errors: &mut Errors) {
    for Spelling { text, .. } in spellings {
        if text.text.is_empty() {
            errors.add(
                text.span,
                "a name cannot be empty; give it at least one character",
            );
        } else if text.text.len() > MAX_NAME_LEN {
            errors.add(
                text.span,
                "a name cannot be longer than 65,535 bytes; shorten it",
            );
        }
    }
}

fn are_unambiguous(model: &Model, spellings: &[Spelling], errors: &mut Errors) {
    let mut first_uses = HashMap::with_capacity(spellings.len());
    let mut reported = None;
    for spelling in spellings
        .iter()
        .filter(|spelling| !spelling.text.text.is_empty())
    {
        let first = *first_uses
            .entry(model.fold(&spelling.text.text))
            .or_insert(spelling);
        // Two variants whose names clash are likely to clash in each dialect too.
        let pair = Some((first.variant, spelling.variant));
        if first.variant == spelling.variant || reported == pair {
            continue;
        }
        reported = pair;
        for (here, there) in iter::zip([first, spelling], [spelling, first]) {
            errors.add(here.text.span, clash_message(here, there));
        }
    }
}

fn clash_message(here: &Spelling, there: &Spelling) -> String {
    let describe = |spelling: &Spelling| match spelling.variant {
        Some(variant) => format!("`{variant}`"),
        None => "the `unknown` word".into(),
    };
    let (text, other_text) = (&here.text.text, &there.text.text);
    let (owner, other) = (describe(here), describe(there));
    if text == other_text {
        format!("{text:?} stands for both {owner} and {other}; rename one of them")
    } else {
        format!(
            "with `ignore_case`, {text:?} of {owner} is the same as {other_text:?} of {other}; \
             rename one of them"
        )
    }
}

fn hold_no_nul(model: &Model, errors: &mut Errors) {
    for name in model.variants.iter().map(|variant| &variant.name) {
        if name.text.contains('\0') {
            let text = &name.text;
            errors.add(
                name.span,
                format!(
                    "{text:?} holds a NUL, which a C string cannot; remove it, or remove `c_str`"
                ),
            );
        }
    }
}
