//! `names_from = serde`: each variant takes the names that serde's derive gives it.

use std::iter;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::LitStr;

use super::options::refuse;
use crate::errors::Errors;
use crate::syntax::{CaseRule, Input, Keyed, Text};

/// The input, with any adopted names and without the options that would contradict them.
pub struct WithNames(Input);

impl WithNames {
    pub fn into_input(self) -> Input {
        self.0
    }
}

pub fn adopt(mut input: Input, errors: &mut Errors) -> WithNames {
    if let Some(key) = input.options.names_from.as_ref().map(|option| option.key) {
        drop_own_naming(&mut input, errors);
        report_missing_names(&input, key, errors);
        take_names(&mut input, key);
    }
    WithNames(input)
}

fn drop_own_naming(input: &mut Input, errors: &mut Errors) {
    let reason = "cannot go with `names_from = serde`, where serde's attributes decide each name; remove it, and say the same in `#[serde(...)]`";
    let options = &mut input.options;
    refuse(&mut options.rename_all, reason, errors);
    refuse(&mut options.split_digits, reason, errors);
    for affix in [
        &mut options.prefix,
        &mut options.suffix,
        &mut options.strip_prefix,
    ] {
        refuse(affix, reason, errors);
    }
    let naming = [
        "rename_all",
        "split_digits",
        "prefix",
        "suffix",
        "strip_prefix",
    ];
    options
        .inherited
        .retain(|option| !naming.contains(&option.name));
    for options in input
        .variants
        .iter_mut()
        .map(|variant| &mut variant.options)
    {
        if options.rename.is_some() {
            options.inherited.retain(|option| option.name != "rename");
        }
        refuse(&mut options.rename, reason, errors);
    }
}

fn report_missing_names(input: &Input, key: Span, errors: &mut Errors) {
    let advice =
        "remove `names_from`, and name the variants with enumstr's own `rename_all` and `rename`";
    for word in &input.serde.nameless {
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
    let has_names = input.serde.has_names()
        || input
            .variants
            .iter()
            .any(|variant| variant.serde.has_names());
    if !has_names && input.serde.nameless.is_empty() {
        errors.add(key, "`names_from = serde` finds no `rename`, `rename_all` or `alias` in a `#[serde(...)]`; if the names are the identifiers, remove it. \
            A derive cannot see a `cfg_attr` that is off, and names must not change with a feature, so with optional serde use enumstr's own `rename_all` and `serde` options");
    }
}

/// The enum of `kind` has no serde attributes, so it inherits the names as options.
fn take_names(input: &mut Input, key: Span) {
    let literal = |text: &Text| LitStr::new(&text.text, text.span);
    let copy = |argument: TokenStream| Keyed {
        name: "names_from",
        key,
        argument,
    };
    // `alias = OldIdent` makes its name by this rule.
    if let Some(rule) = &input.serde.rename_all.written {
        input.options.rename_all = Some(Keyed {
            name: "names_from",
            key,
            argument: CaseRule::of_serde(&rule.text),
        });
        let rule = literal(rule);
        input
            .options
            .inherited
            .push(copy(quote!(__serde_rule = #rule)));
    }
    for variant in &mut input.variants {
        let written = variant
            .serde
            .written_name(&variant.ident, &input.serde)
            .name;
        let read = variant.serde.read_names(&variant.ident, &input.serde);
        let read: Vec<_> = read
            .into_iter()
            .map(|read| read.name)
            .filter(|read| read.text != written.text)
            .collect();
        let name = literal(&written);
        let aliases = read.iter().map(literal);
        variant
            .options
            .inherited
            .push(copy(quote!(rename = #name #(, alias = #aliases)*)));
        let parses = variant.options.skip.is_none();
        variant.adopted_names = iter::once(written)
            .chain(read.into_iter().filter(|_| parses))
            .collect();
    }
}
