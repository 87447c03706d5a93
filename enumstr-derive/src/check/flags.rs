//! What a set needs of its enum, so that all that it prints parses back.

use proc_macro2::Span;
use syn::ext::IdentExt;

use crate::errors::Errors;
use crate::model::{Model, Variant, is_number};
use crate::read::Text;
use crate::shared::number::Numeral;

/// A flag's spelling that reads as a number. It must be the flag's own value.
pub struct FlagNumeral {
    /// `None` if no set can hold the number.
    pub bits: Option<u128>,
    pub span: Span,
    pub message: String,
}

pub fn check(model: &Model, errors: &mut Errors) {
    let Some(flags) = &model.options.flags else {
        return;
    };
    if model.set.is_none() {
        return errors.add(
            flags.key,
            "`flags` needs an enum without generics; remove them",
        );
    }
    if let Some(name) = flags
        .argument
        .as_ref()
        .filter(|name| name.unraw() == model.ident.unraw())
    {
        let message = format!(
            "the set needs a name of its own; rename it, or call the enum `{}Bit`",
            name.unraw()
        );
        errors.add(name.span(), message);
    }
    if let Some(word) = model.unknown_word() {
        errors.add(
            word.span,
            "a set prints its unknown bits as a number, never a word; write `unknown = hex`, or \
             remove `unknown`",
        );
    }
    for variant in &model.variants {
        is_a_bare_value(variant, errors);
        for spelling in variant.spellings() {
            is_one_piece(spelling, model.separator(), errors);
        }
        numerals_are_its_value(model, variant, errors);
    }
}

fn is_a_bare_value(variant: &Variant, errors: &mut Errors) {
    let (ident, options) = (variant.ident(), &variant.input.options);
    if options.other.is_some() || options.catch_all.is_some() {
        // `roles` reports these.
    } else if variant.input.has_fields() {
        errors.add(
            ident.span(),
            "a flag cannot have fields; remove them, or remove `flags`",
        );
    } else if variant.input.discriminant.is_empty() {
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

/// Where the value is not a literal, `emit` asserts the same.
fn numerals_are_its_value(model: &Model, variant: &Variant, errors: &mut Errors) {
    for numeral in flag_numerals(model, variant) {
        let is_wrong = match (numeral.bits, model.value_of(variant)) {
            (None, _) => true,
            (Some(bits), Some(value)) => value >= 0 && bits != value.unsigned_abs(),
            (Some(_), None) => false,
        };
        if is_wrong {
            errors.add(numeral.span, numeral.message);
        }
    }
}

pub fn flag_numerals(model: &Model, variant: &Variant) -> Vec<FlagNumeral> {
    let numerals = variant
        .spellings()
        .into_iter()
        .filter_map(|Text { text, span }| {
            let folded = model.fold(text);
            let numeral = Numeral::split(folded.as_bytes());
            is_number(&folded).then(|| FlagNumeral {
            bits: numeral.magnitude().ok().filter(|&bits| !numeral.negative || bits == 0),
            span: *span,
            message: format!(
                "{text:?} reads as a number that is not the value of `{}`; give the flag a name \
                 that is no number",
                variant.ident(),
            ),
        })
        });
    numerals.collect()
}
