//! From a question to what the command prints.

mod answer;
mod headers;
mod misses;
mod needs;
mod packed;
mod queries;
mod reserved;
mod scope;
mod search;
mod target;
mod types;
mod wording;

use self::answer::Answer;
use self::needs::Needs;
use self::scope::Scope;
use self::wording::Wording;
use crate::options::Question;

/// A search with more answers than this shows only so many.
const SHORT_LIST: usize = 10;

pub struct Reply {
    /// For stdout.
    pub text: String,
    /// A line for each value that has no answer.
    pub misses: Vec<String>,
}

pub fn reply(question: &Question) -> Reply {
    let Wording { scope, values } = Wording::read(question);
    let results = match &values[..] {
        [] if question.types => vec![Ok(scope.types())],
        [word, ..] if question.types => vec![Err(misses::no_such_type(&scope, word))],
        [] => vec![scope.contents()],
        _ => values
            .iter()
            .map(|value| scope.answer(value, question.layout))
            .collect(),
    };
    let mut lines = Vec::new();
    let mut objects = Vec::new();
    let mut misses = Vec::new();
    for (position, result) in results.into_iter().enumerate() {
        match (result, values.get(position)) {
            (Err(miss), _) => misses.push(miss),
            (Ok(found), Some(typed)) if found.is_empty() => {
                misses.push(misses::explain(&scope, typed))
            }
            (Ok(found), _) if question.json => objects.extend(found.iter().map(Answer::to_json)),
            (Ok(found), None) => lines.extend(found.iter().map(Answer::to_string)),
            (Ok(found), Some(typed)) => {
                let most = if question.all { usize::MAX } else { SHORT_LIST };
                lines.extend(found.iter().take(most).map(Answer::to_string));
                lines.extend(notes(&scope, typed, &found, most).map(|note| format!("  {note}")));
            }
        }
    }
    if question.json {
        lines.push(serde_json::Value::Array(objects).to_string());
    }
    Reply {
        text: lines.into_iter().map(|line| line + "\n").collect(),
        misses,
    }
}

/// What follows the answers to one value, of which `most` are shown.
fn notes(
    scope: &Scope,
    typed: &str,
    found: &[Answer],
    most: usize,
) -> impl Iterator<Item = String> + use<> {
    let needs = match *found {
        [Answer::Value(table, value)] => Needs::of(table, value).and_then(|needs| needs.to_text()),
        _ => None,
    };
    let how_to_narrow = found.get(most).map(|first_hidden| {
        let advice = if scope.is_named {
            "Type more of the name".into()
        } else {
            format!(
                "Name a module or a type, as in `enumstr {} {}`",
                first_hidden.ty(),
                typed.escape_debug()
            )
        };
        format!("and {} more. {advice}, or add --all", found.len() - most)
    });
    let without_sign = misses::dropped_sign(scope, typed)
        .filter(|_| scope.is_one_module())
        .map(|meant| format!("or did you mean {meant}?"));
    [
        needs,
        how_to_narrow,
        misses::type_spelled_alike(scope, typed, found),
        without_sign,
    ]
    .into_iter()
    .flatten()
}
