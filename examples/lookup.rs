//! Looks names and numbers up in the shipped tables.

mod cli;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use enumstr::{Entry, ParseError, Table};

/// Looks up a name or a number in the SPIR-V, OpenCL, AMDGPU, replay and vISA tables.
#[derive(Parser)]
struct Args {
    /// A type, such as ErrorCode or spirv::Scope; or a name, a part of one or a number to find in every table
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
        match parse(table, text) {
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
        if let Some(value) = parse(table, text).ok().filter(is_match) {
            print(table, value, out)?;
            found = true;
        }
    }
    if found {
        return Ok(());
    }
    let holders = holders(text);
    // One name that lacks only its last letter is a slip, and no search.
    let is_a_slip = matches!(holders[..], [(_, only)] if only.name().len() == text.len() + 1);
    if holders.is_empty() || is_a_slip {
        let names = enumstr::tables()
            .flat_map(Table::entries)
            .flat_map(|entry| names(&entry));
        let candidates = enumstr::tables()
            .flat_map(type_names)
            .chain(names.map(String::from));
        bail!("no table has {text:?}{}", suggestion(text, candidates));
    }
    Ok(holders
        .iter()
        .try_for_each(|(table, entry)| print(table, entry.value(), out))?)
}

/// Also takes a negative number as a debugger shows it, in 32 or 64 bits.
fn parse(table: &Table, text: &str) -> Result<i128, ParseError> {
    table.parse(text).or_else(|error| {
        let bits = text
            .strip_prefix("0x")
            .map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16));
        let signed =
            bits.map(|bits| u32::try_from(bits).map_or(bits as i64, |bits| (bits as i32).into()));
        signed
            .ok()
            .and_then(|signed| table.parse(&signed.to_string()).ok())
            .ok_or(error)
    })
}

/// The entries that hold the text in a name or an alias, in any letter case.
fn holders(text: &str) -> Vec<(&'static Table, Entry)> {
    let text = text.to_lowercase();
    let entries =
        enumstr::tables().flat_map(|table| table.entries().map(move |entry| (table, entry)));
    entries
        .filter(|(_, entry)| {
            names(entry)
                .iter()
                .any(|name| name.to_lowercase().contains(&text))
        })
        .collect()
}

fn names(entry: &Entry) -> Vec<&'static str> {
    [&[entry.name()], entry.aliases()].concat()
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
    // The distance takes quadratic time, and a much shorter name cannot be close.
    let candidates = candidates.filter(|candidate| typed.len() <= 2 * candidate.len());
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
