//! Turns a line from a log into questions: each number, with the types that the words around it name.

use super::dictionary::{Dictionary, MOST_WORDS_OF_A_TYPE, module_named};
use super::scope::Scope;
use super::search;
use super::types::Type;
use super::wording::Wording;

/// No name of a type has more bytes.
const LONGEST_NAME: usize = 64;

#[derive(Default)]
pub struct LogLine<'a> {
    /// What each word that names a type or a function says about the numbers after it.
    subjects: Vec<Vec<Type>>,
    numbers: Vec<Number<'a>>,
    modules: Vec<&'static str>,
    /// It has a word such as `error`, which does not say whose.
    mentions_a_status: bool,
}

struct Number<'a> {
    text: &'a str,
    /// The position of the last subject before it.
    subject: Option<usize>,
}

impl<'a> LogLine<'a> {
    pub fn read(words: &[&'a str], dictionary: &Dictionary) -> Self {
        let is_punctuation = |mark| matches!(mark, '.' | ',' | ';' | '!' | '?' | '"' | '\'' | '`');
        let words = Vec::from_iter(words.iter().map(|word| word.trim_matches(is_punctuation)));
        let (mut line, mut rest) = (Self::default(), &words[..]);
        while !rest.is_empty() {
            rest = &rest[line.take(rest, dictionary)..];
        }
        line
    }

    /// Notes what the first words say, and gives their count.
    fn take(&mut self, words: &[&'a str], dictionary: &Dictionary) -> usize {
        let first = words[0];
        if search::may_be_a_number(first) {
            let subject = self.subjects.len().checked_sub(1);
            self.numbers.push(Number {
                text: first,
                subject,
            });
            return 1;
        }
        for taken in (1..=words.len().min(MOST_WORDS_OF_A_TYPE)).rev() {
            if self.add_subject(&words[..taken], dictionary) {
                return taken;
            }
        }
        if let Some(module) = module_named(first) {
            self.modules.push(module);
        } else if let Some(status) = status_of_function(first) {
            self.subjects.push(vec![status]);
        } else {
            let ends = first
                .match_indices(char::is_uppercase)
                .map(|(at, _)| &first[at..]);
            let is_camel_case =
                |end: &&str| end.len() <= LONGEST_NAME && end.contains(char::is_lowercase);
            _ = ends
                .filter(is_camel_case)
                .any(|end| self.add_subject(&[end], dictionary));
        }
        1
    }

    /// `false` if the words name no type.
    fn add_subject(&mut self, words: &[&str], dictionary: &Dictionary) -> bool {
        let vague = ["error", "errorcode", "status"];
        if vague.contains(&&*words.concat().to_lowercase()) {
            self.mentions_a_status = true;
            return true;
        }
        let mut types = dictionary.types(words);
        types.retain(|ty| ty.has_upstream_numbers());
        let is_named = !types.is_empty();
        self.subjects.extend(is_named.then_some(types));
        is_named
    }

    /// Empty unless the line has a number, and a word that says what it may be.
    pub fn questions(&self) -> Vec<Wording<'a>> {
        // A number before every subject is most often that of a line.
        let has_later_numbers = self.numbers.iter().any(|number| number.subject.is_some());
        let mut questions = Vec::new();
        for &Number { text, subject } in &self.numbers {
            let scope = match self.subjects.get(subject.unwrap_or(0)) {
                _ if subject.is_none() && has_later_numbers => continue,
                Some(types) => self.narrowed(types.clone()),
                None if self.mentions_a_status => self.narrowed(Type::statuses()),
                None if !self.modules.is_empty() => self.in_modules(),
                None => continue,
            };
            questions.push(Wording {
                scope: Scope {
                    is_guessed: true,
                    ..scope
                },
                values: vec![text],
            });
        }
        questions
    }

    /// A line that names a module is about that module's types.
    fn narrowed(&self, mut types: Vec<Type>) -> Scope {
        let is_mentioned = |ty: &Type| self.modules.contains(&ty.module());
        if types.iter().any(is_mentioned) {
            types.retain(is_mentioned);
        } else if !self.modules.is_empty() && self.subjects.is_empty() {
            return self.in_modules();
        }
        Scope::of(types, true)
    }

    fn in_modules(&self) -> Scope {
        let mut types = Type::all();
        types.retain(|ty| self.modules.contains(&ty.module()));
        Scope {
            names_a_module: true,
            ..Scope::of(types, false)
        }
    }
}

/// What a function such as `clFinish` or `hipMalloc` returns.
fn status_of_function(word: &str) -> Option<Type> {
    let (api, _) = word.rsplit("::").next()?.split_once(char::is_uppercase)?;
    Type::statuses()
        .into_iter()
        .find(|ty| ty.api() == Some(api))
}
