//! The options on the type.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Member, Path, Type, Visibility};

use super::entry::{Keyed, OptionEntry};
use super::item_word::ItemWord;
use super::unknown::{self, Unknown};
use super::vocabulary::{
    ALL, CONSTANTS, Entry, FLAGS, NOT_FLAGS, STRUCTS, Vocabulary, entries, option,
};
use crate::errors::{nearest_word, one_of};
use crate::model::{Form, OwnError, SerdeForm};
use crate::spelled_types::may_be_an_integer;
use crate::syntax::case::CaseRule;
use crate::syntax::take::{Tokens, take_expression, take_punct, take_type};
use crate::syntax::text::Text;
use crate::tokens::{is_punct, stream, ungroup};

#[derive(Default)]
pub struct TypeOptions {
    /// The macro that they were given to.
    pub form: Form,
    pub rename_all: Option<Keyed<CaseRule>>,
    pub names_from: Option<Keyed>,
    pub split_digits: Option<Keyed>,
    pub strip_prefix: Option<Keyed<Text>>,
    pub prefix: Option<Keyed<Text>>,
    pub suffix: Option<Keyed<Text>>,
    pub ignore_case: Option<Keyed>,
    pub repr: Option<Keyed<TokenStream>>,
    pub values_from: Option<Keyed<Path>>,
    /// The set's name, if one is given.
    pub flags: Option<Keyed<Option<Ident>>>,
    pub auto_bits: Option<Keyed>,
    pub open: Option<Keyed>,
    pub unnamed_bits: Option<Keyed<TokenStream>>,
    pub set_attributes: Vec<Keyed<Vec<TokenTree>>>,
    pub separator: Option<Keyed<String>>,
    pub unknown: Option<Keyed<Unknown>>,
    pub dialects: Vec<DialectOption>,
    pub properties: Vec<PropertyOption>,
    pub default_fields: Option<Keyed>,
    pub iter: Option<Keyed>,
    pub text_error: Option<Keyed<OwnError>>,
    pub number_error: Option<Keyed<OwnError>>,
    pub docs: Option<Keyed>,
    pub c_str: Option<Keyed>,
    pub serde: Option<Keyed<SerdeForm>>,
    pub schemars: Option<Keyed>,
    pub clap: Option<Keyed>,
    pub bitflags: Option<Keyed>,
    pub member: Option<Keyed<Member>>,
    pub impls: Vec<ItemWord>,
    pub only: Option<Keyed<Vec<ItemWord>>>,
    pub without: Vec<ItemWord>,
    pub visibility: Option<Keyed<Visibility>>,
    pub set_without: Vec<ItemWord>,
    pub crate_path: Option<Keyed<Path>>,
    pub kind: Option<Keyed<Ident>>,
    pub kind_attributes: Vec<Keyed<Vec<TokenTree>>>,
    /// This enum is the `kind` of another.
    pub kind_of: Option<KindOf>,
}

/// The options of an enum that its kind must know of, and does not inherit.
#[derive(Clone, Copy, Default)]
pub struct KindOf {
    pub flags: bool,
    pub auto_bits: bool,
}

impl TypeOptions {
    pub fn separator(&self) -> &str {
        let usual = if self.form == Form::Flags { " | " } else { "|" };
        self.separator
            .as_ref()
            .map_or(usual, |separator| &separator.argument)
    }

    pub fn has_set(&self) -> bool {
        self.flags.is_some() || self.form == Form::Flags
    }
}

pub struct DialectOption {
    pub ident: Ident,
    pub rename_all: Option<Keyed<CaseRule>>,
}

pub struct PropertyOption {
    pub ident: Ident,
    /// `None` if it is malformed.
    pub ty: Option<TokenStream>,
    pub default: Option<TokenStream>,
}

const RENAME_ALL: &str = r#"`rename_all = "snake_case"`"#;

