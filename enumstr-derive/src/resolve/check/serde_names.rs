//! Declarations that would store other data than their author is likely to expect.

use syn::ext::IdentExt;

use super::Findings;
use crate::model::SerdeForm;
use crate::resolve::normal::{Draft, Normal, Role};
use crate::resolve::normalise::spellings::fold_case;
use crate::syntax::{CaseRule, SerdeName};

pub fn serde_variant_keeps_its_form(normal: &Normal, findings: &mut Findings) {
    let serde = normal
        .options
        .serde
        .as_ref()
        .filter(|serde| serde.argument == SerdeForm::Variant);
    if let (Some(serde), Some(capture)) =
        (serde, normal.drafts.iter().find(|draft| draft.captures()))
    {
        let message = format!(
            "`serde(variant)` cannot write what serde's derive does, because `{}` has a field; write \
             `serde(text)`, which changes nothing for data that enumstr has stored, or keep serde's derive",
            capture.input.ident,
        );
        findings.errors.add(serde.key, message);
    }
}

/// Another derive, such as that of ts-rs, may keep `#[serde(...)]` valid after serde's own is gone.
pub fn serde_attributes_agree_with_our_serde(normal: &Normal, findings: &mut Findings) {
    if normal.options.serde.is_none() {
        return;
    }
    let advice = "remove or correct the attribute, which changes nothing that is stored; or, to use its names, write `names_from = serde`";
    // One rule can be wrong for every variant, and gets one error.
    let mut rule_is_reported = false;
    for draft in named_by_serde(normal) {
        let ident = &draft.input.ident;
        let own = &draft.input.serde;
        let ours = &draft.names.name.text;
        let parses = |text: &str| {
            let spellings = draft.names.spellings();
            spellings.iter().any(|own| {
                fold_case(&own.text, &normal.options) == fold_case(text, &normal.options)
            })
        };
        let written = own.written_name(ident, &normal.serde);
        let problem = if written.given_at.is_some() && written.name.text != *ours {
            let message = format!(
                "`{ident}` is stored as {ours:?}, not as {:?}",
                written.name.text
            );
            Some((written, message))
        } else {
            let mut read = own.read_names(ident, &normal.serde).into_iter();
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
            findings.errors.add(span, message);
        }
        rule_is_reported |= is_by_rule;
    }
}

/// serde and heck split words differently, so one rule may give two names.
pub fn one_rule_gives_one_name(normal: &Normal, findings: &mut Findings) {
    let options = &normal.options;
    let (Some(rule), Some(name), Some(theirs)) = (
        &options.rename_all,
        &options.rule_name,
        &normal.serde.rename_all.written,
    ) else {
        return;
    };
    // Beside our `serde` option, the check above has the better message.
    if name.text != theirs.text || options.serde.is_some() || options.names_from.is_some() {
        return;
    }
    for Draft { input, names, .. } in named_by_serde(normal) {
        let ident = input.ident.unraw().to_string();
        let ours = &names.name.text;
        let by_serde = CaseRule::of_serde(&name.text).apply(&ident, false);
        let is_renamed = input.options.rename.is_some() || input.serde.rename.written.is_some();
        if !is_renamed && by_serde != *ours && by_serde != rule.argument.apply(&ident, false) {
            let message = format!(
                "with {:?}, serde calls this variant {by_serde:?} and enumstr calls it {ours:?}; \
                 add `#[enumstr(rename = {ours:?})]`, which changes neither name, or replace enumstr's \
                 `rename_all` with `names_from = serde`",
                name.text,
            );
            findings.errors.add(input.ident.span(), message);
        }
    }
}

/// The variants that have a name both to serde and to us.
fn named_by_serde(normal: &Normal) -> impl Iterator<Item = &Draft> {
    let drafts = normal
        .drafts
        .iter()
        .filter(|_| normal.serde.nameless.is_empty());
    drafts.filter(|draft| {
        !draft.captures() && !draft.input.serde.is_skipped && draft.input.serde.nameless.is_empty()
    })
}
