//! What the user may have meant.

use std::path::Path;

use super::answer::Answer;
use super::reserved;
use super::scope::Scope;
use super::search::{self, suggestion};
use super::types::{Type, loosely};

/// The message for a value that has no answer.
pub fn explain(scope: &Scope, typed: &str) -> String {
    let text = search::tidy(typed);
    let hint = if search::is_number(&text) {
        number_hint(scope, &text)
    } else {
        name_hint(scope, &text)
    };
    match scope.is_named {
        true if scope.tables().is_empty() => format!(
            "{} takes a number of 32 bits, not {typed:?}",
            scope.subject()
        ),
        true => format!("{} has no {typed:?}{hint}", scope.subject()),
        false if scope.is_one_module() => format!(
            "no table of {} has {typed:?}{hint}",
            scope.types[0].module()
        ),
        false => format!("no table has {typed:?}{hint}"),
    }
}

/// For one word without an answer.
pub fn is_a_file(typed: &str) -> Option<String> {
    let message = format!("{typed:?} is a file; to see what is in it, run `enumstr inspect` on it");
    Path::new(typed).is_file().then_some(message)
}

pub fn no_such_type(scope: &Scope, typed: &str) -> String {
    format!(
        "unknown module or type {typed:?}{}",
        suggestion(typed, type_names(scope))
    )
}

/// Logs often drop the sign of an error code.
pub fn dropped_sign(scope: &Scope, typed: &str) -> Option<Answer> {
    let text = search::tidy(typed);
    search::unsigned(&text).filter(|&number| number != 0)?;
    search::exact(&scope.numbered_tables(), &format!("-{text}"))
        .into_iter()
        .min_by_key(|answer| answer.ty().name() != "ErrorCode")
}

/// OpenCL has the query `CL_DEVICE_TYPE` and the type `cl_device_type`, and more such pairs.
pub fn type_spelled_alike(scope: &Scope, typed: &str, found: &[Answer]) -> Option<String> {
    let ty = scope.types.iter().find(|ty| {
        !scope.is_named && found.len() == 1 && ty.loose_names().contains(&loosely(typed))
    })?;
    Some(format!(
        "for the type that is spelled alike, ask `enumstr {ty}`"
    ))
}

fn number_hint(scope: &Scope, text: &str) -> String {
    let number = search::unsigned(text).filter(|_| scope.is_named);
    if let Some(range) = scope
        .tables()
        .iter()
        .find_map(|table| reserved::range_of(table, number?))
    {
        return format!("; {range}");
    }
    // People often pick the wrong type.
    let module = scope
        .types
        .first()
        .filter(|_| scope.names_a_module)
        .map(|ty| ty.module());
    let mut types = Type::all();
    types.retain(|ty| module.is_none_or(|module| ty.module() == module));
    let elsewhere = search::exact(&Scope::of(types, false).numbered_tables(), text);
    let module = module.map_or_else(String::new, |module| format!("{module} "));
    match (&dropped_sign(scope, text), &elsewhere[..]) {
        (Some(meant), _) | (None, [meant]) => format!("; did you mean {meant}?"),
        (None, []) => String::new(),
        (None, _) => format!("; other types have it, which `enumstr {module}{text}` lists"),
    }
}

fn name_hint(scope: &Scope, text: &str) -> String {
    let tables = scope.tables();
    // The parser's own error names the flag at fault.
    let of_flags = tables
        .iter()
        .filter(|table| scope.is_named && table.is_set() && text.contains('|'));
    if let Some(error) = of_flags.filter_map(|table| table.parse(text).err()).next() {
        return format!(": {error}");
    }
    let types = type_names(scope).filter(|_| !scope.is_named);
    suggestion(text, types.chain(search::all_names(&tables)))
}

fn type_names(scope: &Scope) -> impl Iterator<Item = String> {
    scope
        .types
        .iter()
        .flat_map(|ty| ty.names().into_iter().chain([ty.module().into()]))
}
