//! The text of `spirv-dis --raw-id`.

use std::io::{self, Write};

use anyhow::Result;
use enumstr::spirv::grammar::Category;
use enumstr::spirv::{Generator, Opcode};

use super::context::{NumberKind, NumberType};
use super::decode::{Operand, bytes_of, decode};
use super::floats;
use super::module::Module;

/// What stands before an opcode, unless a result does.
const INDENT: &[u8; 15] = b"               ";
/// Half of what a pipe holds, so that a write seldom waits for the reader.
const CHUNK: usize = 1 << 15;

pub fn disassemble(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::parse(bytes)?;
    header(&module, out)?;
    let mut text = Vec::new();
    let outcome = decode(&module, |instruction, decoded| {
        decoded.ensure_consistent(instruction)?;
        match decoded.result {
            Some(id) => {
                let digits = id.ilog10() as usize + 1;
                push_start(INDENT, INDENT.len() - "% = ".len() - digits, &mut text);
                text.push(b'%');
                push_number(id, &mut text);
                text.extend_from_slice(b" = ");
            }
            None => text.extend_from_slice(INDENT),
        }
        push_opcode(instruction.opcode, "", &mut text);
        push_ids(decoded.result_type.as_slice(), &mut text);
        for operand in &decoded.operands {
            push_operand(operand, &mut text)?;
        }
        text.push(b'\n');
        if text.len() >= CHUNK {
            out.write_all(&text)?;
            text.clear();
        }
        Ok(())
    });
    out.write_all(&text)?;
    outcome
}

fn header(module: &Module<'_>, out: &mut dyn Write) -> io::Result<()> {
    let [_, major, minor, _] = module.version.to_be_bytes();
    let (number, version) = (module.generator >> 16, module.generator & 0xffff);
    let generator = match Generator::from_u32(number) {
        Some(known) if known.tool().is_empty() => known.vendor().into(),
        Some(known) => format!("{} {}", known.vendor(), known.tool()),
        None => format!("Unknown({number})"),
    };
    writeln!(
        out,
        "; SPIR-V\n; Version: {major}.{minor}\n; Generator: {generator}; {version}"
    )?;
    writeln!(
        out,
        "; Bound: {}\n; Schema: {}",
        module.bound, module.schema
    )
}

fn push_operand(operand: &Operand<'_>, text: &mut Vec<u8>) -> io::Result<()> {
    if !matches!(operand, Operand::Ids(_)) {
        text.push(b' ');
    }
    match *operand {
        Operand::Ids(ids) => push_ids(ids, text),
        Operand::Word(word) => push_number(word, text),
        Operand::Number(ty, words) => push_typed(ty, words, text)?,
        Operand::String(words) => {
            text.push(b'"');
            for byte in bytes_of(words) {
                text.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
                text.push(byte);
            }
            text.push(b'"');
        }
        // spirv-dis leaves a gap for an empty mask that has no name.
        Operand::Enum(kind, 0)
            if kind.category() == Category::BitEnum && kind.availability(0).is_none() => {}
        Operand::Enum(kind, word) => write!(text, "{}", kind.display(word))?,
        Operand::ExtendedInstruction(import, number) => {
            let set = import.set.filter(|_| import.is_named_by_spirv_dis);
            match set.and_then(|set| set.table().display_in("khronos", number.into())) {
                Some(name) => write!(text, "{name}")?,
                None => push_number(number, text),
            }
        }
        Operand::Operation(opcode) => push_opcode(opcode, "Op", text),
    }
    Ok(())
}

fn push_ids(ids: &[u32], text: &mut Vec<u8>) {
    for &id in ids {
        text.extend_from_slice(b" %");
        push_number(id, text);
    }
}

fn push_opcode(opcode: u32, without: &str, text: &mut Vec<u8>) {
    match Opcode::from_u32(opcode) {
        Some(opcode) => text.extend(&opcode.to_khronos_str().as_bytes()[without.len()..]),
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

fn push_typed(ty: NumberType, words: &[u32], text: &mut Vec<u8>) -> io::Result<()> {
    let (bits, signed) = match *words {
        [word] => (word.into(), (word as i32).into()),
        [low, high] => {
            let bits = u64::from(high) << 32 | u64::from(low);
            (bits, bits as i64)
        }
        // Nor does spirv-dis print a wider one.
        _ => return Ok(()),
    };
    match ty.kind {
        NumberKind::Unsigned => write!(text, "{bits}"),
        NumberKind::Signed => write!(text, "{signed}"),
        NumberKind::Float => floats::write(bits, ty.width, None, text),
        NumberKind::EncodedFloat(encoding) => {
            floats::write(bits, ty.width, Some(encoding.into()), text)
        }
    }
}
