//! Names in `#[serde(...)]` that disagree with ours. The enum would store other data than its author expects.

use syn::ext::IdentExt;

use super::draft::{Role, TypeDraft, VariantDraft};
use super::spellings::fold_case;
use crate::errors::Errors;
use crate::syntax::{CaseRule, Keyed, SerdeName};

pub fn check(ty: &TypeDraft, errors: &mut Errors) {
    if ty.input.options.serde.is_some() {
        serde_attributes_agree_with_our_serde(ty, errors);
    } else {
        one_rule_gives_one_name(ty, errors);
    }
}

/// Another derive, such as that of ts-rs, may keep `#[serde(...)]` valid after serde's own is gone.
fn serde_attributes_agree_with_our_serde(ty: &TypeDraft, errors: &mut Errors) {
    let advice = "remove or correct the attribute, which changes nothing that is stored; or, to use its names, write `names_from = serde`";
    // One rule can be wrong for every variant, and gets one error.
    let mut rule_is_reported = false;
    for draft in named_by_serde(ty) {
        let ident = &draft.input.ident;
        let own = &draft.input.serde;
        let printed = &draft.names.name.text;
        let parses = |text: &str| {
            let spellings = &draft.names.spellings;
            spellings.iter().any(|own| {
                fold_case(&own.text, &ty.input.options) == fold_case(text, &ty.input.options)
            })
        };
        let written = own.written_name(ident, &ty.input.serde);
        let problem = if written.given_at.is_some() && written.name.text != *printed {
            let message = format!(
                "`{ident}` is stored as {printed:?}, not as {:?}",
                written.name.text
            );
            Some((written, message))
        } else {
            let mut read = own.read_names(ident, &ty.input.serde).into_iter();
            let lost = read.find(|read| {
                draft.role == Role::Listed && read.given_at.is_some() && !parses(&read.name.text)
            });
            lost.map(|lost| {
                let message = format!("{:?} is not read as `{ident}`", lost.name.text);
                (lost, message)
            })
        };
        let Some((
            SerdeName {
                given_at: Some(span),
                is_by_rule,
                ..
            },
            problem,
        )) = problem
        else {
            continue;
        };
        if !(is_by_rule && rule_is_reported) {
            let message =
                format!("enumstr's `serde` option ignores this attribute, so {problem}; {advice}");
            errors.add(span, message);
        }
        rule_is_reported |= is_by_rule;
    }
}

/// serde and heck split words differently, so one rule may give two names.
fn one_rule_gives_one_name(ty: &TypeDraft, errors: &mut Errors) {
    let Some(Keyed {
        argument: rule @ CaseRule::OfEnumstr(name, _),
        ..
    }) = &ty.input.options.rename_all
    else {
        return;
    };
    let serde_rule = ty.input.serde.rename_all.written.as_ref();
    if serde_rule.is_none_or(|serde_rule| serde_rule.text != name.text) {
        return;
    }
    for VariantDraft { input, names, .. } in named_by_serde(ty) {
        let ident = input.ident.unraw().to_string();
        let printed = &names.name.text;
        let by_serde = CaseRule::OfSerde(name.clone()).apply(&ident, false);
        let is_renamed = input.options.rename.is_some() || input.serde.rename.written.is_some();
        if !is_renamed && by_serde != *printed && by_serde != rule.apply(&ident, false) {
            let message = format!(
                "with {:?}, serde calls this variant {by_serde:?} and enumstr calls it {printed:?}; \
                 add `#[enumstr(rename = {printed:?})]`, which changes neither name, or replace enumstr's \
                 `rename_all` with `names_from = serde`",
                name.text,
            );
            errors.add(input.ident.span(), message);
        }
    }
}

/// The variants that have a name both to serde and to us.
fn named_by_serde(ty: &TypeDraft) -> impl Iterator<Item = &VariantDraft> {
    let drafts = ty
        .variants
        .iter()
        .filter(|_| ty.input.serde.nameless.is_empty());
    drafts.filter(|draft| {
        !draft.captures() && !draft.input.serde.is_skipped && draft.input.serde.nameless.is_empty()
    })
}
