//! Looks names and numbers up in the shipped tables.

mod cli;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use enumstr::{Entry, Table};

/// Looks up a name or a number in the SPIR-V, OpenCL, AMDGPU, replay and vISA tables.
#[derive(Parser)]
struct Args {
    /// A type, such as ErrorCode or spirv::Scope; or a name or number to find in every table
    #[arg(allow_hyphen_values = true, value_name = "TYPE_OR_VALUE")]
    first: String,
    /// A name or number of that type; without it, the type is listed
    #[arg(allow_hyphen_values = true)]
    value: Option<String>,
}

fn main() -> ExitCode {
    cli::run(|Args { first, value }, out| {
        let is_named = |table: &&Table| type_names(table).contains(&first);
        let tables: Vec<_> = enumstr::tables().filter(is_named).collect();
        match (tables.is_empty(), value) {
            (false, Some(value)) => look_up(&tables, &value, out),
            (false, None) => Ok(list(&tables, out)?),
            (true, Some(_)) => {
                let hint = suggestion(&first, enumstr::tables().flat_map(type_names));
                bail!("unknown type {first:?}{hint}")
            }
            (true, None) => search(&first, out),
        }
    })
}

fn qualified_name(table: &Table) -> String {
    format!(
        "{}::{}",
        table.module().trim_start_matches("enumstr::"),
        table.name()
    )
}

fn type_names(table: &Table) -> [String; 2] {
    [table.name().into(), qualified_name(table)]
}

fn list(tables: &[&Table], out: &mut dyn Write) -> io::Result<()> {
    for table in tables {
        table
            .entries()
            .try_for_each(|entry| print(table, entry.value(), out))?;
    }
    Ok(())
}

/// Fails only if no type of that name takes the text.
fn look_up(tables: &[&Table], text: &str, out: &mut dyn Write) -> Result<()> {
    let mut errors = Vec::new();
    for table in tables {
        match table.parse(text) {
            Ok(value) => print(table, value, out)?,
            Err(error) => errors.push(format!("{}: {error}", qualified_name(table))),
        }
    }
    if errors.len() == tables.len() {
        bail!(errors.join("; "));
    }
    Ok(())
}

fn search(text: &str, out: &mut dyn Write) -> Result<()> {
    let mut found = false;
    for table in enumstr::tables() {
        // Every table parses any number, so a match must have a name, or be several flags.
        let is_match = |value: &i128| entry(table, *value).is_some() || text.contains('|');
        if let Some(value) = table.parse(text).ok().filter(is_match) {
            print(table, value, out)?;
            found = true;
        }
    }
    if !found {
        let entries = enumstr::tables().flat_map(Table::entries);
        let names = entries.flat_map(|entry| [&[entry.name()], entry.aliases()].concat());
        let candidates = enumstr::tables()
            .flat_map(type_names)
            .chain(names.map(String::from));
        bail!("no table has {text:?}{}", suggestion(text, candidates));
    }
    Ok(())
}

fn entry(table: &Table, value: i128) -> Option<Entry> {
    table.entries().find(|entry| entry.value() == value)
}

fn print(table: &Table, value: i128, out: &mut dyn Write) -> io::Result<()> {
    let entry = entry(table, value);
    write!(out, "{} ", qualified_name(table))?;
    if entry.is_some() || table.is_set() {
        write!(out, "{} = {value}", table.display(value))?;
    } else {
        write!(out, "(no name) = {value}")?;
    }
    if value > 9 {
        write!(out, " ({value:#x})")?;
    }
    if let Some(entry) = entry.filter(|entry| !entry.aliases().is_empty()) {
        write!(out, ", also {}", entry.aliases().join(", "))?;
    }
    writeln!(out)
}

/// The end of an error message: the nearest candidate, if one is close.
fn suggestion(typed: &str, candidates: impl Iterator<Item = String>) -> String {
    const CLOSE_ENOUGH: f64 = 0.65;
    let typed = typed.to_lowercase();
    let scored = candidates.map(|candidate| {
        (
            strsim::normalized_damerau_levenshtein(&typed, &candidate.to_lowercase()),
            candidate,
        )
    });
    match scored.max_by(|left, right| left.0.total_cmp(&right.0)) {
        Some((score, nearest)) if score >= CLOSE_ENOUGH => format!("; did you mean {nearest:?}?"),
        _ => String::new(),
    }
}
