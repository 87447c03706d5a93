//! How a number without a name prints, so that it parses back.

use std::collections::{BTreeSet, HashSet};

use crate::model::{Form, PaddedNumber, Spellings, Unnamed};
use crate::resolve::spellings::{fold_case, unknown_word};
use crate::shared::digits::Digits;
use crate::shared::number::Numeral;
use crate::shared::pattern::{Pattern, Style};
use crate::syntax::{TypeOptions, Unknown};

pub fn unnamed(spellings: &Spellings, options: &TypeOptions) -> Unnamed {
    let plain = |style| Pattern {
        before: String::new(),
        after: String::new(),
        style,
        width: 0,
        ignore_case: false,
    };
    let pattern = match options.unknown.as_ref().map(|unknown| &unknown.argument) {
        Some(Unknown::Format(pattern, _)) => Pattern {
            ignore_case: options.ignore_case.is_some(),
            ..pattern.clone()
        },
        Some(Unknown::Hex) => plain(Style::SignedHex),
        _ if options.form == Form::Flags => plain(Style::SignedHex),
        Some(Unknown::Word(_)) | None => plain(Style::Decimal),
    };
    Unnamed {
        padded_numbers: padded_numbers(&pattern, spellings, options),
        word: unknown_word(options).map(|word| word.text.clone()),
        pattern,
    }
}

/// A name wins over a number that is spelled alike, so that number gets zeros until no name is.
fn padded_numbers(
    pattern: &Pattern<String>,
    spellings: &Spellings,
    options: &TypeOptions,
) -> Vec<PaddedNumber> {
    let &Pattern {
        ref before,
        ref after,
        style,
        width,
        ignore_case,
    } = pattern;
    let pattern = Pattern {
        before: &**before,
        after: &**after,
        style,
        width,
        ignore_case,
    };
    let mut names = HashSet::new();
    let mut numbers = BTreeSet::new();
    for name in spellings
        .iter()
        .flatten()
        .map(|text| fold_case(text, options))
    {
        let numeral = pattern
            .numeral(name.as_bytes())
            .unwrap_or(Numeral::split(name.as_bytes()));
        if let Ok(magnitude) = numeral.magnitude() {
            numbers.insert((numeral.negative, magnitude));
            names.insert(name);
        }
    }
    let padded_numbers = numbers.into_iter().map(|(negative, magnitude)| {
        let digits = Digits::new(magnitude, style.alphabet());
        let is_a_name = |&extra_zeros: &usize| {
            let mut text = String::new();
            let number = pattern.around(negative, &digits, extra_zeros);
            number.write(&mut text).is_ok() && names.contains(&*fold_case(&text, options))
        };
        PaddedNumber {
            negative,
            magnitude,
            extra_zeros: (0..).take_while(is_a_name).count(),
        }
    });
    padded_numbers
        .filter(|number| number.extra_zeros > 0)
        .collect()
}
