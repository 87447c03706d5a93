//! Reads a list of options, given a table of the valid ones. For an invalid option, it says what to write.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

use super::entry::OptionEntry;
use super::foreign::FOREIGN;
use crate::errors::Errors;
use crate::model::Form;
use crate::shared::nearest::nearest;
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
    name: &'static str,
    usage: &'static str,
    read: fn(&mut T, &mut OptionEntry),
    forms: &'static [Form],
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
        name,
        usage,
        read,
        forms: &[Form::Enum],
    }
}

impl<T> Spec<T> {
    /// Without this, only the derive takes the option. A name may have another row for other forms.
    pub const fn on(self, forms: &'static [Form]) -> Self {
        Self { forms, ..self }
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
        for Entry { key, rest } in entries(list) {
            let TokenTree::Ident(key) = &key else {
                errors.add(key.span(), "expected the name of an option");
                continue;
            };
            let mut apply = |spec: &Spec<T>, errors: &mut Errors| {
                let mut entry = OptionEntry {
                    name: spec.name,
                    usage: spec.usage,
                    key: key.span(),
                    rest: &rest,
                    errors,
                };
                (spec.read)(options, &mut entry);
            };
            if let Some(spec) = self.find(&key.to_string(), form) {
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
        let word = key.to_string();
        let here = (self.place)(form);
        let other_forms: Vec<_> = self
            .forms_of(&word)
            .chain(elsewhere.forms_of(&word))
            .map(Form::macro_name)
            .collect();
        let (message, meant) = if elsewhere.find(&word, form).is_some() {
            let there = (elsewhere.place)(form);
            (
                format!("`{word}` is not an option of {here}; move it to {there}"),
                None,
            )
        } else if let Some(foreign) = FOREIGN
            .iter()
            .find(|foreign| foreign.form == form && foreign.word == word)
        {
            let owner = match form {
                Form::Enum => "enumstr",
                _ => form.macro_name(),
            };
            (
                format!("{owner} has no `{word}`; {}", foreign.advice),
                foreign.read_as,
            )
        } else if !other_forms.is_empty() {
            let own = form.macro_name();
            let others = other_forms.join(" and ");
            (
                format!("`{word}` is not an option of {own}, only of {others}; remove it"),
                None,
            )
        } else {
            let names = self
                .options
                .iter()
                .filter(|spec| spec.forms.contains(&form))
                .map(|spec| spec.name)
                .filter(|&name| name != "__kind_of");
            let meant = nearest(&word, names);
            let guess =
                meant.map_or_else(|| ".".into(), |name| format!("; did you mean `{name}`?"));
            let page = form.macro_name();
            (
                format!(
                    "unknown option `{word}` on {here}{guess} The docs of {page} list the options"
                ),
                meant,
            )
        };
        errors.add(key.span(), message);
        let meant = meant?;
        self.find(meant, form)
            .or(self.options.iter().find(|spec| spec.name == meant))
    }
}

impl<T> Vocabulary<T> {
    fn find(&self, word: &str, form: Form) -> Option<&Spec<T>> {
        self.options
            .iter()
            .find(|spec| spec.name == word && spec.forms.contains(&form))
    }

    fn forms_of(&self, word: &str) -> impl Iterator<Item = Form> {
        self.options
            .iter()
            .filter(move |spec| spec.name == word)
            .flat_map(|spec| spec.forms)
            .copied()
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
