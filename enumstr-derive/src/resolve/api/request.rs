//! One member that a type could get.

use proc_macro2::{Ident, Span};

use super::offers::Offer;
use crate::model::{Form, Item, Topic};
use crate::resolve::draft::VariantDraft;

/// A member that needs an identifier.
#[derive(Clone, Copy)]
pub enum MemberKind<'a> {
    /// A variant, or its constant in the set.
    Variant(&'a VariantDraft),
    /// An `alias = OldIdent`.
    Alias(&'a VariantDraft, &'a Ident),
    Property,
    /// A function or another constant in the `impl` that has `#[enumstr::constants]`.
    OtherItem,
    /// The dialect at this position.
    Dialect(usize),
    Item(Offer),
}

#[derive(Clone)]
pub struct Request<'a> {
    pub name: String,
    pub kind: MemberKind<'a>,
    /// `None` for an item that the user did not ask for.
    pub span: Option<Span>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Type,
    Set,
}

impl Request<'_> {
    pub fn is_generated(&self) -> bool {
        matches!(self.kind, MemberKind::Dialect(_) | MemberKind::Item(_))
    }

    pub fn item(&self) -> Option<Item> {
        match self.kind {
            MemberKind::Item(offer) => Some(offer.item),
            _ => None,
        }
    }

    pub fn single_impl(&self) -> Option<&'static str> {
        self.item()?.single_impl()
    }

    pub fn topic(&self, scope: Scope) -> Option<&'static str> {
        let topic = match self.kind {
            _ if scope == Scope::Set => None,
            MemberKind::Item(offer) => offer.item.topic(),
            MemberKind::Dialect(_) => Some(Topic::Text),
            _ => None,
        };
        topic.map(Topic::word)
    }

    pub fn is_impl(&self) -> bool {
        self.item().is_some_and(Item::is_impl)
    }

    pub fn describe(&self, form: Form) -> String {
        match self.kind {
            MemberKind::Variant(_) => format!("a {}", form.member()),
            MemberKind::Alias(draft, _) => format!("an alias of `{}`", draft.input.ident),
            MemberKind::Property => "a property".into(),
            MemberKind::OtherItem => "an item of this `impl`".into(),
            MemberKind::Dialect(_) => "a dialect's method".into(),
            MemberKind::Item(_) => "a generated item".into(),
        }
    }
}
