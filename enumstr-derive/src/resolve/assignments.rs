//! Dialects and properties: the enum declares a word, and its variants assign something to it.

use proc_macro2::Ident;
use syn::ext::IdentExt;

use super::draft::TypeDraft;
use crate::errors::{Errors, nearest_word, suggest};
use crate::model::{Dialect, Property};
use crate::syntax::{Assignment, Input};

/// The words that the enum declares with one option.
struct Declared {
    option: &'static str,
    /// What follows the word in a declaration.
    tail: &'static str,
    idents: Vec<Ident>,
}

/// Afterwards each assignment names a declared word, and each property has a value for each variant.
pub fn correct(input: &mut Input, errors: &mut Errors) {
    let dialects = &input.ty.options.dialects;
    let properties = &input.ty.options.properties;
    let mut declared_dialects = Declared {
        option: "dialect",
        tail: "",
        idents: Vec::new(),
    };
    let mut declared_properties = Declared {
        option: "property",
        tail: ": Type",
        idents: Vec::new(),
    };
    for dialect in dialects {
        declared_dialects.idents.push(dialect.ident.clone());
    }
    for property in properties {
        declared_properties.idents.push(property.ident.clone());
    }
    for variant in &mut input.variants {
        let own = &mut variant.options;
        declared_dialects.correct(&mut own.dialect_names, errors);
        declared_properties.correct(&mut own.with, errors);

        for property in properties {
            let name = &property.ident;
            let is_required = property.ty.is_some() && property.default.is_none();
            if is_required && Assignment::to(name, &own.with).is_none() {
                let message = format!(
                    "`{}` has no `{name}`; add `#[enumstr(with({name} = ...))]`, or give the \
                     property a default",
                    variant.ident,
                );
                errors.add(variant.ident.span(), message);
                // With a stand-in, the property's `match` still covers this variant.
                own.with.push(Assignment {
                    word: name.clone(),
                    argument: Errors::stand_in(),
                });
            }
        }
    }
}

impl Declared {
    fn correct<T>(&self, assignments: &mut Vec<Assignment<T>>, errors: &mut Errors) {
        assignments.retain_mut(|assignment| self.correct_word(&mut assignment.word, errors));
    }

    /// Reads a misspelt word as the one that was meant. `false` for any other unknown one.
    fn correct_word(&self, word: &mut Ident, errors: &mut Errors) -> bool {
        let Self {
            option,
            tail,
            idents,
        } = self;
        let typed = word.unraw().to_string();
        let mut names = Vec::new();
        for ident in idents {
            names.push(ident.unraw().to_string());
        }
        if names.contains(&typed) {
            return true;
        }
        let advice = if names.is_empty() {
            format!("declare it with `{option}({word}{tail})` on the enum")
        } else {
            suggest(&typed, &names)
        };
        errors.add(word.span(), format!("unknown {option} `{word}`; {advice}"));

        let meant = nearest_word(&typed, &names);
        for (ident, name) in idents.iter().zip(&names) {
            if meant == Some(name) {
                *word = ident.clone();
            }
        }
        meant.is_some()
    }
}

pub fn dialects(ty: &TypeDraft) -> Vec<Dialect> {
    let mut dialects = Vec::new();
    for (position, dialect) in ty.input.options.dialects.iter().enumerate() {
        dialects.push(Dialect {
            ident: dialect.ident.clone(),
            names: ty.by_index(|draft| draft.names.in_dialects[position].text.clone()),
        });
    }
    dialects
}

/// `kept` are those whose identifier clashes with no other member.
pub fn properties(ty: &TypeDraft, kept: &[String]) -> Vec<Property> {
    let mut properties = Vec::new();
    for property in &ty.input.options.properties {
        let mut given = Vec::new();
        for draft in &ty.variants {
            if let Some(expression) = Assignment::to(&property.ident, &draft.input.options.with) {
                given.push((draft.index, expression.clone()));
            }
        }
        if let (Some(ty), true) = (
            &property.ty,
            kept.contains(&property.ident.unraw().to_string()),
        ) {
            properties.push(Property {
                ident: property.ident.clone(),
                ty: ty.clone(),
                given,
                default: property.default.clone(),
            });
        }
    }
    properties
}
