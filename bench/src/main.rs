//! Measures enumstr beside its peers. `docs/performance.md` has the method and the results.

mod build_cost;
mod disassembly;
mod firmware;
mod image;
mod jobs;
mod reader;
mod scaling;
mod scratch;
mod size;
mod small_enums;
mod speed;
mod tables;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Measures enumstr beside its peers. With no command, measures everything.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check that both sides give the same answers, and time nothing
    Check,
    /// Time each conversion
    Speed {
        /// Only the jobs whose name holds this text, or one of several with `|` between them
        #[arg(default_value = "")]
        filter: String,
    },
    /// Time long inputs beside short ones
    Scaling,
    /// Time debug builds
    Build {
        /// Only the cases whose name holds this text
        #[arg(default_value = "")]
        filter: String,
    },
    /// Measure stripped release binaries
    Size,
    /// Measure firmware for a Cortex-M4, which needs the rust-src component
    Firmware,
    /// Measure 30 small types beside hand-written code, which needs the rust-src component
    Small {
        /// Only one machine or level, such as "at z"
        #[arg(default_value = "")]
        filter: String,
    },
    /// Time the disassembler beside spirv-dis, which must be on the path
    Disassembly,
    /// Time the SPIR-V reader beside rspirv
    Reader,
}

fn main() -> Result<()> {
    match Args::parse().command {
        Some(Command::Check) => speed::check(&jobs::all()),
        Some(Command::Speed { filter }) => speed::run(&filter),
        Some(Command::Scaling) => scaling::run(),
        Some(Command::Build { filter }) => build_cost::run(&filter),
        Some(Command::Size) => size::run(),
        Some(Command::Disassembly) => disassembly::run(),
        Some(Command::Reader) => reader::run(),
        Some(Command::Firmware) => firmware::run(),
        Some(Command::Small { filter }) => small_enums::run(&filter),
        None => {
            speed::run("")?;
            scaling::run()?;
            build_cost::run("")?;
            size::run()?;
            firmware::run()?;
            small_enums::run("")?;
            reader::run()?;
            disassembly::run()
        }
    }
}
