//! Lists the entry points and the descriptor bindings of a shader: `bindings shader.spv`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use enumstr::spirv::reader::{Module, Operand};
use enumstr::spirv::{Decoration, Opcode};

mod cli;

/// Lists the entry points and the descriptor bindings of a shader.
#[derive(Parser)]
struct Args {
    /// A SPIR-V module. Decoration groups, which old modules may have, are not followed
    file: PathBuf,
}

#[derive(Default)]
struct Variable {
    name: String,
    set: u32,
    binding: Option<u32>,
}

fn main() -> ExitCode {
    cli::run(|Args { file }, out| {
        let bytes = std::fs::read(&file).with_context(|| file.display().to_string())?;
        describe(&bytes, out)
    })
}

fn describe(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::from_bytes(bytes)?;
    let mut space = vec![0; module.space_needed()];
    let mut variables = BTreeMap::<u32, Variable>::new();
    for instruction in module.instructions(&mut space) {
        let instruction = instruction?;
        let operands = instruction.operands().collect::<Result<Vec<_>, _>>()?;
        match (instruction.opcode().known(), &operands[..]) {
            (Some(Opcode::OpEntryPoint), [stage, _, name, ..]) => {
                writeln!(out, "{stage} shader {name}")?
            }
            (Some(Opcode::OpName), &[Operand::Id(_, id), name]) => {
                variables.entry(id).or_default().name = name.to_string()
            }
            (
                Some(Opcode::OpDecorate),
                &[Operand::Id(_, id), decoration, Operand::Integer(number)],
            ) => {
                let variable = variables.entry(id).or_default();
                match decoration.to_enum() {
                    Some(Decoration::DescriptorSet) => variable.set = number,
                    Some(Decoration::Binding) => variable.binding = Some(number),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    for (id, Variable { name, set, binding }) in variables {
        if let Some(binding) = binding {
            writeln!(out, "set {set}, binding {binding}: %{id} {name}")?;
        }
    }
    Ok(())
}
