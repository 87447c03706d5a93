//! Looks names and numbers up in the shipped tables.

mod cli;

use std::process::ExitCode;

use anyhow::Error;
use clap::Parser;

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
        for answer in enumstr_cli::lookup::answers(&first, value.as_deref()).map_err(Error::msg)? {
            writeln!(out, "{answer}")?;
        }
        Ok(())
    })
}
