//! What to tell a user who wrote a word that is no option in its place.

use proc_macro2::Ident;

use super::foreign::FOREIGN;
use crate::errors::{Errors, nearest_word};
use crate::model::Form;

/// The name of an option, and who takes it.
#[derive(Clone, Copy)]
pub struct Word {
    pub name: &'static str,
    pub forms: &'static [Form],
}

impl Word {
    /// `None` stands for any form.
    pub fn is(&self, name: &str, form: Option<Form>) -> bool {
        self.name == name && form.is_none_or(|form| self.forms.contains(&form))
    }
}

/// The options of one place.
pub struct Words {
    /// Completes "an option of ...".
    pub place: &'static str,
    pub words: Vec<Word>,
}

/// Reports `key`, and gives the option that was probably meant.
pub fn explain(
    key: &Ident,
    form: Form,
    here: &Words,
    elsewhere: &Words,
    errors: &mut Errors,
) -> Option<String> {
    let (word, span) = (key.to_string(), key.span());
    let (place, own_macro) = (here.place, form.macro_name());
    if elsewhere
        .words
        .iter()
        .any(|other| other.is(&word, Some(form)))
    {
        let there = elsewhere.place;
        return errors.refuse(
            span,
            format!("`{word}` is not an option of {place}; move it to {there}"),
        );
    }
    for foreign in FOREIGN {
        if foreign.form == form && foreign.word == word {
            let owner = if form == Form::Enum {
                "enumstr"
            } else {
                own_macro
            };
            errors.add(span, format!("{owner} has no `{word}`; {}", foreign.advice));
            return Some(foreign.read_as?.into());
        }
    }

    let mut other_macros = Vec::new();
    for words in [&here.words, &elsewhere.words] {
        for other in words {
            if other.is(&word, None) {
                for form in other.forms {
                    other_macros.push(form.macro_name());
                }
            }
        }
    }
    if !other_macros.is_empty() {
        let others = other_macros.join(" and ");
        return errors.refuse(
            span,
            format!("`{word}` is not an option of {own_macro}, only of {others}; remove it"),
        );
    }

    let mut names = Vec::new();
    for Word { name, forms } in &here.words {
        if forms.contains(&form) && *name != "__kind_of" {
            names.push(String::from(*name));
        }
    }
    let meant = nearest_word(&word, &names);
    let guess = match meant {
        Some(name) => format!("; did you mean `{name}`?"),
        None => ".".into(),
    };
    errors.add(
        span,
        format!(
            "unknown option `{word}` on {place}{guess} The docs of {own_macro} list the options"
        ),
    );
    Some(meant?.into())
}
