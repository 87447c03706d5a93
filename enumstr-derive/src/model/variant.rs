//! A variant with its names and value resolved.

use std::iter;

use proc_macro2::Ident;
use syn::ext::IdentExt;

use super::CaseRule;
use crate::read::{Alias, EnumOptions, Keyed, Text, VariantInput};
use crate::shared::number::Numeral;

/// In the order of indices: listed variants come first, so that their index is their place in `NAMES`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Listed,
    Skipped,
    CatchAll,
    Other,
}

pub struct Variant {
    pub input: VariantInput,
    pub role: Role,
    pub name: Text,
    /// One for each of the enum's dialects.
    pub dialect_names: Vec<Text>,
    pub aliases: Vec<Text>,
    /// What `alias = OldIdent` declares.
    pub constants: Vec<Ident>,
    /// `None` if only rustc can compute it.
    pub literal: Option<i128>,
}

impl Variant {
    pub fn new(
        input: VariantInput,
        role: Role,
        literal: Option<i128>,
        options: &EnumOptions,
    ) -> Self {
        let own = &input.options;
        let name = match &own.rename {
            Some(rename) => rename.argument.clone(),
            None => name_of(&input.ident, options),
        };
        let dialect_names = options.dialects.iter().map(|dialect| {
            let mut written = own.dialect_names.iter();
            match written.find(|name| name.word.unraw() == dialect.ident.unraw()) {
                Some(name) => name.argument.clone(),
                None if dialect.rename_all.is_some() => {
                    name_by_rule(&input.ident, dialect.rename_all.as_ref(), options)
                }
                None => name.clone(),
            }
        });

        let mut aliases = Vec::new();
        let mut constants: Vec<Ident> = Vec::new();
        for alias in &own.aliases {
            match &alias.argument {
                Alias::Text(text) => aliases.push(text.clone()),
                Alias::Ident(ident) => {
                    aliases.push(name_of(ident, options));
                    let mut declared = iter::once(&input.ident).chain(&constants);
                    if !declared.any(|other| other.unraw() == ident.unraw()) {
                        constants.push(ident.clone());
                    }
                }
            }
        }
        Self {
            role,
            dialect_names: dialect_names.collect(),
            name,
            aliases,
            constants,
            literal,
            input,
        }
    }

    pub fn ident(&self) -> &Ident {
        &self.input.ident
    }

    /// Whether a name converts to it.
    pub fn is_parsed(&self) -> bool {
        self.role == Role::Listed && !self.input.has_fields()
    }

    /// Its name, its names in dialects and its aliases, without repeats.
    pub fn spellings(&self) -> Vec<&Text> {
        let mut spellings = vec![&self.name];
        if !self.dialect_names.is_empty() || !self.aliases.is_empty() {
            let mut seen = std::collections::HashSet::from([&self.name.text]);
            let others = self.dialect_names.iter().chain(&self.aliases);
            spellings.extend(others.filter(|other| seen.insert(&other.text)));
        }
        spellings
    }
}

/// The name that the enum's options make from an identifier.
pub fn name_of(ident: &Ident, options: &EnumOptions) -> Text {
    name_by_rule(ident, options.rename_all.as_ref(), options)
}

fn name_by_rule(ident: &Ident, rule: Option<&Keyed<CaseRule>>, options: &EnumOptions) -> Text {
    let mut text = ident.unraw().to_string();
    if let Some(rule) = rule {
        text = rule.argument.apply(&text, options.split_digits.is_some());
    }
    if let Some(prefix) = &options.prefix {
        text.insert_str(0, &prefix.argument.text);
    }
    if let Some(suffix) = &options.suffix {
        text.push_str(&suffix.argument.text);
    }
    let span = ident.span();
    Text { text, span }
}

/// Whether a name is spelled like a number, of any size.
pub fn is_number(name: &str) -> bool {
    let Numeral { radix, digits, .. } = Numeral::split(name.as_bytes());
    !digits.is_empty()
        && digits
            .iter()
            .all(|&digit| char::from(digit).is_digit(radix))
}
