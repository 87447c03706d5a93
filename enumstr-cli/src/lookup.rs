//! The questions of the `lookup` example. It takes only our own names for types, and one value.

use enumstr::Table;

use crate::answer::Answer;
use crate::search::{self, suggestion};
use crate::types::qualified_name;

/// `first` is a type, or a value to find in every table.
pub fn answers(first: &str, value: Option<&str>) -> Result<Vec<Answer>, String> {
    let all: Vec<_> = enumstr::tables().collect();
    let named: Vec<_> = enumstr::tables()
        .filter(|table| type_names(table).contains(&first.into()))
        .collect();
    let types = enumstr::tables().flat_map(type_names);
    match (named.is_empty(), value) {
        (false, Some(value)) => look_up(&named, value),
        (false, None) => Ok(search::every_value(&named)),
        (true, Some(_)) => Err(format!(
            "unknown type {first:?}{}",
            suggestion(first, types)
        )),
        (true, None) => [search::exact, search::partial]
            .iter()
            .map(|find| find(&all, first))
            .find(|found| !found.is_empty())
            .ok_or_else(|| {
                let hint = suggestion(first, types.chain(search::all_names(&all)));
                format!("no table has {first:?}{hint}")
            }),
    }
}

fn type_names(table: &'static Table) -> [String; 2] {
    [table.name().into(), qualified_name(table)]
}

/// Fails only if no type of that name takes the text.
fn look_up(tables: &[&'static Table], text: &str) -> Result<Vec<Answer>, String> {
    let mut answers = Vec::new();
    let mut errors = Vec::new();
    for &table in tables {
        match search::parse(table, text) {
            Ok(value) => answers.push(Answer::Value(table, value)),
            Err(error) => errors.push(format!("{}: {error}", qualified_name(table))),
        }
    }
    if answers.is_empty() {
        Err(errors.join("; "))
    } else {
        Ok(answers)
    }
}
