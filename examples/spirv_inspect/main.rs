//! Lists or disassembles a SPIR-V module, or says what it needs.

#[path = "../cli/mod.rs"]
mod cli;
#[path = "../cli/input.rs"]
mod input;
mod inspect;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Lists the instructions of a SPIR-V module, with their enum operands in Khronos spelling.
#[derive(Parser)]
struct Args {
    /// Print what `spirv-dis --raw-id` prints
    #[arg(long)]
    disassemble: bool,
    /// List the version, capabilities and extensions that the module's contents ask for; it may need more
    #[arg(long, conflicts_with = "disassemble")]
    needs: bool,
    /// A SPIR-V module, in either byte order
    file: PathBuf,
}

fn main() -> ExitCode {
    cli::run(|args: Args, out| {
        let print = match args {
            Args {
                disassemble: true, ..
            } => inspect::disassemble,
            Args { needs: true, .. } => inspect::needs,
            _ => inspect::list,
        };
        input::decode_file(&args.file, |bytes| print(bytes, out))
    })
}
