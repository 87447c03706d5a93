//! The text of `spirv-dis --raw-id`.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use enumstr::spirv::grammar::{Category, OperandKind};
use enumstr::spirv::reader::{Header, Instruction, Module, Number, NumberKind, Operand};
use enumstr::spirv::{InstructionSet, Opcode};

use super::checks::{Defined, check_id};
use super::floats;

/// What stands before an opcode, unless a result does.
const INDENT: &[u8; 15] = b"               ";
/// Half of what a pipe holds, so that a write seldom waits for the reader.
const CHUNK: usize = 1 << 15;

const CACHED_VALUES: usize = 64;

pub fn disassemble(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::from_bytes(bytes)?;
    write_header(module.header(), out)?;
    let mut printer = Printer {
        text: Vec::new(),
        defined: Defined::new(bytes),
        unnamed_imports: HashSet::new(),
        enum_texts: vec![Vec::new(); OperandKind::NAMES.len() * CACHED_VALUES],
    };
    let mut space = vec![0; module.space_needed()];
    for instruction in module.instructions(&mut space) {
        let whole_lines = printer.text.len();
        let outcome = match instruction {
            Ok(instruction) => printer.push_line(&instruction),
            Err(error) => Err(error.into()),
        };
        if outcome.is_err() {
            out.write_all(&printer.text[..whole_lines])?;
            return outcome;
        }
        if printer.text.len() >= CHUNK {
            out.write_all(&printer.text)?;
            printer.text.clear();
        }
    }
    Ok(out.write_all(&printer.text)?)
}

fn write_header(header: Header, out: &mut dyn Write) -> io::Result<()> {
    let generator = match header.generator.known() {
        Some(known) if known.tool().is_empty() => known.vendor().into(),
        Some(known) => format!("{} {}", known.vendor(), known.tool()),
        None => format!("Unknown({})", header.generator.raw()),
    };
    let (major, minor) = (header.major_version, header.minor_version);
    writeln!(out, "; SPIR-V\n; Version: {major}.{minor}")?;
    writeln!(
        out,
        "; Generator: {generator}; {}",
        header.generator_version
    )?;
    writeln!(
        out,
        "; Bound: {}\n; Schema: {}",
        header.bound, header.schema
    )
}

struct Printer {
    text: Vec<u8>,
    defined: Defined,
    /// The imports whose instructions spirv-dis prints as numbers, though we may know their names.
    unnamed_imports: HashSet<u32>,
    /// By kind and value, once printed. Finding a name costs as much as the rest of a line.
    enum_texts: Vec<Vec<u8>>,
}

impl Printer {
    #[inline(always)]
    fn push_line(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        self.defined.add(instruction)?;
        let text = &mut self.text;
        match instruction.result() {
            Some(id) => {
                let digits = id.ilog10() as usize + 1;
                push_start(INDENT, INDENT.len() - "% = ".len() - digits, text);
                text.push(b'%');
                push_number(id, text);
                text.extend_from_slice(b" = ");
            }
            None => text.extend_from_slice(INDENT),
        }
        push_opcode(instruction.opcode().raw(), text);
        if let Some(id) = instruction.result_type() {
            push_id(id, text);
        }
        let mut last_id = 0;
        for operand in instruction.operands() {
            match operand? {
                Operand::Id(_, id) => {
                    check_id(id, instruction)?;
                    push_id(id, text);
                    last_id = id;
                }
                operand @ Operand::Enum(kind, word) if (word as usize) < CACHED_VALUES => {
                    let cached =
                        &mut self.enum_texts[kind as usize * CACHED_VALUES + word as usize];
                    if cached.is_empty() {
                        push_operand(operand, cached)?;
                    }
                    text.extend_from_slice(cached);
                }
                Operand::Integer(word) => {
                    text.push(b' ');
                    push_number(word, text);
                }
                // The set is the operand before. Such a set has only IDs for operands.
                Operand::ExtendedInstruction(_, number)
                    if self.unnamed_imports.contains(&last_id) =>
                {
                    push_operand(Operand::Integer(number), text)?;
                    for id in instruction.words().skip(5) {
                        check_id(id, instruction)?;
                        push_id(id, text);
                    }
                    break;
                }
                Operand::String(name) if instruction.opcode() == Opcode::OpExtInstImport.into() => {
                    if !is_named_by_spirv_dis(&name.to_string()) {
                        self.unnamed_imports.extend(instruction.result());
                    }
                    push_operand(Operand::String(name), text)?;
                }
                operand => push_operand(operand, text)?,
            }
        }
        text.push(b'\n');
        Ok(())
    }
}

fn is_named_by_spirv_dis(import: &str) -> bool {
    !import.starts_with("NonSemantic.")
        || import.ends_with(char::is_numeric)
        || import == InstructionSet::DebugPrintf.to_str()
}

fn push_operand(operand: Operand<'_>, text: &mut Vec<u8>) -> io::Result<()> {
    text.push(b' ');
    match operand {
        Operand::Float(value) => floats::write(value.to_bits().into(), 32, None, text)?,
        Operand::Number(number) => push_typed(number, text)?,
        Operand::String(string) => {
            text.push(b'"');
            for byte in string.bytes() {
                text.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
                text.push(byte);
            }
            text.push(b'"');
        }
        // spirv-dis leaves a gap for an empty mask that has no name.
        Operand::Enum(kind, 0)
            if kind.category() == Category::BitEnum && kind.availability(0).is_none() => {}
        other => write!(text, "{other}")?,
    }
    Ok(())
}

#[inline(always)]
fn push_id(id: u32, text: &mut Vec<u8>) {
    text.extend_from_slice(b" %");
    push_number(id, text);
}

fn push_opcode(opcode: u32, text: &mut Vec<u8>) {
    match Opcode::from_u32(opcode) {
        Some(opcode) => text.extend_from_slice(opcode.to_khronos_str().as_bytes()),
        None => push_number(opcode, text),
    }
}

/// Most of a disassembly is numbers, and `write!` takes several times as long.
#[inline]
fn push_number(number: u32, text: &mut Vec<u8>) {
    if number >= 100_000_000 {
        return text.extend(number.to_string().bytes());
    }
    // Splits eight digits into fours, twos and ones, each step on all parts at once.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0xf_000f_000f_000f;
    let digits = tens | (twos - tens * 10) << 8;
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    push_start(
        &(digits >> (8 * zeros) | 0x3030_3030_3030_3030).to_le_bytes(),
        8 - zeros,
        text,
    );
}

/// A copy of fixed size needs no call, and no branch on `len`.
fn push_start<const N: usize>(bytes: &[u8; N], len: usize, text: &mut Vec<u8>) {
    let end = text.len() + len;
    text.extend_from_slice(bytes);
    text.truncate(end);
}

fn push_typed(number: Number<'_>, text: &mut Vec<u8>) -> io::Result<()> {
    match (number.to_i128(), number.to_bits(), number.kind()) {
        (Some(integer), ..) => write!(text, "{integer}"),
        (_, Some(bits), NumberKind::EncodedFloat(encoding)) => {
            floats::write(bits, number.width(), Some(encoding.raw()), text)
        }
        (_, Some(bits), _) => floats::write(bits, number.width(), None, text),
        // spirv-dis prints nothing for a number of over 64 bits.
        (_, None, _) => Ok(()),
    }
}
