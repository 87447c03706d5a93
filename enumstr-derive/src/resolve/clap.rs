//! `clap`: how a type becomes an argument, and the help of each value.

use super::draft::{Role, TypeDraft, VariantDraft};
use crate::collections::FirstUses;
use crate::errors::Errors;
use crate::model::{Clap, Fallback, Form, Help};
use crate::syntax::DocLine;

pub fn resolve(ty: &TypeDraft, fallback: &Fallback, errors: &mut Errors) -> Option<Clap> {
    let options = &ty.input.options;
    let key = options.clap.as_ref()?.key;
    if fallback.borrows_for().is_some() {
        let message = "`clap` needs a value that owns its text; make the field of the `other` variant a `String`, or remove `clap`";
        return errors.refuse(key, message);
    }
    let mut variants = ty.variants.iter();
    let has_only_names =
        variants.all(|draft| draft.role == Role::Skipped || !draft.input.has_fields());
    let mut help = Vec::new();
    for VariantDraft { input, .. } in ty.listed() {
        help.push(Help {
            text: help_text(&input.docs),
            is_hidden: input.is_hidden,
        });
    }
    let is_value_enum = options.form == Form::Enum
        && has_only_names
        && options.ignore_case.is_none()
        && !names_differ_only_in_case(ty);
    Some(Clap {
        key,
        help: help.into(),
        is_value_enum,
    })
}

/// Under its own `ignore_case`, clap would take the first such name, even if the later one is exact.
fn names_differ_only_in_case(ty: &TypeDraft) -> bool {
    let mut first_uses = FirstUses::default();
    for (draft, name) in ty.listed_spellings() {
        // clap's `unicode` feature folds more than ASCII.
        let folded = name.text.to_uppercase().to_lowercase();
        if first_uses.add(folded, draft.index.0) != draft.index.0 {
            return true;
        }
    }
    false
}

/// The first paragraph on one line, less its full stop, as clap's own derive makes it.
fn help_text(docs: &[DocLine]) -> String {
    let mut paragraph = Vec::new();
    for line in docs {
        match line {
            DocLine::Text(text) if !text.trim().is_empty() => paragraph.push(text.trim()),
            DocLine::Text(_) if !paragraph.is_empty() => break,
            _ => {}
        }
    }
    let mut help = paragraph.join(" ");
    if help.ends_with('.') && !help.ends_with("..") {
        help.pop();
    }
    help
}
