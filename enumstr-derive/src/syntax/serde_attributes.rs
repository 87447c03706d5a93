//! What `#[serde(...)]` says about names. A mistake in it is left for its own derive to report.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;

use super::attributes::Attributes;
use super::case::CaseRule;
use super::take::take_through_comma;
use super::text::Text;
use crate::tokens::ungroup;

/// Those of the enum, or of one variant.
#[derive(Default)]
pub struct SerdeAttributes {
    pub rename: Halves,
    pub rename_all: Halves,
    aliases: Vec<Text>,
    /// Each of `untagged`, `into`, `from` and `try_from`. With them, serde uses no names.
    pub nameless: Vec<Ident>,
    /// serde never writes this variant.
    pub is_skipped: bool,
}

/// `key = "both"`, or `key(serialize = "written", deserialize = "read")`.
#[derive(Default)]
pub struct Halves {
    pub written: Option<Text>,
    read: Vec<Text>,
}

pub struct SerdeName {
    pub name: Text,
    /// The string in the attribute that gives this name. `None` if the name is just the identifier.
    pub given_at: Option<Span>,
    pub is_by_rule: bool,
}

impl SerdeAttributes {
    pub fn new(attributes: &Attributes) -> Self {
        let mut serde = Self::default();
        for (key, argument) in entries(attributes.joined("serde")) {
            match key.to_string().as_str() {
                "rename" => serde.rename.add(argument),
                "rename_all" => serde.rename_all.add(argument),
                "alias" => serde.aliases.extend(text(argument)),
                "untagged" | "into" | "from" | "try_from" => serde.nameless.push(key),
                "skip" | "skip_serializing" => serde.is_skipped = true,
                _ => {}
            }
        }
        serde
    }

    pub fn has_names(&self) -> bool {
        let is_given = |halves: &Halves| halves.written.is_some() || !halves.read.is_empty();
        is_given(&self.rename) || is_given(&self.rename_all) || !self.aliases.is_empty()
    }

    /// The name that serde's derive writes for the variant that has these attributes.
    pub fn written_name(&self, variant: &Ident, on_enum: &Self) -> SerdeName {
        match &self.rename.written {
            Some(name) => SerdeName::given(name),
            None => SerdeName::by_rule(variant, on_enum.rename_all.written.as_ref()),
        }
    }

    /// Every name that serde's derive reads as that variant.
    pub fn read_names(&self, variant: &Ident, on_enum: &Self) -> Vec<SerdeName> {
        let mut names = Vec::new();
        if self.rename.read.is_empty() {
            names.push(SerdeName::by_rule(variant, on_enum.rename_all.read.first()));
        }
        for name in &self.rename.read {
            names.push(SerdeName::given(name));
        }
        for name in &self.aliases {
            names.push(SerdeName::given(name));
        }
        names
    }
}

impl Halves {
    fn add(&mut self, argument: Option<TokenTree>) {
        let Some(TokenTree::Group(list)) = argument else {
            self.written = text(argument);
            return self.read.extend(self.written.clone());
        };
        for (key, argument) in entries(list.stream()) {
            if key == "serialize" {
                self.written = text(argument);
            } else {
                self.read.extend(text(argument));
            }
        }
    }
}

impl SerdeName {
    fn given(name: &Text) -> Self {
        Self {
            name: name.clone(),
            given_at: Some(name.span),
            is_by_rule: false,
        }
    }

    fn by_rule(variant: &Ident, rule: Option<&Text>) -> Self {
        let case = rule.map_or(CaseRule::Invalid, |rule| CaseRule::OfSerde(rule.clone()));
        let text = case.apply(&variant.unraw().to_string(), false);
        Self {
            name: Text {
                text,
                span: variant.span(),
            },
            given_at: rule.map(|rule| rule.span),
            is_by_rule: true,
        }
    }
}

/// Each key of a list, with its string or its inner list.
fn entries(list: TokenStream) -> Vec<(Ident, Option<TokenTree>)> {
    let list = ungroup(list);
    let (mut tokens, mut entries) = (list.as_slice(), Vec::new());
    while !tokens.is_empty() {
        if let [TokenTree::Ident(key), rest @ ..] = take_through_comma(&mut tokens) {
            entries.push((key.clone(), rest.last().cloned()));
        }
    }
    entries
}

fn text(argument: Option<TokenTree>) -> Option<Text> {
    syn::parse2(argument?.into()).ok()
}
