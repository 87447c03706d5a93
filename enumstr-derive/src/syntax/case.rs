//! The rules of `rename_all`.

use heck::{
    ToKebabCase, ToLowerCamelCase, ToShoutyKebabCase, ToShoutySnakeCase, ToSnakeCase, ToTitleCase,
    ToTrainCase, ToUpperCamelCase,
};

use self::Conversion::{ChangeCase, SplitWords};
use super::text::Text;

#[derive(Clone)]
pub enum CaseRule {
    OfEnumstr(Text, Conversion),
    /// With `names_from = serde`: the rule of this name, as serde's derive applies it.
    OfSerde(Text),
    /// Stands in for a rule that was reported, and changes nothing.
    Invalid,
}

#[derive(Clone, Copy)]
pub enum Conversion {
    ChangeCase(fn(&str) -> String),
    SplitWords(fn(&str) -> String),
}

const RULES: &[(&str, Conversion)] = &[
    ("lowercase", ChangeCase(str::to_lowercase)),
    ("UPPERCASE", ChangeCase(str::to_uppercase)),
    ("PascalCase", SplitWords(str::to_upper_camel_case)),
    ("camelCase", SplitWords(str::to_lower_camel_case)),
    ("snake_case", SplitWords(str::to_snake_case)),
    (
        "SCREAMING_SNAKE_CASE",
        SplitWords(str::to_shouty_snake_case),
    ),
    ("kebab-case", SplitWords(str::to_kebab_case)),
    (
        "SCREAMING-KEBAB-CASE",
        SplitWords(str::to_shouty_kebab_case),
    ),
    ("Title Case", SplitWords(str::to_title_case)),
    ("Train-Case", SplitWords(str::to_train_case)),
];

impl CaseRule {
    pub fn named(name: Text) -> Option<Self> {
        let &(_, conversion) = RULES.iter().find(|(own, _)| *own == name.text)?;
        Some(Self::OfEnumstr(name, conversion))
    }

    pub fn names() -> Vec<String> {
        let mut names = Vec::new();
        for rule in RULES {
            names.push(rule.0.into());
        }
        names
    }

    pub fn apply(&self, identifier: &str, split_digits: bool) -> String {
        match self {
            Self::OfEnumstr(_, SplitWords(convert)) if split_digits => {
                convert(&separate_digits(identifier))
            }
            Self::OfEnumstr(_, ChangeCase(convert) | SplitWords(convert)) => convert(identifier),
            Self::OfSerde(name) => serde_conversion(&name.text)(identifier),
            Self::Invalid => identifier.into(),
        }
    }

    /// Whether `split_digits` is known to do nothing under this rule.
    pub fn ignores_digits(&self) -> bool {
        matches!(self, Self::OfEnumstr(_, ChangeCase(_)) | Self::OfSerde(_))
    }
}

/// serde changes only ASCII letters, and starts a word at every capital.
fn serde_conversion(name: &str) -> fn(&str) -> String {
    match name {
        "lowercase" => str::to_ascii_lowercase,
        "UPPERCASE" => str::to_ascii_uppercase,
        "camelCase" => |identifier| {
            let (first, rest) = identifier.split_at_checked(1).unwrap_or(("", identifier));
            first.to_ascii_lowercase() + rest
        },
        "snake_case" => |identifier| serde_words(identifier, "_").to_ascii_lowercase(),
        "SCREAMING_SNAKE_CASE" => |identifier| serde_words(identifier, "_").to_ascii_uppercase(),
        "kebab-case" => |identifier| serde_words(identifier, "-").to_ascii_lowercase(),
        "SCREAMING-KEBAB-CASE" => |identifier| serde_words(identifier, "-").to_ascii_uppercase(),
        _ => str::to_owned,
    }
}

fn serde_words(identifier: &str, separator: &str) -> String {
    let mut words = String::new();
    for (at, letter) in identifier.char_indices() {
        if at > 0 && letter.is_uppercase() {
            words.push('_');
        }
        words.push(letter);
    }
    words.replace('_', separator)
}

/// Puts `_`, where heck ends a word, around each run of digits.
fn separate_digits(identifier: &str) -> String {
    let mut separated = String::new();
    let mut in_digits = false;
    for character in identifier.chars() {
        if character.is_ascii_digit() != in_digits {
            separated.push('_');
            in_digits = !in_digits;
        }
        separated.push(character);
    }
    separated
}
