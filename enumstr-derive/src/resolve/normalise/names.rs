//! The names that the options give a variant.

use std::collections::HashSet;
use std::iter;

use proc_macro2::Ident;
use syn::ext::IdentExt;

use crate::model::Form;
use crate::syntax::{Alias, Assignment, CaseRule, Keyed, Text, TypeOptions, VariantInput};

pub struct Names {
    pub name: Text,
    /// One for each of the enum's dialects.
    pub in_dialects: Vec<Text>,
    aliases: Vec<Text>,
    /// What `alias = OldIdent` declares.
    pub constants: Vec<Ident>,
}

impl Names {
    pub fn of(variant: &VariantInput, options: &TypeOptions) -> Self {
        let own = &variant.options;
        let mut adopted = variant.adopted_names.iter().cloned();
        let renamed = own.rename.as_ref().map(|rename| rename.argument.clone());
        let name = renamed
            .or(adopted.next())
            .unwrap_or_else(|| name_of(&variant.ident, options));
        let in_dialects = options.dialects.iter().map(|dialect| {
            match (
                Assignment::to(&dialect.ident, &own.dialect_names),
                &dialect.rename_all,
            ) {
                (Some(written), _) => written.clone(),
                (None, Some(rule)) => name_by_rule(&variant.ident, Some(rule), options),
                (None, None) => name.clone(),
            }
        });

        let mut aliases: Vec<_> = adopted.collect();
        let mut constants: Vec<Ident> = Vec::new();
        for alias in &own.aliases {
            match &alias.argument {
                Alias::Text(text) => aliases.push(text.clone()),
                Alias::Ident(ident) => {
                    aliases.push(name_of(ident, options));
                    let mut declared = iter::once(&variant.ident).chain(&constants);
                    if !declared.any(|other| other.unraw() == ident.unraw()) {
                        constants.push(ident.clone());
                    }
                }
            }
        }
        Self {
            in_dialects: in_dialects.collect(),
            name,
            aliases,
            constants,
        }
    }

    /// The name, the names in dialects and the aliases, without repeats.
    pub fn spellings(&self) -> Vec<&Text> {
        let mut spellings = vec![&self.name];
        if !self.in_dialects.is_empty() || !self.aliases.is_empty() {
            let mut seen = HashSet::from([&self.name.text]);
            let others = self.in_dialects.iter().chain(&self.aliases);
            spellings.extend(others.filter(|other| seen.insert(&other.text)));
        }
        spellings
    }
}

/// The name that the enum's options make from an identifier.
pub fn name_of(ident: &Ident, options: &TypeOptions) -> Text {
    name_by_rule(ident, options.rename_all.as_ref(), options)
}

fn name_by_rule(ident: &Ident, rule: Option<&Keyed<CaseRule>>, options: &TypeOptions) -> Text {
    // bitflags keeps `r#` in a name.
    let changes_names = rule.is_some()
        || [&options.strip_prefix, &options.prefix, &options.suffix]
            .iter()
            .any(|option| option.is_some());
    let mut text = if options.form == Form::Flags && !changes_names {
        ident.to_string()
    } else {
        ident.unraw().to_string()
    };
    if let Some(start) = &options.strip_prefix {
        text = text
            .strip_prefix(&start.argument.text)
            .unwrap_or(&text)
            .into();
    }
    if let Some(rule) = rule {
        text = rule.argument.apply(&text, options.split_digits.is_some());
    }
    if let Some(prefix) = &options.prefix {
        text.insert_str(0, &prefix.argument.text);
    }
    if let Some(suffix) = &options.suffix {
        text.push_str(&suffix.argument.text);
    }
    Text {
        text,
        span: ident.span(),
    }
}
