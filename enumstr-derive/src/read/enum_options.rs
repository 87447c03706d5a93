//! The options on the enum.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::{Path, Type};

use super::attribute::Attribute;
use super::option::{self, Entry, Keyed, Text, is_new};
use super::tokens::{is_punct, take_expression, take_punct, take_type, ungroup};
use super::vocabulary::Place;
use crate::errors::{Errors, one_of};
use crate::model::CaseRule;
use crate::shared::nearest::nearest;

#[derive(Default)]
pub struct EnumOptions {
    pub rename_all: Option<Keyed<CaseRule>>,
    pub split_digits: Option<Keyed>,
    pub prefix: Option<Keyed<Text>>,
    pub suffix: Option<Keyed<Text>>,
    pub ignore_case: Option<Keyed>,
    /// The set's name, if one is given.
    pub flags: Option<Keyed<Option<Ident>>>,
    pub separator: Option<Keyed<String>>,
    pub unknown: Option<Keyed<Unknown>>,
    pub dialects: Vec<Dialect>,
    pub properties: Vec<Property>,
    pub docs: Option<Keyed>,
    pub c_str: Option<Keyed>,
    pub serde: Option<Keyed>,
    pub clap: Option<Keyed>,
    pub without: Vec<Ident>,
    pub set_without: Vec<Ident>,
    pub crate_path: Option<Keyed<Path>>,
}

pub enum Unknown {
    Hex,
    Word(Text),
}

pub struct Dialect {
    pub ident: Ident,
    pub rename_all: Option<Keyed<CaseRule>>,
}

pub struct Property {
    pub ident: Ident,
    /// `None` if it is malformed.
    pub ty: Option<TokenStream>,
    pub default: Option<TokenStream>,
}

impl EnumOptions {
    pub fn read(attributes: &[Attribute], errors: &mut Errors) -> Self {
        let mut options = Self::default();
        option::for_each(attributes, Place::Enum, errors, |entry, errors| {
            options.apply(entry, errors);
        });
        options
    }

    fn apply(&mut self, entry: &Entry, errors: &mut Errors) {
        match entry.name() {
            "rename_all" => entry.set(&mut self.rename_all, Some(case_rule(entry, errors)), errors),
            "split_digits" => entry.switch(&mut self.split_digits, errors),
            "prefix" => entry.set(&mut self.prefix, entry.value(errors), errors),
            "suffix" => entry.set(&mut self.suffix, entry.value(errors), errors),
            "ignore_case" => entry.switch(&mut self.ignore_case, errors),
            "flags" => entry.set(&mut self.flags, Some(set_name(entry, errors)), errors),
            "separator" => entry.set(&mut self.separator, separator(entry, errors), errors),
            "unknown" => entry.set(&mut self.unknown, unknown(entry, errors), errors),
            "dialect" => self.add_dialect(entry, errors),
            "property" => self.add_properties(entry, errors),
            "docs" => entry.switch(&mut self.docs, errors),
            "c_str" => entry.switch(&mut self.c_str, errors),
            "serde" => entry.switch(&mut self.serde, errors),
            "clap" => entry.switch(&mut self.clap, errors),
            "without" => add_words(&mut self.without, entry, errors),
            "set_without" => add_words(&mut self.set_without, entry, errors),
            "crate" => entry.set(&mut self.crate_path, crate_path(entry, errors), errors),
            name => unreachable!("`{name}` is in the vocabulary, but is not read"),
        }
    }

    fn add_dialect(&mut self, entry: &Entry, errors: &mut Errors) {
        let list = entry.list(errors).map(ungroup);
        let list = list.or_else(|| Some(vec![entry.try_value::<Ident>()?.into()]));
        let Some((first, rest)) = list.as_deref().and_then(<[_]>::split_first) else {
            return;
        };
        let ends_name = rest.first().is_none_or(|next| is_punct(next, ','));
        let (TokenTree::Ident(ident), true) = (first, ends_name) else {
            return entry.malformed(first.span(), errors);
        };
        let mut rename_all = None;
        option::for_each_in(rest, Place::Dialect, errors, |entry, errors| {
            entry.set(&mut rename_all, Some(case_rule(entry, errors)), errors);
        });
        if is_new(
            ident,
            self.dialects.iter().map(|dialect| &dialect.ident),
            errors,
        ) {
            let ident = ident.clone();
            self.dialects.push(Dialect { ident, rename_all });
        }
    }

