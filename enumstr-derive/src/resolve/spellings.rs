//! Each text must stand for one thing.

use proc_macro2::Ident;

use super::draft::{TypeDraft, VariantDraft};
use super::names_from;
use crate::collections::FirstUses;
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
        for text in &draft.names.spellings {
            spellings.push(Spelling {
                text,
                variant: Some(draft),
            });
        }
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
    if let Some(text) = unknown_word(options) {
        spellings.push(Spelling {
            text,
            variant: None,
        });
    }
    spellings.retain(|spelling| has_a_valid_length(spelling, &ty.input, errors));

    let mut by_index = vec![Vec::new(); ty.listed().count()];
    for Spelling { text, variant } in &without_ambiguous(&spellings, options, errors) {
        if let Some(draft) = variant.filter(|draft| draft.index.0 < by_index.len()) {
            by_index[draft.index.0].push(text.text.clone());
        }
    }
    by_index.into()
}

/// A text as parsing compares it.
pub fn fold_case(text: &str, options: &TypeOptions) -> String {
    match options.ignore_case {
        Some(_) => text.to_ascii_lowercase(),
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
    let mut written = names_from::adopted(variant, ty);
    if let Some(rename) = &options.rename {
        written.push(rename.argument.clone());
    }
    for name in &options.dialect_names {
        written.push(name.argument.clone());
    }
    for alias in &options.aliases {
        if let Alias::Text(text) = &alias.argument {
            written.push(text.clone());
        }
    }
    written.iter().any(|name| name.text.is_empty())
}

/// The first to use a text keeps it.
fn without_ambiguous<'a>(
    spellings: &[Spelling<'a>],
    options: &TypeOptions,
    errors: &mut Errors,
) -> Vec<Spelling<'a>> {
    let mut first_uses = FirstUses::default();
    let (mut kept, mut reported) = (Vec::new(), None);
    for (position, &later) in spellings.iter().enumerate() {
        let first = spellings[first_uses.add(fold_case(&later.text.text, options), position)];
        let pair = (first.index(), later.index());
        // Two variants whose names clash are likely to clash in each dialect too. rustc reports a
        // repeated variant.
        if first.owner() != later.owner() && reported.replace(pair) != Some(pair) {
            errors.add(first.text.span, first.clash_with(later));
            errors.add(later.text.span, later.clash_with(first));
        }
        if first.index() == later.index() {
            kept.push(later);
        }
    }
    kept
}

impl Spelling<'_> {
    fn index(&self) -> Option<Index> {
        Some(self.variant?.index)
    }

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
