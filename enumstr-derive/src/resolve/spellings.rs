//! Each text must stand for one thing.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use proc_macro2::Ident;

use super::draft::{TypeDraft, VariantDraft};
use super::names_from;
use crate::errors::Errors;
use crate::model::{Index, MAX_NAME_LEN, MAX_NAMES, Spellings};
use crate::shared::number::Numeral;
use crate::syntax::{Alias, Input, Text, TypeInput, TypeOptions, Unknown, VariantInput, reject};

/// A text, and its variant. The `unknown` word has none.
#[derive(Clone, Copy)]
struct Spelling<'a> {
    text: &'a Text,
    variant: Option<&'a VariantDraft>,
}

/// For each listed variant, the texts that may parse to it.
pub fn unambiguous(ty: &TypeDraft, errors: &mut Errors) -> Spellings {
    let options = &ty.input.options;
    let mut spellings = Vec::new();
    for draft in &ty.variants {
        if !ty.has_a_name(draft) || draft.captures() {
            continue;
        }
        let texts = draft.names.spellings().into_iter();
        spellings.extend(texts.map(|text| Spelling {
            text,
            variant: Some(draft),
        }));
    }
    if spellings.len() > MAX_NAMES {
        let message = format!(
            "this {} has {} names, aliases included, and the limit is 65,535; split it in two",
            options.form.whole(),
            spellings.len(),
        );
        errors.add(ty.input.declaration.ident.span(), message);
        // No lookup could hold them. With none, the rest of the type still compiles.
        spellings.clear();
    }
    spellings.extend(unknown_word(options).map(|text| Spelling {
        text,
        variant: None,
    }));
    spellings.retain(|spelling| has_a_valid_length(spelling, &ty.input, errors));
    drop_ambiguous(&mut spellings, options, errors);

    let mut by_index = vec![Vec::new(); ty.listed().count()];
    for Spelling { text, variant } in spellings {
        if let Some(texts) = variant.and_then(|variant| by_index.get_mut(variant.index.0)) {
            texts.push(text.text.clone());
        }
    }
    (0..).map(Index).zip(by_index).collect()
}

/// A text as parsing compares it.
pub fn fold_case<'a>(text: &'a str, options: &TypeOptions) -> Cow<'a, str> {
    match options.ignore_case {
        Some(_) => text.to_ascii_lowercase().into(),
        None => text.into(),
    }
}

/// Whether a text is spelled like a number, of any size.
pub fn is_numeral(text: &str) -> bool {
    let Numeral { radix, digits, .. } = Numeral::split(text.as_bytes());
    !digits.is_empty()
        && digits
            .iter()
            .all(|&digit| char::from(digit).is_digit(radix))
}

fn has_a_valid_length(spelling: &Spelling, ty: &TypeInput, errors: &mut Errors) -> bool {
    let Text { text, span } = spelling.text;
    let message = match text.len() {
        0 => match spelling.variant {
            None => "the `unknown` word cannot be empty; give it at least one character",
            Some(_) if ty.options.has_set() => {
                "a flag needs a name, as the empty text is the set without flags; give it at least one character"
            }
            Some(variant) if writes_the_empty_name(&variant.input, ty) => return true,
            Some(_) => {
                "the options leave nothing of this name; write `rename`, with `\"\"` if it is meant to be empty"
            }
        },
        1..=MAX_NAME_LEN => return true,
        _ => "a name cannot be longer than 65,535 bytes; shorten it",
    };
    errors.add(*span, message);
    false
}

fn writes_the_empty_name(variant: &VariantInput, ty: &TypeInput) -> bool {
    let options = &variant.options;
    let adopted = names_from::adopted(variant, ty);
    let renamed = options.rename.iter().map(|rename| &rename.argument);
    let in_dialects = options.dialect_names.iter().map(|name| &name.argument);
    let aliases = options
        .aliases
        .iter()
        .filter_map(|alias| match &alias.argument {
            Alias::Text(text) => Some(text),
            Alias::Ident(_) => None,
        });
    renamed
        .chain(in_dialects)
        .chain(aliases)
        .chain(&adopted)
        .any(|name| name.text.is_empty())
}

/// The first to use a text keeps it.
fn drop_ambiguous(spellings: &mut Vec<Spelling>, options: &TypeOptions, errors: &mut Errors) {
    let mut first_uses = HashMap::with_capacity(spellings.len());
    let mut reported = None;
    spellings.retain(|&spelling| {
        let first = *first_uses
            .entry(fold_case(&spelling.text.text, options))
            .or_insert(spelling);
        let pair = [first, spelling].map(|spelling| spelling.variant.map(|variant| variant.index));
        // Two variants whose names clash are likely to clash in each dialect too. rustc reports a
        // repeated variant.
        if first.owner() != spelling.owner() && reported.replace(pair) != Some(pair) {
            for (here, there) in iter::zip([first, spelling], [spelling, first]) {
                errors.add(here.text.span, here.clash_with(there));
            }
        }
        pair[0] == pair[1]
    });
}

impl Spelling<'_> {
    fn owner(&self) -> Option<&Ident> {
        self.variant.map(|variant| &variant.input.ident)
    }

    fn clash_with(self, there: Self) -> String {
        let describe = |spelling: Self| match spelling.owner() {
            Some(variant) => format!("`{variant}`"),
            None => "the `unknown` word".into(),
        };
        let owner = describe(self);
        let other = describe(there);
        let text = &self.text.text;
        let other_text = &there.text.text;
        if text == other_text {
            format!("{text:?} stands for both {owner} and {other}; rename one of them")
        } else {
            format!(
                "with `ignore_case`, {text:?} of {owner} is the same as {other_text:?} of {other}; \
                 rename one of them"
            )
        }
    }
}
pub fn unknown_word(options: &TypeOptions) -> Option<&Text> {
    match &options.unknown.as_ref()?.argument {
        Unknown::Word(word) => Some(word),
        Unknown::Hex | Unknown::Format(..) => None,
    }
}

pub fn drop_c_str_with_other(input: &mut Input, errors: &mut Errors) {
    let mut with_field = input
        .variants
        .iter()
        .filter(|variant| variant.only_field().is_some());
    if let Some(other) = with_field.find(|variant| variant.options.other.is_some()) {
        let reason = format!(
            "cannot go with `other`: the text in `{}` is not a C string; remove one",
            other.ident
        );
        reject(&mut input.ty.options.c_str, &reason, errors);
    }
}

pub fn c_strings_hold_no_nul(ty: &TypeDraft, errors: &mut Errors) {
    if ty.input.options.c_str.is_none() {
        return;
    }
    let names = ty.variants.iter().map(|draft| &draft.names.name);
    for Text { text, span } in names.filter(|name| name.text.contains('\0')) {
        let message =
            format!("{text:?} holds a NUL, which a C string cannot; remove it, or remove `c_str`");
        errors.add(*span, message);
    }
}
