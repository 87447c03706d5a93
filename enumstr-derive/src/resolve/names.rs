//! The names that the options give a variant.

use proc_macro2::Ident;
use syn::ext::IdentExt;

use super::names_from;
use crate::collections::FirstUses;
use crate::errors::Errors;
use crate::model::Form;
use crate::syntax::{
    Alias, Assignment, CaseRule, Input, Keyed, Text, TypeInput, TypeOptions, VariantInput, reject,
};

pub struct Names {
    pub name: Text,
    /// One for each of the enum's dialects.
    pub in_dialects: Vec<Text>,
    /// The name, the names in dialects and the aliases, without repeats.
    pub spellings: Vec<Text>,
    /// What `alias = OldIdent` declares.
    pub constants: Vec<Ident>,
}

impl Names {
    pub fn of(variant: &VariantInput, ty: &TypeInput) -> Self {
        let options = &ty.options;
        let own = &variant.options;
        let mut adopted = names_from::adopted(variant, ty);
        let name = match (&own.rename, adopted.first()) {
            (Some(rename), _) => rename.argument.clone(),
            (None, Some(name)) => name.clone(),
            (None, None) => name_of(&variant.ident, options),
        };
        let mut in_dialects = Vec::new();
        for dialect in &options.dialects {
            let written = Assignment::to(&dialect.ident, &own.dialect_names);
            in_dialects.push(match (written, &dialect.rename_all) {
                (Some(written), _) => written.clone(),
                (None, Some(rule)) => name_by_rule(&variant.ident, Some(rule), options),
                (None, None) => name.clone(),
            });
        }

        let mut spellings = vec![name.clone()];
        spellings.extend_from_slice(&in_dialects);
        // No text converts to a skipped variant, whatever serde reads.
        if own.skip.is_none() {
            spellings.append(&mut adopted);
        }
        let mut constants = Vec::new();
        let mut declared = FirstUses::default();
        for alias in &own.aliases {
            match &alias.argument {
                Alias::Text(text) => spellings.push(text.clone()),
                Alias::Ident(ident) => {
                    spellings.push(name_of(ident, options));
                    if ident.unraw() != variant.ident.unraw()
                        && declared.is_new(ident.unraw().to_string())
                    {
                        constants.push(ident.clone());
                    }
                }
            }
        }
        if spellings.len() > 1 {
            let mut seen = FirstUses::default();
            spellings.retain(|spelling| seen.is_new(spelling.text.clone()));
        }
        Self {
            name,
            in_dialects,
            spellings,
            constants,
        }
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

pub fn drop_unusable_options(input: &mut Input, errors: &mut Errors) {
    drop_split_digits_without_a_rule(&mut input.ty.options, errors);
    drop_strip_prefix_without_a_match(input, errors);
    if input.ty.options.form != Form::Enum {
        drop_options_of_nameless_constants(input, errors);
    }
}

fn drop_split_digits_without_a_rule(options: &mut TypeOptions, errors: &mut Errors) {
    let splits = |rule: &Option<Keyed<CaseRule>>| matches!(rule, Some(rule) if !rule.argument.ignores_digits());
    if !splits(&options.rename_all)
        && !options
            .dialects
            .iter()
            .any(|dialect| splits(&dialect.rename_all))
    {
        let reason = "needs a rule that splits words; add one such as `rename_all = \"snake_case\"`, or remove it";
        reject(&mut options.split_digits, reason, errors);
    }
}

fn drop_strip_prefix_without_a_match(input: &mut Input, errors: &mut Errors) {
    let Some(start) = &input.ty.options.strip_prefix else {
        return;
    };
    let start = &start.argument.text;
    let mut variants = input.variants.iter();
    // `cfg` may have removed all but a fallback.
    let has_names = variants.clone().any(|variant| {
        variant.options.other.is_none()
            && variant.options.catch_all.is_none()
            && !variant.is_unnamed()
    });
    if has_names && !variants.any(|variant| variant.ident.unraw().to_string().starts_with(start)) {
        let reason = format!(
            "has no effect, as no {} starts with {start:?}; write the start of their identifiers, or remove it",
            input.ty.options.form.member()
        );
        reject(&mut input.ty.options.strip_prefix, &reason, errors);
    }
}

fn drop_options_of_nameless_constants(input: &mut Input, errors: &mut Errors) {
    for constant in &mut input.variants {
        let reason = match (constant.is_unnamed(), &constant.options.skip) {
            (true, _) => "needs a name, and `const _` has none; remove it, or name the constant",
            (false, Some(_)) => "needs a name, and a constant with `skip` has none; remove one",
            (false, None) => continue,
        };
        let options = &mut constant.options;
        reject(&mut options.rename, reason, errors);
        reject(&mut options.mask, reason, errors);
        reject(&mut options.field, reason, errors);
        for alias in options.aliases.drain(..) {
            reject(&mut Some(alias), reason, errors);
        }
    }
}
