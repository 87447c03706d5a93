//! From the command's arguments to what it prints.

mod options;
mod scope;

use self::options::{HELP, Options, Task};
use self::scope::Scope;
use crate::answer::Answer;

/// What the command prints.
pub struct Reply {
    /// For stdout.
    pub text: String,
    /// A line for each miss or mistake.
    pub problems: Vec<String>,
}

/// `arguments` do not include the program's name.
pub fn reply(arguments: impl Iterator<Item = String>) -> Reply {
    let options = match Options::parse(arguments) {
        Ok(options) => options,
        Err(problem) => {
            return Reply {
                text: String::new(),
                problems: vec![format!("{problem}; try --help")],
            };
        }
    };
    let (scope, values) = Scope::split(&options.words);
    let results = match (options.task, values) {
        (Task::Help, _) => return only(HELP.into()),
        (Task::Version, _) => return only(format!("enumstr {}\n", env!("CARGO_PKG_VERSION"))),
        (Task::Types, []) => vec![Ok(scope.types())],
        (Task::Types, [word, ..]) => vec![Err(scope.no_such_type(word))],
        (Task::Answer, []) => vec![scope.contents()],
        (Task::Answer, _) => values
            .iter()
            .map(|value| scope.answer(value, options.layout))
            .collect::<Vec<_>>(),
    };

    let mut answers = Vec::new();
    let mut problems = Vec::new();
    for result in results {
        match result {
            Ok(found) => answers.extend(found),
            Err(problem) => problems.push(problem),
        }
    }
    let text = if options.is_json {
        format!(
            "{}\n",
            serde_json::Value::from_iter(answers.iter().map(Answer::to_json))
        )
    } else {
        answers
            .iter()
            .map(|answer| answer.to_string() + "\n")
            .collect::<String>()
    };
    Reply { text, problems }
}

fn only(text: String) -> Reply {
    Reply {
        text,
        problems: Vec::new(),
    }
}
