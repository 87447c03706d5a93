//! `only`, `without` and `set_without`: which of the offered items a type keeps.

use super::offers::Reason;
use super::request::{MemberKind, Request, Scope};
use crate::collections::FirstUses;
use crate::errors::{Errors, one_of, suggest};
use crate::model::Item;
use crate::resolve::draft::TypeDraft;
use crate::syntax::ItemWord;

pub fn apply(requests: &mut Vec<Request>, scope: Scope, ty: &TypeDraft, errors: &mut Errors) {
    let options = &ty.input.options;
    let (only, without) = match scope {
        Scope::Type => (options.only.as_ref(), &options.without),
        Scope::Set => (None, &options.set_without),
    };
    let only = only.map(|only| only.argument.as_slice());
    let offered = Offered {
        requests,
        scope,
        ty,
    };
    let kept = only.map(|words| offered.named_by(words, "keep", errors));
    let left_out = offered.named_by(without, "leave out", errors);

    for (position, request) in std::mem::take(requests).into_iter().enumerate() {
        let is_usual = matches!(request.kind, MemberKind::Item(offer) if matches!(offer.reason, Reason::Usual));
        let is_kept = !is_usual || kept.as_ref().is_none_or(|kept| kept.contains(&position));
        if is_kept && !left_out.contains(&position) {
            requests.push(request);
        }
    }
    if scope == Scope::Type {
        drop_open_without_value(requests, only.unwrap_or_default(), errors);
    }
}

/// `open` returns an `Open<Self>`, which needs the trait `Value`.
fn drop_open_without_value(requests: &mut Vec<Request>, only: &[ItemWord], errors: &mut Errors) {
    let position = |item| requests.iter().position(|own| own.item() == Some(item));
    let (Some(open), None) = (position(Item::Open), position(Item::ImplValue)) else {
        return;
    };
    requests.remove(open);
    if let Some(word) = ItemWord::find(only, Item::Open.word()) {
        errors.add(
            word.span,
            "`open` needs the trait `Value`; keep `Value` too, or remove `open`",
        );
    }
}

struct Offered<'a> {
    requests: &'a [Request<'a>],
    scope: Scope,
    ty: &'a TypeDraft,
}

impl Offered<'_> {
    /// The positions of the requests that the words name. `purpose` completes "no such item to ...".
    fn named_by(&self, words: &[ItemWord], purpose: &str, errors: &mut Errors) -> Vec<usize> {
        let mut positions = Vec::new();
        for word in words {
            let text = word.text.replace(&self.spelled_repr(), "<Repr>");
            let named = self.named(&text);
            if named.is_empty() {
                let scope = match self.scope {
                    Scope::Set => "set",
                    Scope::Type => self.ty.input.options.form.whole(),
                };
                let (written, advice) = (&word.text, self.advice(&text));
                let message = format!("this {scope} has no `{written}` to {purpose}; {advice}");
                errors.add(word.span, message);
            } else if text == Item::ImplFromStr.word() {
                // An inherent `from_str` would hide the user's own `FromStr`.
                positions.extend(self.named(Item::FromStr.word()));
            }
            positions.extend(named);
        }
        positions
    }

    fn spelled_repr(&self) -> String {
        format!("<{}>", self.ty.integers.repr)
    }

    fn named(&self, word: &str) -> Vec<usize> {
        let (mut generated, mut constants) = (Vec::new(), Vec::new());
        for (position, request) in self.requests.iter().enumerate() {
            let is_named = request.name == word
                || request.topic(self.scope) == Some(word)
                || request.single_impl() == Some(word);
            if is_named && request.is_generated() {
                generated.push(position);
            } else if is_named && self.scope == Scope::Set {
                constants.push(position);
            }
        }
        // In a set a flag's constant can go too, unless the word was meant for a method.
        if generated.is_empty() {
            constants
        } else {
            generated
        }
    }

    fn advice(&self, typed: &str) -> String {
        let (mut topics, mut impls, mut single_impls, mut members) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for request in self.requests {
            if let Some(topic) = request.topic(self.scope) {
                topics.push(topic.to_owned());
            }
            if let Some(single) = request.single_impl() {
                single_impls.push(single.replace("<Repr>", &self.spelled_repr()));
            }
            if request.is_impl() {
                impls.push(request.name.clone());
            } else if request.is_generated() {
                members.push(request.name.clone());
            }
        }
        // The nearest word would be another impl, and so a wrong guess.
        if (typed.contains('<') || typed == "Into") && !single_impls.is_empty() {
            return format!("expected {}", one_of(&single_impls));
        }
        let mut valid = topics;
        valid.append(&mut impls);
        valid.append(&mut members);
        let mut seen = FirstUses::default();
        valid.retain(|word| seen.is_new(word.clone()));
        suggest(typed, &valid)
    }
}
