//! Tells a question from a line of a log, and from words to search for.

use super::dictionary::Dictionary;
use super::log_line::LogLine;
use super::search;
use super::wording::{Reader, Wording};
use crate::options::Question;

pub enum Input<'a> {
    /// Each value needs an answer.
    Question(Wording<'a>),
    /// A question for each number. One answer is enough.
    LogLine(Vec<Wording<'a>>),
}

impl<'a> Input<'a> {
    pub fn read(question: &'a Question) -> Self {
        let is_for_a_script = question.json;
        let dictionary = &Dictionary::new(!is_for_a_script);
        let reader = Reader {
            dictionary,
            wants_types: question.types,
        };
        let typed = Vec::from_iter(question.words.iter().map(String::as_str));
        if matches!(typed[..], [only] if is_a_name(only)) {
            return Self::Question(reader.read(&typed));
        }
        let values = if is_for_a_script {
            typed.clone()
        } else {
            without_marks(&typed)
        };
        let words = Vec::from_iter(values.iter().flat_map(|value| value.split_whitespace()));
        // A whole question may stand between one pair of quotes. Else quotes hold one value together.
        let is_quoted = matches!(typed[..], [only] if !only.contains('|'));
        let asked = reader.question(if is_quoted { &words } else { &values });

        let may_be_a_log = asked
            .as_ref()
            .is_none_or(|asked| is_a_message(asked, &typed));
        if may_be_a_log && !is_for_a_script && !question.types {
            let questions = LogLine::read(&words, dictionary).questions();
            if !questions.is_empty() {
                return Self::LogLine(questions);
            }
        }
        Self::Question(asked.unwrap_or_else(|| reader.read(&values)))
    }
}

/// `error` and `HIP error` name types, but they also start a message such as `HIP error: invalid device (101)`.
fn is_a_message(asked: &Wording, typed: &[&str]) -> bool {
    asked.scope.types.iter().all(|ty| ty.api().is_some())
        && !asked
            .values
            .iter()
            .all(|value| search::may_be_a_number(value))
        && typed
            .iter()
            .any(|text| text.ends_with(':') || text.contains(": "))
}

fn is_a_name(text: &str) -> bool {
    !search::in_any_case(&Vec::from_iter(enumstr::tables()), text).is_empty()
}

/// Splits at brackets and at `=`, and after a word that ends in `:`. A name stays whole, and so does text with nothing else.
fn without_marks<'a>(typed: &[&'a str]) -> Vec<&'a str> {
    let mut values = Vec::new();
    for &text in typed {
        let parts = text.split(['(', ')', '[', ']', '{', '}', '<', '>', '=']);
        let parts = parts.flat_map(|part| part.split(": "));
        let parts = parts.map(|part| part.trim().trim_end_matches(':'));
        let parts = Vec::from_iter(parts.filter(|part| part.contains(char::is_alphanumeric)));
        if parts == [text]
            || is_a_name(text)
            || parts.is_empty() && (typed.len() == 1 || text.is_empty())
        {
            values.push(text);
        } else {
            values.extend(parts);
        }
    }
    values
}
