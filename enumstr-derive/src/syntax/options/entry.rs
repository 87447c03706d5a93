//! One entry of `#[enumstr(...)]`: a key, and an argument or a list.

use std::fmt::Display;

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::LitStr;
use syn::ext::IdentExt;
use syn::parse::Parse;

use crate::errors::Errors;
use crate::syntax::take::{Tokens, take, take_punct};
use crate::tokens::{is_punct, map_idents, stream, ungroup};

/// An option's argument, with its key.
pub struct Keyed<T = ()> {
    pub name: &'static str,
    pub key: Span,
    pub argument: T,
}

pub struct OptionEntry<'a> {
    pub name: &'static str,
    /// Completes "write ...".
    pub usage: &'static str,
    pub key: Span,
    /// All that follows the key.
    pub rest: Tokens<'a>,
    pub errors: &'a mut Errors,
}

impl OptionEntry<'_> {
    pub fn is_bare(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn report(&mut self, span: Span, message: impl Display) {
        self.errors.add(span, message);
    }

    /// Reports that the option has the wrong form at `span`.
    pub fn malformed(&mut self, span: Span) {
        self.report(
            span,
            format!("malformed `{}`; write {}", self.name, self.usage),
        );
    }

    /// Reports that the argument as a whole has the wrong form.
    pub fn refuse<T>(&mut self) -> Option<T> {
        self.malformed(match self.rest {
            [equals, argument, ..] if is_punct(equals, '=') => argument.span(),
            [first, ..] => first.span(),
            [] => self.key,
        });
        None
    }

    /// The `T` of `key = T`, without an error if there is none.
    pub fn try_argument<T: Parse>(&self) -> Option<T> {
        match self.rest {
            [equals, argument @ ..] if is_punct(equals, '=') => syn::parse2(stream(argument)).ok(),
            _ => None,
        }
    }

    pub fn argument<T: Parse>(&mut self) -> Option<T> {
        self.try_argument().or_else(|| self.refuse())
    }

    /// The `T` of `key = T`. One in quotes is an error, but still serves to keep further errors away.
    pub fn unquoted<T: Parse>(&mut self) -> Option<T> {
        self.argument()
            .or_else(|| syn::parse2(self.path_in_quotes()?).ok())
    }

    fn path_in_quotes(&self) -> Option<TokenStream> {
        let literal: LitStr = self.try_argument()?;
        let text = literal.value();
        // Lexing anything else could make rustc report errors of its own.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_:".contains(&byte);
        if !text.bytes().all(is_plain) || text.bytes().next()?.is_ascii_digit() {
            return None;
        }
        Some(map_idents(&text.parse().ok()?, &|mut word| {
            word.set_span(literal.span());
            word
        }))
    }

    /// The argument of `key = expression`, for rustc to check.
    pub fn expression(&mut self) -> Option<TokenStream> {
        let mut argument = self.rest;
        if take_punct(&mut argument, '=') && !argument.is_empty() {
            return Some(stream(argument));
        }
        self.refuse().or_else(|| Some(Errors::stand_in()))
    }

    /// The inside of `key(...)`, unless it is empty.
    pub fn try_list(&self) -> Option<TokenStream> {
        match self.rest {
            [TokenTree::Group(list)] if list.delimiter() == Delimiter::Parenthesis => {
                Some(list.stream()).filter(|list| !list.is_empty())
            }
            _ => None,
        }
    }

    pub fn list(&mut self) -> Option<TokenStream> {
        self.try_list().or_else(|| self.refuse())
    }

    /// Calls `element` with each word that starts an element of `key(...)`. It takes the rest of
    /// the element and its comma.
    pub fn for_each_element(&mut self, mut element: impl FnMut(&mut Self, Ident, &mut Tokens)) {
        let list: Vec<_> = self.list().unwrap_or_default().into_iter().collect();
        let mut tokens = list.as_slice();
        while let Some(token) = take(&mut tokens) {
            match syn::parse2(token.clone().into()) {
                Ok(word) => element(self, word, &mut tokens),
                Err(_) => return self.malformed(token.span()),
            }
        }
    }

    /// Adds the attributes of `key(derive(A), doc = "b")`, each without its `#[]`.
    pub fn attributes(&mut self, attributes: &mut Vec<Keyed<Vec<TokenTree>>>) {
        let list: Vec<_> = self.list().unwrap_or_default().into_iter().collect();
        for attribute in list.split(|token| is_punct(token, ',')) {
            match ungroup(stream(attribute)).as_slice() {
                [] => {}
                tokens @ [TokenTree::Ident(_) | TokenTree::Punct(_), ..] => {
                    attributes.push(self.keyed(tokens.to_vec()))
                }
                [first, ..] => self.malformed(first.span()),
            }
        }
    }

    /// Turns on an option that takes no argument.
    pub fn switch(&mut self, slot: &mut Option<Keyed>) {
        if !self.is_bare() {
            self.refuse::<()>();
        }
        self.once(slot, |_| Some(()));
    }

    /// Stores an option that may be given once.
    pub fn once<T>(
        &mut self,
        slot: &mut Option<Keyed<T>>,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) {
        let argument = read(self);
        if slot.is_some() {
            self.report(
                self.key,
                format!("`{}` is given twice; remove one", self.name),
            );
        } else {
            *slot = argument.map(|argument| self.keyed(argument));
        }
    }

    pub fn keyed<T>(&self, argument: T) -> Keyed<T> {
        Keyed {
            name: self.name,
            key: self.key,
            argument,
        }
    }

    /// Whether `word` is not among `earlier`. A repeat is reported.
    pub fn is_new<'w>(
        &mut self,
        word: &Ident,
        mut earlier: impl Iterator<Item = &'w Ident>,
    ) -> bool {
        let is_repeat = earlier.any(|other| other.unraw() == word.unraw());
        if is_repeat {
            self.report(word.span(), format!("`{word}` is given twice; remove one"));
        }
        !is_repeat
    }
}

/// Removes an option, if it is given, and reports it. `reason` follows the option's name.
pub fn reject<T>(option: &mut Option<Keyed<T>>, reason: &str, errors: &mut Errors) {
    if let Some(Keyed { name, key, .. }) = option.take() {
        errors.add(key, format!("`{name}` {reason}"));
    }
}
