//! The options on a variant.

use proc_macro2::{Ident, TokenStream};

use super::attribute::Attribute;
use super::option::{self, Entry, Keyed, Text, is_new};
use super::tokens::{take_expression, take_punct};
use super::vocabulary::Place;
use crate::errors::Errors;

#[derive(Default)]
pub struct VariantOptions {
    pub rename: Option<Keyed<Text>>,
    pub dialect_names: Vec<Assignment<Text>>,
    pub aliases: Vec<Keyed<Alias>>,
    /// The expression is `None` if it is malformed.
    pub with: Vec<Assignment<Option<TokenStream>>>,
    pub skip: Option<Keyed>,
    pub other: Option<Keyed>,
    pub catch_all: Option<Keyed>,
}

/// `target = value`, where the target is a dialect or a property.
pub struct Assignment<T> {
    pub target: Ident,
    pub value: T,
}

pub enum Alias {
    Text(Text),
    Ident(Ident),
}

impl VariantOptions {
    pub fn read(attributes: &[Attribute], has_fields: bool, errors: &mut Errors) -> Self {
        let mut options = Self::default();
        option::for_each(attributes, Place::Variant, errors, |entry, errors| {
            let needs_field = matches!(entry.name(), "other" | "catch_all");
            if has_fields || !(needs_field && entry.is_guess) {
                options.apply(entry, errors);
            }
        });
        options
    }

    fn apply(&mut self, entry: &Entry, errors: &mut Errors) {
        match entry.name() {
            "rename" if entry.try_list().is_some() => self.add_dialect_names(entry, errors),
            "rename" => entry.set(&mut self.rename, entry.value(errors), errors),
            "alias" => {
                let ident = entry.try_value().map(Alias::Ident);
                let alias = ident.or_else(|| entry.value(errors).map(Alias::Text));
                let key = entry.key;
                self.aliases.extend(alias.map(|value| Keyed { key, value }));
            }
            "with" => for_each_assignment(entry, errors, |target, value, errors| {
                assign(&mut self.with, target, value, errors);
            }),
            "skip" => entry.switch(&mut self.skip, errors),
            "other" => entry.switch(&mut self.other, errors),
            "catch_all" => entry.switch(&mut self.catch_all, errors),
            name => unreachable!("`{name}` is in the vocabulary, but is not read"),
        }
    }

    fn add_dialect_names(&mut self, entry: &Entry, errors: &mut Errors) {
        for_each_assignment(entry, errors, |target, value, errors| {
            match value.map(syn::parse2) {
                Some(Ok(name)) => assign(&mut self.dialect_names, target, name, errors),
                Some(Err(error)) => entry.malformed(error.span(), errors),
                None => {}
            }
        });
    }
}

fn for_each_assignment(
    entry: &Entry,
    errors: &mut Errors,
    mut apply: impl FnMut(Ident, Option<TokenStream>, &mut Errors),
) {
    entry.for_each_item(errors, |target, tokens, errors| {
        let equals = take_punct(tokens, '=');
        let value = take_expression(tokens);
        let is_valid = equals.is_some() && !value.is_empty();
        if !is_valid {
            entry.malformed(target.span(), errors);
        }
        apply(
            target,
            is_valid.then(|| value.into_iter().collect()),
            errors,
        );
    });
}

fn assign<T>(list: &mut Vec<Assignment<T>>, target: Ident, value: T, errors: &mut Errors) {
    if is_new(&target, list.iter().map(|earlier| &earlier.target), errors) {
        list.push(Assignment { target, value });
    }
}
