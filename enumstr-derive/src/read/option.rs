//! One entry of `#[enumstr(...)]`: a key, and a value or a list.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::LitStr;
use syn::ext::IdentExt;
use syn::parse::Parse;

use super::attribute::Attribute;
use super::tokens::{Tokens, is_punct, ungroup};
use super::vocabulary::{Place, Spec};
use crate::errors::Errors;

/// An option's value, with the place of its key.
pub struct Keyed<T = ()> {
    pub key: Span,
    pub value: T,
}

/// A string, and the token that it came from.
#[derive(Clone)]
pub struct Text {
    pub text: String,
    pub span: Span,
}

impl Parse for Text {
    fn parse(input: syn::parse::ParseStream) -> syn::Result<Self> {
        let literal: LitStr = input.parse()?;
        if !literal.suffix().is_empty() {
            return Err(syn::Error::new(literal.span(), "unexpected suffix"));
        }
        Ok(Self {
            text: literal.value(),
            span: literal.span(),
        })
    }
}

pub struct Entry {
    spec: &'static Spec,
    pub key: Span,
    argument: Vec<TokenTree>,
    /// The key was wrong, and `spec` is our guess.
    pub is_guess: bool,
}

/// Calls `apply` on each option in the `enumstr` attributes.
pub fn for_each(
    attributes: &[Attribute],
    place: Place,
    errors: &mut Errors,
    mut apply: impl FnMut(&Entry, &mut Errors),
) {
    for attribute in attributes
        .iter()
        .filter(|attribute| attribute.name == "enumstr")
    {
        match attribute.list() {
            Some(list) => for_each_in(&ungroup(list), place, errors, &mut apply),
            None => errors.add(
                attribute.name.span(),
                "expected options in parentheses: `#[enumstr(...)]`",
            ),
        }
    }
}

/// A misspelt option is applied as the one that was meant, so that its absence causes no errors.
pub fn for_each_in(
    list: &[TokenTree],
    place: Place,
    errors: &mut Errors,
    mut apply: impl FnMut(&Entry, &mut Errors),
) {
    for entry in list.split(|token| is_punct(token, ',')) {
        let Some((key, argument)) = entry.split_first() else {
            continue;
        };
        let TokenTree::Ident(key) = key else {
            errors.add(key.span(), "expected the name of an option");
            continue;
        };
        let entry = |spec, is_guess| Entry {
            spec,
            key: key.span(),
            argument: argument.to_vec(),
            is_guess,
        };
        match place.look_up(&key.to_string()) {
            Ok(spec) => apply(&entry(spec, false), errors),
            Err(misspelling) => {
                errors.add(key.span(), misspelling.message);
                if let Some(spec) = misspelling.meant {
                    apply(&entry(spec, true), &mut Errors::default());
                }
            }
        }
    }
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.spec.name
    }

    pub fn is_bare(&self) -> bool {
        self.argument.is_empty()
    }

    /// Reports that the option has the wrong form at `span`.
    pub fn malformed(&self, span: Span, errors: &mut Errors) {
        let Spec { name, usage } = self.spec;
        errors.add(span, format!("malformed `{name}`; write {usage}"));
    }

    /// Reports that the argument as a whole has the wrong form.
    pub fn malformed_argument(&self, errors: &mut Errors) {
        let span = match self.argument.as_slice() {
            [equals, value, ..] if is_punct(equals, '=') => value.span(),
            [first, ..] => first.span(),
            [] => self.key,
        };
        self.malformed(span, errors);
    }

    /// The `T` of `key = T`, without an error if there is none.
    pub fn try_value<T: Parse>(&self) -> Option<T> {
        let (equals, value) = self.argument.split_first()?;
        let value = is_punct(equals, '=').then(|| value.iter().cloned().collect())?;
        syn::parse2(value).ok()
    }

    pub fn value<T: Parse>(&self, errors: &mut Errors) -> Option<T> {
        self.try_value().or_else(|| self.refuse(errors))
    }

    /// The inside of `key(...)`, unless it is empty.
    pub fn try_list(&self) -> Option<TokenStream> {
        match self.argument.as_slice() {
            [TokenTree::Group(list)] if list.delimiter() == Delimiter::Parenthesis => {
                Some(list.stream()).filter(|list| !list.is_empty())
            }
            _ => None,
        }
    }

    pub fn list(&self, errors: &mut Errors) -> Option<TokenStream> {
        self.try_list().or_else(|| self.refuse(errors))
    }

    /// Calls `item` with each word that starts an item of `key(...)`. It takes the rest of the
    /// item and its comma.
    pub fn for_each_item(
        &self,
        errors: &mut Errors,
        mut item: impl FnMut(Ident, &mut Tokens, &mut Errors),
    ) {
        let mut tokens = self.list(errors).unwrap_or_default().into_iter().peekable();
        while let Some(token) = tokens.next() {
            match syn::parse2(token.clone().into()) {
                Ok(word) => item(word, &mut tokens, errors),
                Err(_) => return self.malformed(token.span(), errors),
            }
        }
    }

    /// Turns on an option that takes no argument.
    pub fn switch(&self, slot: &mut Option<Keyed>, errors: &mut Errors) {
        if !self.is_bare() {
            self.malformed_argument(errors);
        }
        self.set(slot, Some(()), errors);
    }

    /// Stores an option that may be given once.
    pub fn set<T>(&self, slot: &mut Option<Keyed<T>>, value: Option<T>, errors: &mut Errors) {
        if slot.is_some() {
            errors.add(
                self.key,
                format!("`{}` is given twice; remove one", self.name()),
            );
        } else if let Some(value) = value {
            let key = self.key;
            *slot = Some(Keyed { key, value });
        }
    }

    fn refuse<T>(&self, errors: &mut Errors) -> Option<T> {
        self.malformed_argument(errors);
        None
    }
}

/// Whether `word` is not among `earlier`. A repeat is reported.
pub fn is_new<'a>(
    word: &Ident,
    mut earlier: impl Iterator<Item = &'a Ident>,
    errors: &mut Errors,
) -> bool {
    let is_repeat = earlier.any(|other| other.unraw() == word.unraw());
    if is_repeat {
        errors.add(word.span(), format!("`{word}` is given twice; remove one"));
    }
    !is_repeat
}
