//! `names_from = serde`: each variant takes the names that serde's derive gives it.

use proc_macro2::Span;

use crate::errors::Errors;
use crate::syntax::{CaseRule, Input, Keyed, Text, TypeInput, VariantInput, reject};

/// Removes our own options for names, which would contradict serde's.
pub fn adopt(input: &mut Input, errors: &mut Errors) {
    let Some(&Keyed { name, key, .. }) = input.ty.options.names_from.as_ref() else {
        return;
    };
    drop_own_naming(input, errors);
    report_missing_names(input, key, errors);
    // `alias = OldIdent` makes its name by this rule.
    let rule = input.ty.serde.rename_all.written.clone();
    input.ty.options.rename_all = rule.map(|rule| Keyed {
        name,
        key,
        argument: CaseRule::OfSerde(rule),
    });
}

/// The name that serde writes, and then the others that it reads. Empty without `names_from`.
pub fn adopted(variant: &VariantInput, ty: &TypeInput) -> Vec<Text> {
    if ty.options.names_from.is_none() {
        return Vec::new();
    }
    let mut names = vec![variant.serde.written_name(&variant.ident, &ty.serde).name];
    for read in &variant.serde.read_names(&variant.ident, &ty.serde) {
        if read.name.text != names[0].text {
            names.push(read.name.clone());
        }
    }
    names
}

fn drop_own_naming(input: &mut Input, errors: &mut Errors) {
    let reason = "cannot go with `names_from = serde`, where serde's attributes decide each name; remove it, and say the same in `#[serde(...)]`";
    let options = &mut input.ty.options;
    reject(&mut options.rename_all, reason, errors);
    reject(&mut options.split_digits, reason, errors);
    for affix in [
        &mut options.prefix,
        &mut options.suffix,
        &mut options.strip_prefix,
    ] {
        reject(affix, reason, errors);
    }

    for variant in &mut input.variants {
        reject(&mut variant.options.rename, reason, errors);
    }
}

fn report_missing_names(input: &Input, key: Span, errors: &mut Errors) {
    let advice =
        "remove `names_from`, and name the variants with enumstr's own `rename_all` and `rename`";
    for word in &input.ty.serde.nameless {
        errors.add(
            word.span(),
            format!("with `{word}`, serde has no names for `names_from` to take; {advice}"),
        );
    }
    for variant in &input.variants {
        let needs_a_name = variant.options.other.is_none() && variant.options.skip.is_none();
        if let Some(word) = variant.serde.nameless.first().filter(|_| needs_a_name) {
            errors.add(word.span(), format!("with `{word}`, serde has no name for `{}`; add `#[enumstr(other)]` or `#[enumstr(skip)]` to it", variant.ident));
        }
    }
    let has_names = input.ty.serde.has_names()
        || input
            .variants
            .iter()
            .any(|variant| variant.serde.has_names());
    if !has_names && input.ty.serde.nameless.is_empty() {
        errors.add(key, "`names_from = serde` finds no `rename`, `rename_all` or `alias` in a `#[serde(...)]`; if the names are the identifiers, remove it. \
            A derive cannot see a `cfg_attr` that is off, and names must not change with a feature, so with optional serde use enumstr's own `rename_all` and `serde` options");
    }
}
