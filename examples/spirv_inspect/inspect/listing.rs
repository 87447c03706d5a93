//! Each instruction with its enum operands.

use std::io::Write;

use anyhow::Result;
use enumstr::spirv::Opcode;
use enumstr::{Table, Value};

use super::decode::{Operand, decode};
use super::module::Module;

pub fn list(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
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

    decode(&module, |instruction, decoded| {
        write_name(Some(Opcode::TABLE), instruction.opcode, out)?;
        for operand in &decoded.operands {
            let (table, word) = match *operand {
                Operand::Enum(kind, word) => (kind.table(), word),
                Operand::ExtendedInstruction(import, word) => {
                    (import.set.map(|set| set.table()), word)
                }
                Operand::Operation(word) => (Some(Opcode::TABLE), word),
                _ => continue,
            };
            write!(out, " ")?;
            write_name(table, word, out)?;
        }
        Ok(writeln!(out)?)
    })
}

fn write_name(table: Option<&Table>, word: u32, out: &mut dyn Write) -> std::io::Result<()> {
    match table.and_then(|table| table.display_in("khronos", word.into())) {
        Some(name) => write!(out, "{name}"),
        None => write!(out, "{word}"),
    }
}
