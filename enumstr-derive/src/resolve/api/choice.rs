//! `only`, `without` and `set_without`: which of the offered items a type keeps.

use std::collections::HashSet;

use proc_macro2::Ident;
use syn::ext::IdentExt;

use super::offers::{Offer, Reason};
use super::request::{MemberKind, Request, Scope};
use crate::errors::{Errors, suggest};
use crate::model::{Form, Item};
use crate::syntax::{Keyed, TypeOptions};

pub fn apply(
    requests: &mut Vec<Request>,
    scope: Scope,
    options: &TypeOptions,
    errors: &mut Errors,
) {
    let (only, without) = match scope {
        Scope::Type => (options.only.as_ref(), &options.without),
        Scope::Set => (None, &options.set_without),
    };
    let mut named =
        |words: &[Ident], purpose| names(words, purpose, scope, options.form, requests, errors);
    let kept = only.map(|only| named(&only.argument, "keep"));
    let left_out = named(without, "leave out");

    if let Some(kept) = kept {
        requests.retain(|request| {
            let is_usual = matches!(
                request.kind,
                MemberKind::Item(Offer {
                    reason: Reason::Usual,
                    ..
                })
            );
            !is_usual
                || kept
                    .iter()
                    .any(|name| request.name == *name || request.topic(scope) == Some(name))
        });
    }
    for name in left_out {
        requests.retain(|request| request.topic(scope) != Some(&name));
        // In a set a flag's constant can go too, unless the word was meant for a method.
        let is_generated = requests
            .iter()
            .any(|request| request.name == name && request.is_generated());
        let goes =
            |request: &Request| request.is_generated() || (scope == Scope::Set && !is_generated);
        requests.retain(|request| request.name != name || !goes(request));
    }
    if scope == Scope::Type {
        drop_open_without_value(requests, only, errors);
    }
}

/// `open` returns an `Open<Self>`, which needs the trait `Value`.
fn drop_open_without_value(
    requests: &mut Vec<Request>,
    only: Option<&Keyed<Vec<Ident>>>,
    errors: &mut Errors,
) {
    let position = |item| {
        requests.iter().position(
            |request| matches!(request.kind, MemberKind::Item(offer) if offer.item == item),
        )
    };
    let Some(open) = position(Item::Open).filter(|_| position(Item::ImplValue).is_none()) else {
        return;
    };
    requests.remove(open);
    let mut words = only.into_iter().flat_map(|only| &only.argument);
    if let Some(word) = words.find(|&word| word == Item::Open.word()) {
        errors.add(
            word.span(),
            "`open` needs the trait `Value`; keep `Value` too, or remove `open`",
        );
    }
}

/// The members and topics that the words name. `purpose` completes "no such item to ...".
fn names(
    words: &[Ident],
    purpose: &str,
    scope: Scope,
    form: Form,
    requests: &[Request],
    errors: &mut Errors,
) -> Vec<String> {
    let mut names = Vec::new();
    for word in words {
        let name = word.unraw().to_string();
        // An inherent `from_str` would hide the user's own `FromStr`.
        if name == Item::ImplFromStr.word()
            && requests
                .iter()
                .any(|request| request.name == name && request.is_generated())
        {
            names.push(Item::FromStr.word().into());
        }
        if requests.iter().any(|request| {
            request.topic(scope) == Some(&name)
                || (request.name == name && (request.is_generated() || scope == Scope::Set))
        }) {
            names.push(name);
            continue;
        }
        let (impls, others): (Vec<_>, Vec<_>) = requests
            .iter()
            .filter(|request| request.is_generated())
            .partition(|request| request.is_impl());
        let topics = requests.iter().filter_map(|request| request.topic(scope));
        let mut valid: Vec<_> = topics
            .chain(impls.iter().chain(&others).map(|request| &*request.name))
            .collect();
        let mut seen = HashSet::new();
        valid.retain(|&name| seen.insert(name));
        let scope = if scope == Scope::Set {
            "set"
        } else {
            form.whole()
        };
        let advice = suggest(&name, &valid);
        errors.add(
            word.span(),
            format!("this {scope} has no `{name}` to {purpose}; {advice}"),
        );
    }
    names
}
