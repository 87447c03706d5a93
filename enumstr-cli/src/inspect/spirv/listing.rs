//! Each instruction with its enum operands, and the names of entry points, extensions and imports.

use std::io::Write;

use anyhow::Result;
use enumstr::spirv::Opcode;
use enumstr::spirv::reader::{ErrorKind, Module, Operand};
use enumstr::{Table, Value};

pub fn list(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::from_bytes(bytes)?;
    let header = module.header();
    let (major, minor) = (header.major_version, header.minor_version);
    let order = if header.is_big_endian {
        "big"
    } else {
        "little"
    };
    writeln!(out, "; SPIR-V {major}.{minor}, {order}-endian")?;
    let version = header.generator_version;
    match header.generator.known() {
        Some(tool) => writeln!(out, "; Generator: {tool}, version {version}")?,
        None => writeln!(
            out,
            "; Generator: tool {}, version {version}",
            header.generator.raw()
        )?,
    }
    writeln!(out, "; Bound: {}", header.bound)?;
    writeln!(out, "; Schema: {}", header.schema)?;

    let mut line = Vec::new();
    for instruction in module.instructions(&mut vec![0; module.space_needed()]) {
        let instruction = instruction?;
        line.clear();
        write_name(Some(Opcode::TABLE), instruction.opcode().raw(), &mut line)?;
        let shows_strings = matches!(
            instruction.opcode().known(),
            Some(Opcode::OpEntryPoint | Opcode::OpExtension | Opcode::OpExtInstImport)
        );
        for operand in instruction.operands() {
            let (table, word) = match operand {
                Ok(Operand::Enum(kind, word)) => (kind.table(), word),
                Ok(Operand::ExtendedInstruction(set, word)) => (set.map(|set| set.table()), word),
                Ok(Operand::Opcode(opcode)) => (Some(Opcode::TABLE), opcode.raw()),
                Ok(Operand::String(text)) if shows_strings => {
                    write!(line, " {:?}", text.to_string())?;
                    continue;
                }
                Err(error) if !leaves_the_enums_readable(error.kind()) => return Err(error.into()),
                _ => continue,
            };
            line.push(b' ');
            write_name(table, word, &mut line)?;
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn leaves_the_enums_readable(cause: ErrorKind) -> bool {
    matches!(
        cause,
        ErrorKind::TooManyOperands | ErrorKind::UndeclaredNumberType | ErrorKind::UndeclaredSet
    )
}

fn write_name(table: Option<&Table>, word: u32, out: &mut dyn Write) -> std::io::Result<()> {
    match table.and_then(|table| table.display_in("khronos", word.into())) {
        Some(name) => write!(out, "{name}"),
        None => write!(out, "{word}"),
    }
}
