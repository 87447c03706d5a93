//! From a question to what the command prints.

mod answer;
mod dictionary;
mod extension;
mod headers;
mod input;
mod log_line;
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
use self::input::Input;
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
    let mut reply = match Input::read(question) {
        Input::Question(wording) => reply_to(wording, question),
        Input::LogLine(wordings) => reply_to_a_log(wordings, question),
    };
    if let ([only], [_, ..]) = (&question.words[..], &reply.misses[..]) {
        if let Some(advice) = misses::is_a_file(only) {
            reply.misses = vec![advice];
        }
    }
    reply
}

/// A line has many numbers that mean nothing to us, so a miss counts only if nothing is found.
fn reply_to_a_log(wordings: Vec<Wording>, question: &Question) -> Reply {
    let (mut texts, mut misses) = (Vec::new(), Vec::new());
    for wording in wordings {
        let reply = reply_to(wording, question);
        if !texts.contains(&reply.text) {
            texts.push(reply.text);
        }
        misses.extend(reply.misses);
    }
    let text = texts.concat();
    misses.truncate(usize::from(text.is_empty()));
    Reply { text, misses }
}

fn reply_to(Wording { scope, values }: Wording, question: &Question) -> Reply {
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
            (Ok(mut found), Some(typed)) => {
                // A number without a type is most often an error code.
                if search::may_be_a_number(typed) {
                    found.sort_by_key(|answer| answer.ty().api().is_none());
                }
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
    let (needs, contents) = match *found {
        [Answer::Value(table, value)] => (
            Needs::of(table, value).and_then(|needs| needs.to_text()),
            extension::contents(table, value),
        ),
        _ => (None, Vec::new()),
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
    .chain(contents)
}
