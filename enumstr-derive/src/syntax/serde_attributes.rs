//! What `#[serde(...)]` says about names. A mistake in it is left for its own derive to report.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;

use super::attributes::Attributes;
use super::case::CaseRule;
use super::text::Text;
use crate::tokens::{is_punct, ungroup};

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
        let lists = attributes.lists("serde").filter_map(|(_, list)| list);
        for (key, argument) in lists.flat_map(entries) {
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
        let by_rule = (self.rename.read.is_empty())
            .then(|| SerdeName::by_rule(variant, on_enum.rename_all.read.first()));
        let given = self.rename.read.iter().chain(&self.aliases);
        by_rule
            .into_iter()
            .chain(given.map(SerdeName::given))
            .collect()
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
    let entries = list.split(|token| is_punct(token, ','));
    entries
        .filter_map(|entry| match entry {
            [TokenTree::Ident(key), rest @ ..] => Some((key.clone(), rest.last().cloned())),
            _ => None,
        })
        .collect()
}

fn text(argument: Option<TokenTree>) -> Option<Text> {
    syn::parse2(argument?.into()).ok()
}
