//! The options on a variant or a constant.

use std::ops::RangeInclusive;

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::Lit;
use syn::ext::IdentExt;

use super::entry::{Keyed, OptionEntry, Text};
use super::syntax::take_expression;
use super::tokens::{Tokens, is_punct, take_punct};
use super::vocabulary::{ALL, Copies, FLAGS, Inherited, NEWTYPES, Vocabulary, inherited, option};
use crate::errors::Errors;
use crate::model::{AnyNumber, Form};
use crate::tokens::ungroup;

#[derive(Default)]
pub struct VariantOptions {
    pub rename: Option<Keyed<Text>>,
    pub dialect_names: Vec<Assignment<Text>>,
    pub aliases: Vec<Keyed<Alias>>,
    pub number_aliases: Vec<Keyed<NumberAlias>>,
    pub value: Option<Keyed<TokenStream>>,
    pub with: Vec<Assignment<TokenStream>>,
    pub display: Option<Keyed<Text>>,
    pub skip: Option<Keyed>,
    pub other: Option<Keyed>,
    pub catch_all: Option<Keyed>,
    pub mask: Option<Keyed>,
    pub field: Option<Keyed<Ident>>,
    pub kind_attributes: Vec<Keyed<Vec<TokenTree>>>,
    pub inherited: Copies,
}

impl Inherited for VariantOptions {
    fn copies(&mut self) -> &mut Copies {
        &mut self.inherited
    }
}

/// `word = argument`, where the word names a dialect or a property.
pub struct Assignment<T> {
    pub word: Ident,
    pub argument: T,
}

pub enum Alias {
    Text(Text),
    Ident(Ident),
}

pub struct NumberAlias {
    pub numbers: RangeInclusive<AnyNumber>,
    pub span: Span,
}

impl NumberAlias {
    /// Reads `2`, `2..=4` or `2..5`.
    fn read(tokens: Tokens) -> Option<Self> {
        let tokens = ungroup(tokens.iter().cloned().collect());
        let mut tokens = tokens.as_slice();
        let span = tokens.first()?.span();
        let first = take_number(&mut tokens)?;
        let mut last = first;
        if take_punct(&mut tokens, '.') {
            take_punct(&mut tokens, '.').then_some(())?;
            let is_inclusive = take_punct(&mut tokens, '=');
            last = take_number(&mut tokens).and_then(|end| {
                if is_inclusive {
                    Some(end)
                } else {
                    end.previous()
                }
            })?;
        }
        tokens.is_empty().then_some(Self {
            numbers: first..=last,
            span,
        })
    }
}

/// Takes a literal, with any signs and parentheses.
fn take_number(tokens: &mut Tokens) -> Option<AnyNumber> {
    let end = tokens
        .iter()
        .position(|token| is_punct(token, '.'))
        .unwrap_or(tokens.len());
    let mut is_negative = false;
    let mut operand = tokens[..end].to_vec();
    *tokens = &tokens[end..];
    loop {
        operand = match operand.as_slice() {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                ungroup(group.stream())
            }
            [minus, rest @ ..] if is_punct(minus, '-') => {
                is_negative = !is_negative;
                rest.to_vec()
            }
            _ => break,
        };
    }
    let magnitude = match syn::parse2(operand.into_iter().collect()).ok()? {
        Lit::Int(integer) => {
            let digits = integer.base10_digits();
            is_negative ^= digits.starts_with('-');
            digits.trim_start_matches('-').parse().ok()?
        }
        Lit::Byte(byte) => byte.value().into(),
        _ => return None,
    };
    AnyNumber::new(is_negative, magnitude)
}

impl VariantOptions {
    /// Those of `skip`, `other` and `catch_all` that are given.
    pub fn roles(&self) -> Vec<&Keyed> {
        [&self.skip, &self.other, &self.catch_all]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl<T> Assignment<T> {
    /// What `list` assigns to `word`.
    pub fn to<'a>(word: &Ident, list: &'a [Self]) -> Option<&'a T> {
        let assignment = list
            .iter()
            .find(|assignment| assignment.word.unraw() == word.unraw())?;
        Some(&assignment.argument)
    }
}

