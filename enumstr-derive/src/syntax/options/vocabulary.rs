//! Reads a list of options, given a table of the valid ones.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

use super::entry::OptionEntry;
use super::unknown_word::{Word, Words, explain};
use crate::errors::Errors;
use crate::model::Form;
use crate::syntax::attributes::Attributes;
use crate::syntax::take::{take, take_expression, take_through_comma};
use crate::tokens::is_punct;

/// The options of one place, which fill a `T`.
pub struct Vocabulary<T: 'static> {
    /// Completes "an option of ...".
    pub place: fn(Form) -> &'static str,
    pub options: &'static [Spec<T>],
}

pub struct Spec<T> {
    word: Word,
    usage: &'static str,
    read: fn(&mut T, &mut OptionEntry),
}

pub const ALL: &[Form] = &[Form::Enum, Form::Flags, Form::Constants];
pub const STRUCTS: &[Form] = &[Form::Flags, Form::Constants];
pub const FLAGS: &[Form] = &[Form::Flags];
pub const CONSTANTS: &[Form] = &[Form::Constants];
pub const NOT_FLAGS: &[Form] = &[Form::Enum, Form::Constants];

/// `usage` completes "write ...".
pub const fn option<T>(
    name: &'static str,
    usage: &'static str,
    read: fn(&mut T, &mut OptionEntry),
) -> Spec<T> {
    Spec {
        word: Word {
            name,
            forms: &[Form::Enum],
        },
        usage,
        read,
    }
}

impl<T> Spec<T> {
    /// Without this, only the derive takes the option. A name may have another row for other forms.
    pub const fn on(mut self, forms: &'static [Form]) -> Self {
        self.word.forms = forms;
        self
    }
}

impl<T: Default> Vocabulary<T> {
    /// Reads the `enumstr` attributes. A misplaced option is looked for in `elsewhere`.
    pub fn read<U>(
        &self,
        attributes: &Attributes,
        form: Form,
        elsewhere: &Vocabulary<U>,
        errors: &mut Errors,
    ) -> T {
        let mut options = T::default();
        for (name, list) in attributes.lists("enumstr") {
            match list {
                Some(list) => self.read_list(list, form, &mut options, elsewhere, errors),
                None => errors.add(
                    name.span(),
                    "expected options in parentheses: `#[enumstr(...)]`",
                ),
            }
        }
        options
    }

    pub fn read_list<U>(
        &self,
        list: TokenStream,
        form: Form,
        options: &mut T,
        elsewhere: &Vocabulary<U>,
        errors: &mut Errors,
    ) {
        for Entry { key, rest } in &entries(list) {
            let TokenTree::Ident(key) = key else {
                errors.add(key.span(), "expected the name of an option");
                continue;
            };
            let mut apply = |spec: &Spec<T>, errors: &mut Errors| {
                let mut entry = OptionEntry {
                    name: spec.word.name,
                    usage: spec.usage,
                    key: key.span(),
                    rest,
                    errors,
                };
                (spec.read)(options, &mut entry);
            };
            if let Some(spec) = self.find(&key.to_string(), Some(form)) {
                apply(spec, errors);
            } else if let Some(meant) = self.explain(key, form, elsewhere, errors) {
                // Read the option that was meant, so that its absence causes no further errors.
                apply(meant, &mut Errors::default());
            }
        }
    }

    /// Reports a word that is no option, and gives the one that was probably meant.
    fn explain<U>(
        &self,
        key: &Ident,
        form: Form,
        elsewhere: &Vocabulary<U>,
        errors: &mut Errors,
    ) -> Option<&Spec<T>> {
        let meant = explain(key, form, &self.words(form), &elsewhere.words(form), errors)?;
        self.find(&meant, Some(form)).or(self.find(&meant, None))
    }
}

impl<T> Vocabulary<T> {
    fn find(&self, word: &str, form: Option<Form>) -> Option<&Spec<T>> {
        self.options.iter().find(|spec| spec.word.is(word, form))
    }

    fn words(&self, form: Form) -> Words {
        let mut words = Vec::new();
        for spec in self.options {
            words.push(spec.word);
        }
        Words {
            place: (self.place)(form),
            words,
        }
    }
}

/// One option, as written.
pub struct Entry {
    pub key: TokenTree,
    pub rest: Vec<TokenTree>,
}

pub fn entries(list: TokenStream) -> Vec<Entry> {
    let list = with_visible_entries(list);
    let mut tokens = list.as_slice();
    let mut entries = Vec::new();
    while let Some(key) = take(&mut tokens) {
        if is_punct(key, ',') {
            continue;
        }
        // An expression may hold commas of its own. Any other entry ends at the next one.
        let rest = match tokens.split_first() {
            Some((equals, argument)) if is_punct(equals, '=') => {
                tokens = argument;
                let mut rest = take_expression(&mut tokens);
                rest.insert(0, equals.clone());
                rest
            }
            _ => take_through_comma(&mut tokens).to_vec(),
        };
        let key = key.clone();
        entries.push(Entry { key, rest });
    }
    entries
}

/// Opens each fragment that starts an entry, as a `$meta` does. Those in arguments stay whole.
fn with_visible_entries(list: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in list {
        let starts_entry = tokens.last().is_none_or(|last| is_punct(last, ','));
        match token {
            TokenTree::Group(group) if starts_entry && group.delimiter() == Delimiter::None => {
                tokens.extend(with_visible_entries(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}
