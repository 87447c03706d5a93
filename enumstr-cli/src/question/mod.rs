//! From a question to what the command prints.

mod answer;
mod packed;
mod scope;
mod search;
mod types;

use self::answer::Answer;
use self::scope::Scope;
use crate::options::Question;

pub struct Reply {
    /// For stdout.
    pub text: String,
    /// A line for each value that has no answer.
    pub misses: Vec<String>,
}

pub fn reply(question: &Question) -> Reply {
    let (scope, values) = Scope::split(&question.words);
    let results = match values {
        [] if question.types => vec![Ok(scope.types())],
        [word, ..] if question.types => vec![Err(scope.no_such_type(word))],
        [] => vec![scope.contents()],
        _ => values
            .iter()
            .map(|value| scope.answer(value, question.layout))
            .collect(),
    };
    let mut answers = Vec::new();
    let mut misses = Vec::new();
    for result in results {
        match result {
            Ok(found) => answers.extend(found),
            Err(miss) => misses.push(miss),
        }
    }
    let text = if question.json {
        let array: serde_json::Value = answers.iter().map(Answer::to_json).collect();
        format!("{array}\n")
    } else {
        answers
            .iter()
            .map(|answer| answer.to_string() + "\n")
            .collect()
    };
    Reply { text, misses }
}
