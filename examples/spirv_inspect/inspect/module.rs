//! The framing of a SPIR-V module: a header, then instructions that each give their word count.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use anyhow::{Result, bail, ensure};
use enumstr::spirv::Opcode;

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

pub struct Module<'a> {
    pub is_big_endian: bool,
    pub version: u32,
    pub generator: u32,
    pub bound: u32,
    pub schema: u32,
    words: Cow<'a, [u32]>,
}

pub struct Instruction<'a> {
    /// In bytes, from the start of the file.
    pub offset: usize,
    pub opcode: u32,
    pub operands: &'a [u32],
}

/// Names the instruction, for a message.
impl Display for Instruction<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match Opcode::from_u32(self.opcode) {
            Some(opcode) => write!(f, "{} at offset {}", opcode.to_khronos_str(), self.offset),
            None => write!(f, "opcode {} at offset {}", self.opcode, self.offset),
        }
    }
}

impl<'a> Module<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let len = bytes.len();
        ensure!(len > 0, "the file is empty: no magic number at offset 0");
        let is_big_endian = bytes.starts_with(&MAGIC.to_be_bytes());
        let word = if is_big_endian {
            u32::from_be_bytes
        } else {
            u32::from_le_bytes
        };
        let words: Cow<'_, [u32]> = match bytemuck::try_cast_slice(bytes) {
            Ok(words) if is_big_endian == cfg!(target_endian = "big") => words.into(),
            _ => bytes
                .chunks_exact(4)
                .flat_map(TryInto::try_into)
                .map(word)
                .collect(),
        };
        if let Some(magic) = words.first().filter(|&&magic| magic != MAGIC) {
            bail!("wrong magic number {magic:#010x} at offset 0; SPIR-V has {MAGIC:#010x}");
        }
        let [_, version, generator, bound, schema, ..] = words[..] else {
            bail!("the file is cut at offset {len}, inside the header");
        };
        ensure!(
            len % 4 == 0,
            "the file is cut at offset {len}, inside the word at offset {}",
            len - len % 4
        );
        Ok(Self {
            is_big_endian,
            version,
            generator,
            bound,
            schema,
            words,
        })
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Ends after the first error.
    pub fn instructions(&self) -> impl Iterator<Item = Result<Instruction<'_>>> {
        let mut next = HEADER_WORDS;
        std::iter::from_fn(move || {
            let instruction = (next < self.words.len()).then(|| self.instruction_at(next))?;
            next = instruction
                .as_ref()
                .map_or(usize::MAX, |read| next + 1 + read.operands.len());
            Some(instruction)
        })
    }

    #[inline(always)]
    fn instruction_at(&self, index: usize) -> Result<Instruction<'_>> {
        let (offset, first) = (4 * index, self.words[index]);
        let word_count = (first >> 16) as usize;
        ensure!(
            word_count > 0,
            "the instruction at offset {offset} has a word count of zero"
        );
        let Some(operands) = self.words.get(index + 1..index + word_count) else {
            let left = self.words.len() - index;
            bail!(
                "the file is cut: the instruction at offset {offset} has {word_count} words, and {left} are left"
            );
        };
        Ok(Instruction {
            offset,
            opcode: first & 0xffff,
            operands,
        })
    }
}
