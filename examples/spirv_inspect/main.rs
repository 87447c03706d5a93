//! Lists the instructions of a SPIR-V module, with their enum operands.

#[path = "../cli/mod.rs"]
mod cli;
#[path = "../cli/input.rs"]
mod input;
mod module;
mod operands;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use enumstr::spirv::Opcode;

use crate::module::Module;

/// Lists the instructions of a SPIR-V module, with their enum operands in Khronos spelling.
#[derive(Parser)]
struct Args {
    /// A SPIR-V module, in either byte order
    file: PathBuf,
}

fn main() -> ExitCode {
    cli::run(|Args { file }, out| input::decode_file(&file, |bytes| inspect(bytes, out)))
}

fn inspect(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::parse(bytes)?;
    let [_, major, minor, _] = module.version.to_be_bytes();
    let order = if module.is_big_endian {
        "big"
    } else {
        "little"
    };
    writeln!(out, "; SPIR-V {major}.{minor}, {order}-endian")?;
    writeln!(
        out,
        "; Generator: tool {}, version {}",
        module.generator >> 16,
        module.generator & 0xffff
    )?;
    writeln!(out, "; Bound: {}", module.bound)?;
    writeln!(out, "; Schema: {}", module.schema)?;

    for instruction in module.instructions() {
        let instruction = instruction?;
        let Some(opcode) = Opcode::from_u32(instruction.opcode) else {
            writeln!(out, "{}", instruction.opcode)?;
            continue;
        };
        let name = opcode.to_khronos_str();
        let operands = operands::decode(opcode, instruction.operands).with_context(|| {
            format!(
                "{name} at offset {} has too few operands",
                instruction.offset
            )
        })?;
        write!(out, "{name}")?;
        operands
            .iter()
            .try_for_each(|operand| write!(out, " {operand}"))?;
        writeln!(out)?;
    }
    Ok(())
}
