//! How a number without a name prints, so that it parses back.

use crate::collections::{FirstUses, ascending};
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
    let mut names = FirstUses::default();
    let mut numbers = Vec::new();
    for texts in spellings.iter() {
        for text in texts {
            let name = fold_case(text, options);
            let numeral = pattern
                .numeral(name.as_bytes())
                .unwrap_or(Numeral::split(name.as_bytes()));
            if let Ok(magnitude) = numeral.magnitude() {
                numbers.push((numeral.negative, magnitude));
                names.add(name, 0);
            }
        }
    }
    let is_a_name = |number: &PaddedNumber| {
        let digits = Digits::new(number.magnitude, style.alphabet());
        let printed = pattern.around(number.negative, &digits, number.extra_zeros);
        let mut text = String::new();
        printed.write(&mut text).is_ok() && names.contains(&fold_case(&text, options))
    };
    let order = ascending(numbers.len(), &|left, right| {
        numbers[left].cmp(&numbers[right])
    });
    let (mut padded, mut previous) = (Vec::new(), None);
    for at in order {
        // Several names may look like one number.
        if previous.replace(numbers[at]) == Some(numbers[at]) {
            continue;
        }
        let (negative, magnitude) = numbers[at];
        let mut number = PaddedNumber {
            negative,
            magnitude,
            extra_zeros: 0,
        };
        while is_a_name(&number) {
            number.extra_zeros += 1;
        }
        if number.extra_zeros > 0 {
            padded.push(number);
        }
    }
    padded
}
