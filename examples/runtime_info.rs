//! Reads the YAML that the Intel Graphics Compiler's `OCLRuntimeInfoPrinter` writes.

mod cli;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use enumstr::visa::{GenRelocType, GenSymType};
use serde::{Deserialize, Serialize};

/// Prints the symbols and relocations in a vISA runtime info file.
#[derive(Parser)]
struct Args {
    /// The YAML that IGC's OCLRuntimeInfoPrinter wrote
    file: PathBuf,
    /// Write the document again instead
    #[arg(long)]
    yaml: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "PascalCase")]
struct Document {
    module_info: ModuleInfo,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "PascalCase")]
struct ModuleInfo {
    constant: Section,
    global: Section,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "PascalCase")]
struct Section {
    data: Data,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    symbols: Vec<Symbol>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    relocations: Vec<Relocation>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "PascalCase")]
struct Data {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    buffer: Vec<u8>,
    alignment: i32,
    additional_zeroed_space: u64,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Symbol {
    s_type: GenSymType,
    s_offset: u64,
    s_size: u32,
    s_name: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Relocation {
    r_type: GenRelocType,
    r_offset: u32,
    r_symbol: String,
}

fn main() -> ExitCode {
    cli::run(|Args { file, yaml }, out| {
        let document = read(&file).with_context(|| file.display().to_string())?;
        if yaml {
            writeln!(out, "---\n{}...", yaml_serde::to_string(&document)?)?;
        } else {
            print("Constant", &document.module_info.constant, out)?;
            print("Global", &document.module_info.global, out)?;
        }
        Ok(())
    })
}

fn read(file: &Path) -> Result<Document> {
    let text = fs::read_to_string(file)?;
    // The parser takes a byte order mark for a column of indentation.
    let text = text.trim_start_matches('\u{feff}');
    ensure_shallow(text)?;
    yaml_serde::from_str(text).map_err(|error| match error.location() {
        Some(at) if text.lines().nth(at.line() - 1).is_some_and(lacks_relocation_type) => anyhow!(
            "line {}: r_type has no value; IGC's printer writes this for R_GLOBAL_IMM_32, R_SEND \
             and R_SYM_ADDR_16, so add the type and a line break before r_offset",
            at.line(),
        ),
        _ => error.into(),
    })
}

/// The parser takes quadratic time in the depth of brackets.
fn ensure_shallow(text: &str) -> Result<()> {
    const MAX_DEPTH: usize = 128;
    let mut depth = 0_usize;
    for (line, number) in text.lines().zip(1..) {
        let mut quote = None;
        for character in line.chars() {
            match (character, quote) {
                ('"' | '\'', None) => quote = Some(character),
                _ if quote == Some(character) => quote = None,
                ('[' | '{', None) => depth += 1,
                (']' | '}', None) => depth = depth.saturating_sub(1),
                _ => {}
            }
            ensure!(
                depth <= MAX_DEPTH,
                "line {number}: brackets are nested more than {MAX_DEPTH} deep"
            );
        }
    }
    Ok(())
}

fn lacks_relocation_type(line: &str) -> bool {
    line.split_once("r_type:")
        .is_some_and(|(_, value)| value.trim_start().starts_with("r_offset:"))
}

fn print(name: &str, section: &Section, out: &mut dyn Write) -> io::Result<()> {
    let Data {
        buffer,
        alignment,
        additional_zeroed_space,
    } = &section.data;
    writeln!(
        out,
        "{name}: {} bytes and {additional_zeroed_space} zeroed, alignment {alignment}",
        buffer.len()
    )?;
    for Symbol {
        s_type,
        s_offset,
        s_size,
        s_name,
    } in &section.symbols
    {
        writeln!(
            out,
            "  symbol {s_type} {s_name:?} at {s_offset}, size {s_size}"
        )?;
    }
    for Relocation {
        r_type,
        r_offset,
        r_symbol,
    } in &section.relocations
    {
        writeln!(out, "  relocation {r_type} {r_symbol:?} at {r_offset}")?;
    }
    Ok(())
}