#[rustfmt::skip]
pub const VOCABULARY: Vocabulary<TypeOptions> = Vocabulary { place: |form| if matches!(form, Form::Enum) { "the enum" } else { "the type" }, options: &[
    option::<TypeOptions>("rename_all", RENAME_ALL, |to, entry| entry.once(&mut to.rename_all, case_rule)).on(ALL),
    option::<TypeOptions>("split_digits", "`split_digits` alone", |to, entry| entry.switch(&mut to.split_digits)).on(ALL),
    option::<TypeOptions>("strip_prefix", r#"`strip_prefix = "VK_FORMAT_"`"#, |to, entry| entry.once(&mut to.strip_prefix, OptionEntry::argument)).on(ALL),
    option::<TypeOptions>("prefix", r#"`prefix = "text"`"#, |to, entry| entry.once(&mut to.prefix, OptionEntry::argument)).on(ALL),
    option::<TypeOptions>("suffix", r#"`suffix = "text"`"#, |to, entry| entry.once(&mut to.suffix, OptionEntry::argument)).on(ALL),
    option("names_from", "`names_from = serde`, without quotes", |to, entry| entry.once(&mut to.names_from, names_source)),
    option::<TypeOptions>("ignore_case", "`ignore_case` alone", |to, entry| entry.switch(&mut to.ignore_case)).on(ALL),
    option::<TypeOptions>("repr", "`repr = libc::c_int`, a path to an integer without quotes", |to, entry| entry.once(&mut to.repr, integer_path)).on(NOT_FLAGS),
    option("values_from", "`values_from = libc`, a module or a type without quotes", |to, entry| entry.once(&mut to.values_from, OptionEntry::unquoted)),
    option("flags", "`flags`, or `flags = SetName` without quotes", |to, entry| entry.once(&mut to.flags, set_name)),
    option("auto_bits", "`auto_bits` alone", |to, entry| entry.switch(&mut to.auto_bits)),
    option("open", "`open` alone", |to, entry| entry.switch(&mut to.open)),
    option("unnamed_bits", "`unnamed_bits = !0`, a constant expression", |to, entry| entry.once(&mut to.unnamed_bits, OptionEntry::expression)),
    option("set_attr", r#"`set_attr(derive(Pod), doc = "text")`"#, |to, entry| entry.attributes(&mut to.set_attributes)),
    option::<TypeOptions>("separator", r#"`separator = " | "`"#, |to, entry| entry.once(&mut to.separator, separator)).on(&[Form::Enum, Form::Flags]),
    option::<TypeOptions>("unknown", unknown::USAGE, |to, entry| entry.once(&mut to.unknown, unknown::read)).on(NOT_FLAGS),
    option("dialect", r#"`dialect(name)` or `dialect(name, rename_all = "UPPERCASE")`"#, add_dialect),
    option("property", "`property(name: Type)` or `property(name: Type = default)`", add_properties),
    option("kind", "`kind = Name` without quotes", |to, entry| entry.once(&mut to.kind, OptionEntry::unquoted)),
    option("kind_attr", "`kind_attr(derive(Default), enumstr(serde(text)))`", |to, entry| entry.attributes(&mut to.kind_attributes)),
    option("default_fields", "`default_fields` alone", |to, entry| entry.switch(&mut to.default_fields)),
    option("iter", "`iter` alone", |to, entry| entry.switch(&mut to.iter)),
    option("error", "`error(text: Type = function)` or `error(number: Type = function)`", |to, entry| add_errors(to, entry, true)),
    option("docs", "`docs` alone", |to, entry| entry.switch(&mut to.docs)),
    option("c_str", "`c_str` alone", |to, entry| entry.switch(&mut to.c_str)),
    option("serde", "`serde(text)`, `serde(any)`, `serde(repr)`, `serde(variant)`, `serde(list)` or `serde(compact)`", |to, entry| entry.once(&mut to.serde, serde_form)),
    option::<TypeOptions>("schemars", "`schemars` alone", |to, entry| entry.switch(&mut to.schemars)).on(ALL),
    option::<TypeOptions>("clap", "`clap` alone", |to, entry| entry.switch(&mut to.clap)).on(ALL),
    option::<TypeOptions>("only", "`only(Display, from_repr)`, or `only()` for no item", add_chosen_items).on(ALL),
    option::<TypeOptions>("vis", "`vis = pub(crate)`, a visibility without quotes", |to, entry| entry.once(&mut to.visibility, visibility)).on(ALL),
    option::<TypeOptions>("without", "`without(Display, iter)`", |to, entry| ItemWord::read_list(entry, &mut to.without)).on(ALL),
    option("set_without", "`set_without(Default, iter)`", |to, entry| ItemWord::read_list(entry, &mut to.set_without)),
    option("impls", "`impls(From<&str>)`", |to, entry| add_impls(to, entry, &["From<&str>"])),
    option::<TypeOptions>("crate", "`crate = path::to::enumstr` without quotes", |to, entry| entry.once(&mut to.crate_path, crate_path)).on(NOT_FLAGS),
    option::<TypeOptions>("error", "`error(text: Type = function)`", |to, entry| add_errors(to, entry, false)).on(STRUCTS),
    option::<TypeOptions>("serde", "`serde(text)`, `serde(any)`, `serde(repr)`, `serde(list)` or `serde(compact)`", |to, entry| entry.once(&mut to.serde, |entry| newtype_serde_form(entry, true))).on(FLAGS),
    option::<TypeOptions>("serde", "`serde(text)`, `serde(any)`, `serde(repr)` or `serde(compact)`", |to, entry| entry.once(&mut to.serde, |entry| newtype_serde_form(entry, false))).on(CONSTANTS),
    option::<TypeOptions>("member", "`member = name`, the field that holds the integer", |to, entry| entry.once(&mut to.member, OptionEntry::unquoted)).on(CONSTANTS),
    option::<TypeOptions>("impls", "`impls(Debug)`, `impls(From)` or `impls(Debug, From)`", |to, entry| add_impls(to, entry, &["Debug", "From"])).on(CONSTANTS),
    option::<TypeOptions>("impls", "`impls(Debug)`", |to, entry| add_impls(to, entry, &["Debug"])).on(FLAGS),
    option::<TypeOptions>("bitflags", "`bitflags` alone", |to, entry| entry.switch(&mut to.bitflags)).on(FLAGS),
    // Only the macro writes this, on the enum that `kind` declares.
    option("__kind_of", "", add_kind_of),
]};

/// Reads `flags`, `auto_bits` and `serde = "rule"`, which is the `rename_all` that `names_from` found.
fn add_kind_of(options: &mut TypeOptions, entry: &mut OptionEntry) {
    let mut kind_of = KindOf::default();
    for Entry { key, rest } in entries(entry.try_list().unwrap_or_default()) {
        kind_of.flags |= key.to_string() == "flags";
        kind_of.auto_bits |= key.to_string() == "auto_bits";
        if let Some(Ok(rule)) = rest.last().map(|rule| syn::parse2(rule.clone().into())) {
            options.rename_all = Some(entry.keyed(CaseRule::OfSerde(rule)));
        }
    }
    options.kind_of = Some(kind_of);
}

/// What may follow the name in `dialect(name, ...)`.
const DIALECT: Vocabulary<Option<Keyed<CaseRule>>> = Vocabulary {
    place: |_| "a dialect",
    options: &[option("rename_all", RENAME_ALL, |rule, entry| {
        entry.once(rule, case_rule)
    })],
};

fn add_dialect(options: &mut TypeOptions, entry: &mut OptionEntry) {
    let list = entry.list().map(ungroup);
    let list = list.or_else(|| Some(vec![entry.try_argument::<Ident>()?.into()]));
    let Some((first, rest)) = list.as_deref().and_then(<[_]>::split_first) else {
        return;
    };
    let ends_name = rest.first().is_none_or(|next| is_punct(next, ','));
    let (TokenTree::Ident(ident), true) = (first, ends_name) else {
        return entry.malformed(first.span());
    };
    let mut rename_all = None;
    DIALECT.read_list(
        stream(rest),
        Form::Enum,
        &mut rename_all,
        &DIALECT,
        entry.errors,
    );
    if entry.is_new(ident, options.dialects.iter().map(|dialect| &dialect.ident)) {
        let ident = ident.clone();
        options.dialects.push(DialectOption { ident, rename_all });
    }
}

fn add_properties(options: &mut TypeOptions, entry: &mut OptionEntry) {
    entry.for_each_element(|entry, ident, tokens| {
        let (ty, default) = take_typed(tokens);
        if ty.is_none() {
            entry.malformed(ident.span());
        }
        if entry.is_new(
            &ident,
            options.properties.iter().map(|property| &property.ident),
        ) {
            options
                .properties
                .push(PropertyOption { ident, ty, default });
        }
    });
}

fn add_errors(options: &mut TypeOptions, entry: &mut OptionEntry, refuses_numbers: bool) {
    entry.for_each_element(|entry, word, tokens| {
        let slot = match word.to_string().as_str() {
            "text" => Some(&mut options.text_error),
            "number" if refuses_numbers => Some(&mut options.number_error),
            _ => None,
        };
        match (slot, take_typed(tokens)) {
            (Some(Some(_)), _) => {
                entry.report(word.span(), format!("`{word}` is given twice; remove one"))
            }
            (Some(slot), (Some(ty), Some(function))) => {
                *slot = Some(Keyed {
                    key: word.span(),
                    ..entry.keyed(OwnError { ty, function })
                })
            }
            _ => entry.malformed(word.span()),
        }
    });
}

/// Takes `: Type` and any `= expression`. The type is `None` if either is malformed.
fn take_typed(tokens: &mut Tokens) -> (Option<TokenStream>, Option<TokenStream>) {
    let has_colon = take_punct(tokens, ':');
    let ty = take_type(tokens);
    let has_expression = take_punct(tokens, '=');
    let expression: TokenStream = take_expression(tokens).into_iter().collect();
    let is_valid = has_colon
        && syn::parse2::<Type>(ty.clone()).is_ok()
        && has_expression != expression.is_empty();
    (is_valid.then_some(ty), has_expression.then_some(expression))
}

fn case_rule(entry: &mut OptionEntry) -> Option<CaseRule> {
    let Some(name) = entry.argument::<Text>() else {
        return Some(CaseRule::Invalid);
    };
    CaseRule::named(name.clone()).or_else(|| {
        let Text { text, span } = name;
        let names = CaseRule::names();
        let guess = nearest_word(&text, &names);
        let guess = guess.map_or_else(|| ".".into(), |rule| format!("; did you mean {rule:?}?"));
        let valid = one_of(&names);
        entry.report(
            span,
            format!("unknown rule {text:?}{guess} Expected {valid}"),
        );
        Some(CaseRule::Invalid)
    })
}

fn names_source(entry: &mut OptionEntry) -> Option<()> {
    if entry
        .try_argument::<Ident>()
        .is_none_or(|source| source != "serde")
    {
        entry.refuse::<()>();
    }
    Some(())
}

fn serde_form(entry: &mut OptionEntry) -> Option<SerdeForm> {
    let word = entry
        .try_list()
        .and_then(|list| syn::parse2::<Ident>(list).ok());
    match word.map(|word| word.to_string()).as_deref() {
        None if entry.is_bare() => {
            entry.report(entry.key, "`serde` needs a form; write `serde(text)` for new data. To read data that is stored already, write `serde(variant)` after serde's derive, `serde(repr)` after serde_repr, or `serde(compact)` after enumstr 0.1");
            Some(SerdeForm::Text)
        }
        Some("compact") => Some(SerdeForm::Compact),
        Some("text") => Some(SerdeForm::Text),
        Some("repr") => Some(SerdeForm::Repr),
        Some("any") => Some(SerdeForm::Any),
        Some("variant") => Some(SerdeForm::Variant),
        Some("list") => Some(SerdeForm::List),
        _ => entry.refuse().or(Some(SerdeForm::Text)),
    }
}

fn newtype_serde_form(entry: &mut OptionEntry, is_set: bool) -> Option<SerdeForm> {
    let form = serde_form(entry)?;
    if form == SerdeForm::Variant || (form == SerdeForm::List && !is_set) {
        entry.report(
            entry.key,
            format!(
                "this type needs another form of `serde`; write {}",
                entry.usage
            ),
        );
        return Some(SerdeForm::Text);
    }
    Some(form)
}

fn add_impls(options: &mut TypeOptions, entry: &mut OptionEntry, offered: &[&str]) {
    let mut words = Vec::new();
    ItemWord::read_list(entry, &mut words);
    for word in words {
        if offered.contains(&word.text.as_str()) {
            options.impls.push(word);
        } else {
            let message = format!("`impls` cannot add `{}`; write {}", word.text, entry.usage);
            entry.report(word.span, message);
        }
    }
}

/// Unlike the lists of other options, this one may be empty.
fn add_chosen_items(options: &mut TypeOptions, entry: &mut OptionEntry) {
    let is_empty = matches!(entry.rest, [TokenTree::Group(list)] if list.stream().is_empty());
    if is_empty || entry.list().is_some() {
        let only = options.only.get_or_insert(entry.keyed(Vec::new()));
        if !is_empty {
            ItemWord::read_list(entry, &mut only.argument);
        }
    }
}

fn visibility(entry: &mut OptionEntry) -> Option<Visibility> {
    // syn would read nothing at all as private. An empty `$vis` of a macro is still a token.
    if entry.rest.len() < 2 {
        entry.refuse()
    } else {
        entry.argument()
    }
}

fn set_name(entry: &mut OptionEntry) -> Option<Option<Ident>> {
    Some(if entry.is_bare() {
        None
    } else {
        entry.unquoted()
    })
}

fn integer_path(entry: &mut OptionEntry) -> Option<TokenStream> {
    let mut ty = entry.unquoted()?;
    while let Type::Group(fragment) = ty {
        ty = *fragment.elem;
    }
    match ty {
        Type::Path(path) => {
            let path = path.into_token_stream();
            Some(if may_be_an_integer(&path, entry.errors) {
                path
            } else {
                quote!(u128)
            })
        }
        _ => entry.refuse(),
    }
}

fn crate_path(entry: &mut OptionEntry) -> Option<Path> {
    let path: Path = entry.unquoted()?;
    if path
        .segments
        .iter()
        .any(|segment| !segment.arguments.is_none())
    {
        return entry.refuse();
    }
    Some(path)
}

fn separator(entry: &mut OptionEntry) -> Option<String> {
    let Text { text, span } = entry.argument()?;
    let punctuation = text.trim_matches(' ');
    if text.is_empty() || !punctuation.bytes().all(|byte| byte.is_ascii_punctuation()) {
        entry.report(
            span,
            format!(
                "{text:?} cannot separate flags; write a space, or ASCII punctuation with or without \
                 spaces around it, such as \", \""
            ),
        );
        return None;
    }
    Some(text)
}
