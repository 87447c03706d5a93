//! What variants say of dialects and properties must match what the enum declares.

use proc_macro2::Ident;
use syn::ext::IdentExt;

use crate::errors::{Errors, suggest};
use crate::model::Model;
use crate::shared::nearest::nearest;

pub fn check(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    let dialects: Vec<_> = options
        .dialects
        .iter()
        .map(|dialect| word(&dialect.ident))
        .collect();
    let properties: Vec<_> = options
        .properties
        .iter()
        .map(|property| word(&property.ident))
        .collect();

    for variant in &model.variants {
        let own = &variant.input.options;
        for name in &own.dialect_names {
            resolve(&name.word, &dialects, "dialect", "", errors);
        }
        let given = own.with.iter();
        let given =
            given.filter_map(|with| resolve(&with.word, &properties, "property", ": Type", errors));
        let given: Vec<_> = given.collect();

        for (property, name) in options.properties.iter().zip(&properties) {
            if property.ty.is_some()
                && property.default.is_none()
                && !given.contains(&name.as_str())
            {
                let (variant, name) = (variant.ident(), &property.ident);
                let message = format!(
                    "`{variant}` has no `{name}`; add `#[enumstr(with({name} = ...))]`, or give the \
                     property a default"
                );
                errors.add(variant.span(), message);
            }
        }
    }
}

/// The declared word that `target` is, or was meant to be.
fn resolve<'a>(
    target: &Ident,
    declared: &'a [String],
    option: &str,
    declaration_tail: &str,
    errors: &mut Errors,
) -> Option<&'a str> {
    let typed = word(target);
    if let Some(found) = declared.iter().find(|name| **name == typed) {
        return Some(found);
    }
    let advice = if declared.is_empty() {
        format!("declare it with `{option}({target}{declaration_tail})` on the enum")
    } else {
        suggest(&typed, declared)
    };
    errors.add(
        target.span(),
        format!("unknown {option} `{target}`; {advice}"),
    );
    nearest(&typed, declared.iter().map(String::as_str))
}

fn word(ident: &Ident) -> String {
    ident.unraw().to_string()
}
