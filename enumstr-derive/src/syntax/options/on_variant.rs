//! The options on a variant or a constant.

use std::ops::RangeInclusive;

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::{Expr, ExprLit, ExprRange, ExprUnary, Lit, RangeLimits, UnOp};

use super::entry::{Keyed, OptionEntry};
use super::vocabulary::{ALL, FLAGS, STRUCTS, Vocabulary, option};
use crate::errors::Errors;
use crate::model::{Form, WideNumber};
use crate::syntax::take::{Tokens, take_expression, take_punct};
use crate::syntax::text::Text;
use crate::tokens::{stream, ungroup};

#[derive(Default)]
pub struct VariantOptions {
    pub rename: Option<Keyed<Text>>,
    pub dialect_names: Vec<Assignment<Text>>,
    pub aliases: Vec<Keyed<Alias>>,
    pub number_aliases: Vec<Keyed<NumberRange>>,
    pub value: Option<Keyed<TokenStream>>,
    pub synonym: Option<Keyed>,
    pub with: Vec<Assignment<TokenStream>>,
    pub display: Option<Keyed<Text>>,
    pub skip: Option<Keyed>,
    pub other: Option<Keyed>,
    /// The first `catch_all`, with numbers or without.
    pub catch_all: Option<Keyed>,
    pub bare_catch_all: Option<Keyed>,
    pub catch_all_ranges: Vec<Keyed<NumberRange>>,
    pub mask: Option<Keyed>,
    pub field: Option<Keyed<Ident>>,
    pub kind_attributes: Vec<Keyed<Vec<TokenTree>>>,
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

pub struct NumberRange {
    pub numbers: RangeInclusive<WideNumber>,
    pub span: Span,
}

impl NumberRange {
    /// Reads `= 2`, `= 2..=4` or `= 2..5`.
    fn read(mut tokens: Tokens) -> Option<Self> {
        take_punct(&mut tokens, '=').then_some(())?;
        let tokens = ungroup(stream(tokens));
        let span = tokens.first()?.span();
        let numbers = match syn::parse2(tokens.into_iter().collect()).ok()? {
            Expr::Range(ExprRange {
                start: Some(start),
                end: Some(end),
                limits,
                ..
            }) => {
                let end = signed_literal(&end, false)?;
                let last = match limits {
                    RangeLimits::Closed(_) => end,
                    RangeLimits::HalfOpen(_) => end.previous()?,
                };
                signed_literal(&start, false)?..=last
            }
            single => signed_literal(&single, false)?..=signed_literal(&single, false)?,
        };
        Some(Self { numbers, span })
    }
}

/// The value of an integer or a byte literal, with any signs and parentheses.
pub fn literal_number(tokens: Tokens) -> Option<WideNumber> {
    signed_literal(&syn::parse2(stream(tokens)).ok()?, false)
}

fn signed_literal(expression: &Expr, is_negated: bool) -> Option<WideNumber> {
    match expression {
        Expr::Paren(inner) => signed_literal(&inner.expr, is_negated),
        Expr::Unary(ExprUnary {
            op: UnOp::Neg(_),
            expr,
            ..
        }) => signed_literal(expr, !is_negated),
        Expr::Lit(ExprLit {
            lit: Lit::Byte(byte),
            ..
        }) => WideNumber::new(is_negated, byte.value().into()),
        Expr::Lit(ExprLit {
            lit: Lit::Int(integer),
            ..
        }) => {
            // Another macro can write a literal that has its own sign.
            let digits = integer.base10_digits();
            let magnitude = digits.trim_start_matches('-').parse().ok()?;
            WideNumber::new(is_negated ^ digits.starts_with('-'), magnitude)
        }
        _ => None,
    }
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
    option("rename", r#"`rename = "text"` or `rename(dialect = "text")`"#, rename),
    option("alias", r#"`alias = "text"`, `alias = OldIdent`, or literal numbers as in `alias = 2` and `alias = 3..=9`"#, add_alias),
    option("value", "`value = 1 << 4`, a constant expression", |to, entry| entry.once(&mut to.value, OptionEntry::expression)),
    option("synonym", "`synonym` alone", |to, entry| entry.switch(&mut to.synonym)),
    option("with", "`with(property = value)`", add_properties),
    option("display", r#"`display = "{0} px"`, a format string over the fields"#, |to, entry| entry.once(&mut to.display, OptionEntry::argument)),
    option("kind_attr", "`kind_attr(default)`", |to, entry| entry.attributes(&mut to.kind_attributes)),
    option::<VariantOptions>("skip", "`skip` alone", |to, entry| entry.switch(&mut to.skip)).on(ALL),
    option("other", "`other` alone", |to, entry| entry.switch(&mut to.other)),
    option("catch_all", "`catch_all` alone, or literal numbers as in `catch_all = 2` and `catch_all = 3..=9`", add_catch_all),
    option::<VariantOptions>("rename", r#"`rename = "text"`"#, |to, entry| entry.once(&mut to.rename, OptionEntry::argument)).on(STRUCTS),
    option("alias", r#"`alias = "text"`"#, add_text_alias).on(STRUCTS),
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
    if let Some(numbers) = NumberRange::read(entry.rest) {
        return options.number_aliases.push(entry.keyed(numbers));
    }
    let ident = entry.try_argument().map(Alias::Ident);
    let alias = ident.or_else(|| entry.argument().map(Alias::Text));
    options
        .aliases
        .extend(alias.map(|alias| entry.keyed(alias)));
}

fn add_catch_all(options: &mut VariantOptions, entry: &mut OptionEntry) {
    options.catch_all.get_or_insert(entry.keyed(()));
    if entry.is_bare() {
        entry.switch(&mut options.bare_catch_all);
    } else if let Some(numbers) = NumberRange::read(entry.rest).or_else(|| entry.refuse()) {
        options.catch_all_ranges.push(entry.keyed(numbers));
    }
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