#[rustfmt::skip]
pub const VOCABULARY: Vocabulary<VariantOptions> = Vocabulary { place: |form| if matches!(form, Form::Enum) { "a variant" } else { "a constant" }, options: &[
    inherited("rename", r#"`rename = "text"` or `rename(dialect = "text")`"#, rename),
    inherited("alias", r#"`alias = "text"`, `alias = OldIdent`, or literal numbers as in `alias = 2` and `alias = 3..=9`"#, add_alias),
    inherited("value", "`value = 1 << 4`, a constant expression", |to, entry| entry.once(&mut to.value, OptionEntry::expression)),
    inherited("with", "`with(property = value)`", add_properties),
    option("display", r#"`display = "{0} px"`, a format string over the fields"#, |to, entry| entry.once(&mut to.display, OptionEntry::argument)),
    option("kind_attr", "`kind_attr(default)`", |to, entry| entry.attributes(&mut to.kind_attributes)),
    option::<VariantOptions>("skip", "`skip` alone", |to, entry| entry.switch(&mut to.skip)).on(ALL),
    option("other", "`other` alone", |to, entry| entry.switch(&mut to.other)),
    option("catch_all", "`catch_all` alone", |to, entry| entry.switch(&mut to.catch_all)),
    option::<VariantOptions>("rename", r#"`rename = "text"`"#, |to, entry| entry.once(&mut to.rename, OptionEntry::argument)).on(NEWTYPES),
    option("alias", r#"`alias = "text"`"#, add_text_alias).on(NEWTYPES),
    option::<VariantOptions>("mask", "`mask` alone", |to, entry| entry.switch(&mut to.mask)).on(FLAGS),
    option::<VariantOptions>("field", "`field = MASK`, the identifier of a constant with `mask`", |to, entry| entry.once(&mut to.field, OptionEntry::unquoted)).on(FLAGS),
]};

fn rename(options: &mut VariantOptions, entry: &mut OptionEntry) {
    if entry.try_list().is_none() {
        return entry.once(&mut options.rename, OptionEntry::argument);
    }
    for_each_assignment(entry, |entry, word, name| match name.map(syn::parse2) {
        Some(Ok(name)) => assign(entry, &mut options.dialect_names, word, name),
        Some(Err(error)) => entry.malformed(error.span()),
        None => {}
    });
}

fn add_alias(options: &mut VariantOptions, entry: &mut OptionEntry) {
    let mut argument = entry.rest;
    if let Some(numbers) = take_punct(&mut argument, '=')
        .then(|| NumberAlias::read(argument))
        .flatten()
    {
        return options.number_aliases.push(entry.keyed(numbers));
    }
    let ident = entry.try_argument().map(Alias::Ident);
    let alias = ident.or_else(|| entry.argument().map(Alias::Text));
    options
        .aliases
        .extend(alias.map(|alias| entry.keyed(alias)));
}

fn add_text_alias(options: &mut VariantOptions, entry: &mut OptionEntry) {
    let alias = entry.argument().map(Alias::Text);
    options
        .aliases
        .extend(alias.map(|alias| entry.keyed(alias)));
}

fn add_properties(options: &mut VariantOptions, entry: &mut OptionEntry) {
    for_each_assignment(entry, |entry, word, expression| {
        assign(
            entry,
            &mut options.with,
            word,
            expression.unwrap_or_else(Errors::stand_in),
        )
    });
}

fn for_each_assignment(
    entry: &mut OptionEntry,
    mut apply: impl FnMut(&mut OptionEntry, Ident, Option<TokenStream>),
) {
    entry.for_each_element(|entry, word, tokens| {
        let has_equals = take_punct(tokens, '=');
        let argument: TokenStream = take_expression(tokens).into_iter().collect();
        let is_valid = has_equals && !argument.is_empty();
        if !is_valid {
            entry.malformed(word.span());
        }
        apply(entry, word, is_valid.then_some(argument));
    });
}

fn assign<T>(entry: &mut OptionEntry, list: &mut Vec<Assignment<T>>, word: Ident, argument: T) {
    if entry.is_new(&word, list.iter().map(|earlier| &earlier.word)) {
        list.push(Assignment { word, argument });
    }
}