    fn add_properties(&mut self, entry: &Entry, errors: &mut Errors) {
        entry.for_each_item(errors, |ident, tokens, errors| {
            let colon = take_punct(tokens, ':');
            let ty: TokenStream = take_type(tokens).into_iter().collect();
            let has_default = take_punct(tokens, '=').is_some();
            let default: TokenStream = take_expression(tokens).into_iter().collect();

            let is_valid = colon.is_some() && is_type(&ty) && has_default != default.is_empty();
            if !is_valid {
                entry.malformed(ident.span(), errors);
            }
            if is_new(
                &ident,
                self.properties.iter().map(|property| &property.ident),
                errors,
            ) {
                self.properties.push(Property {
                    ident,
                    ty: is_valid.then_some(ty),
                    default: has_default.then_some(default),
                });
            }
        });
    }
}

/// An array's length can be any expression, so what is in brackets is left to rustc.
fn is_type(tokens: &TokenStream) -> bool {
    let outline = ungroup(tokens.clone())
        .into_iter()
        .map(|token| match token {
            TokenTree::Group(group) if group.delimiter() == proc_macro2::Delimiter::Bracket => {
                Ident::new("Array", Span::call_site()).into()
            }
            token => token,
        });
    syn::parse2::<Type>(outline.collect()).is_ok()
}

fn case_rule(entry: &Entry, errors: &mut Errors) -> CaseRule {
    let Some(Text { text, span }) = entry.value(errors) else {
        return CaseRule::Invalid;
    };
    CaseRule::named(&text).unwrap_or_else(|| {
        let guess = nearest(&text, CaseRule::names());
        let guess = guess.map_or_else(|| ".".into(), |rule| format!("; did you mean {rule:?}?"));
        let valid = one_of(CaseRule::names());
        errors.add(
            span,
            format!("unknown rule {text:?}{guess} Expected {valid}"),
        );
        CaseRule::Invalid
    })
}

/// The `T` of `key = T`. One in quotes is an error, but still serves to keep further errors away.
fn unquoted<T: syn::parse::Parse>(entry: &Entry, errors: &mut Errors) -> Option<T> {
    entry.value(errors).or_else(|| {
        entry
            .try_value::<syn::LitStr>()
            .filter(is_plain_path)?
            .parse()
            .ok()
    })
}

/// Lexing anything else could make rustc report errors of its own.
fn is_plain_path(literal: &syn::LitStr) -> bool {
    let text = literal.value();
    text.bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"_:".contains(&byte))
        && !text.starts_with(|first: char| first.is_ascii_digit())
}

fn set_name(entry: &Entry, errors: &mut Errors) -> Option<Ident> {
    (!entry.is_bare()).then(|| unquoted(entry, errors))?
}

fn crate_path(entry: &Entry, errors: &mut Errors) -> Option<Path> {
    let path: Path = unquoted(entry, errors)?;
    if path
        .segments
        .iter()
        .any(|segment| !segment.arguments.is_none())
    {
        entry.malformed_argument(errors);
        return None;
    }
    Some(path)
}

fn separator(entry: &Entry, errors: &mut Errors) -> Option<String> {
    let Text { text, span } = entry.value(errors)?;
    let punctuation = text.trim_matches(' ');
    if punctuation.is_empty() || !punctuation.bytes().all(|byte| byte.is_ascii_punctuation()) {
        errors.add(
            span,
            format!(
                "{text:?} cannot separate flags; write ASCII punctuation, with or without spaces \
                 around it, such as \", \""
            ),
        );
        return None;
    }
    Some(text)
}

fn unknown(entry: &Entry, errors: &mut Errors) -> Option<Unknown> {
    if entry.try_value::<Ident>().is_some_and(|word| word == "hex") {
        return Some(Unknown::Hex);
    }
    entry.value(errors).map(Unknown::Word)
}

fn add_words(words: &mut Vec<Ident>, entry: &Entry, errors: &mut Errors) {
    entry.for_each_item(errors, |word, tokens, errors| {
        if let Some(extra) = take_expression(tokens).first() {
            entry.malformed(extra.span(), errors);
        }
        if is_new(&word, words.iter(), errors) {
            words.push(word);
        }
    });
}
