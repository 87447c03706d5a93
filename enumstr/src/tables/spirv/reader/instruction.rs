//! The instructions of a module.

use core::fmt::{self, Debug, Display, Formatter};
use core::iter::FusedIterator;

use super::definitions::{Definition, Definitions, Import};
use super::error::write_place;
use super::literal::NumberType;
use super::words::{HEADER_WORDS, Words, are_line_breaks, is_magic};
use super::{Error, ErrorKind, LiteralString};
use crate::Open;
use crate::spirv::grammar::{self, OperandKind};
use crate::spirv::{InstructionSet, Opcode};

// Comparing the open opcode with these spares each instruction a table lookup.
const TYPE_INT: Open<Opcode> = Opcode::open(Opcode::OpTypeInt.to_u32());
const TYPE_FLOAT: Open<Opcode> = Opcode::open(Opcode::OpTypeFloat.to_u32());
const CONSTANT: Open<Opcode> = Opcode::open(Opcode::OpConstant.to_u32());
const SPEC_CONSTANT: Open<Opcode> = Opcode::open(Opcode::OpSpecConstant.to_u32());
const SWITCH: Open<Opcode> = Opcode::open(Opcode::OpSwitch.to_u32());
const IMPORT: Open<Opcode> = Opcode::open(Opcode::OpExtInstImport.to_u32());
const EXT_INST: Open<Opcode> = Opcode::open(Opcode::OpExtInst.to_u32());
const EXT_INST_WITH_FORWARD_REFS: Open<Opcode> =
    Opcode::open(Opcode::OpExtInstWithForwardRefsKHR.to_u32());

/// One instruction. It borrows only the module, so you can keep it while you read on.
///
/// `Display` names it for a message, as in `OpLoad at offset 120`.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub(super) words: Words<'a>,
    first_word: u32,
    offset: usize,
    /// The operands after the result type and the result. `None` for an unknown opcode.
    pub(super) grammar: Option<&'static [grammar::Operand]>,
    pub(super) has_type: bool,
    pub(super) has_result: bool,
    pub(super) context: Context,
}

/// What the operands of an instruction need to know of earlier instructions.
#[derive(Clone, Copy)]
pub(super) enum Context {
    None,
    Number(NumberType),
    Import(Import),
    Missing(ErrorKind),
    /// An opcode that is newer than the grammar may have defined what the operand depends on.
    Unknown,
}

impl<'a> Instruction<'a> {
    /// Where it starts, in bytes from the start of the module.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The opcode, which may be newer than this crate.
    #[inline]
    pub const fn opcode(&self) -> Open<Opcode> {
        Opcode::open(self.first_word & 0xffff)
    }

    /// The ID of its result's type. `None` if it has none, or if the opcode is unknown.
    #[inline]
    pub fn result_type(&self) -> Option<u32> {
        self.words.get(1).filter(|_| self.has_type)
    }

    /// The ID that it defines. `None` if it defines none, or if the opcode is unknown.
    #[inline]
    pub fn result(&self) -> Option<u32> {
        self.words
            .get(1 + usize::from(self.has_type))
            .filter(|_| self.has_result)
    }

    /// All of its words, in this machine's byte order. The first holds the word count and the opcode.
    pub fn words(&self) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        self.words.iter()
    }

    /// One of its words. The word 0 holds the opcode and the word count.
    #[inline]
    pub fn word(&self, position: usize) -> Option<u32> {
        self.words.get(position)
    }

    #[inline]
    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset, self.first_word)
    }
}

impl Display for Instruction<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_place(self.first_word, self.offset, f)
    }
}

impl Debug for Instruction<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Instruction({self})")
    }
}

/// The iterator that [`Module::instructions`](super::Module::instructions) returns.
///
/// It fails if an instruction has a word count of zero, or is cut. It ends after such an error.
#[must_use]
pub struct Instructions<'a, 's> {
    module: Words<'a>,
    /// The index of the next instruction's first word.
    next: usize,
    definitions: Definitions<'s>,
    has_met_unknown_opcode: bool,
}

impl<'a, 's> Instructions<'a, 's> {
    pub(super) fn new(module: Words<'a>, definitions: Definitions<'s>) -> Self {
        Self {
            module,
            next: HEADER_WORDS,
            definitions,
            has_met_unknown_opcode: false,
        }
    }

    /// Notes what the instruction at `index` defines, and looks up what its operands depend on.
    #[inline(always)]
    fn connect(&mut self, instruction: &mut Instruction<'a>, index: usize) {
        let words = instruction.words;
        let result = instruction.result();
        let definition_at = |position| self.definitions.get(words.get(position)?);
        let own_type = match instruction
            .result_type()
            .and_then(|id| self.definitions.get(id))
        {
            Some(Definition::NumberType(declared)) => Some(declared),
            _ => None,
        };
        let mut definition = own_type.map(Definition::Number);
        match instruction.opcode() {
            TYPE_INT | TYPE_FLOAT if words.len() > 2 => {
                definition = Some(Definition::NumberType(index))
            }
            IMPORT => definition = import(words).map(Definition::Import),
            CONSTANT | SPEC_CONSTANT => instruction.context = self.number_context(own_type),
            SWITCH => {
                instruction.context = self.number_context(match definition_at(1) {
                    Some(Definition::Number(declared)) => Some(declared),
                    _ => None,
                });
            }
            EXT_INST | EXT_INST_WITH_FORWARD_REFS => {
                instruction.context = match definition_at(3) {
                    Some(Definition::Import(import)) => Context::Import(import),
                    _ => self.undeclared(ErrorKind::UndeclaredSet),
                };
            }
            _ => {}
        }
        if let (Some(id), Some(definition)) = (result, definition) {
            self.definitions.set(id, definition);
        }
    }

    fn number_context(&self, declared: Option<usize>) -> Context {
        match declared.and_then(|index| NumberType::declared_at(self.module, index)) {
            Some(ty) => Context::Number(ty),
            None => self.undeclared(ErrorKind::UndeclaredNumberType),
        }
    }

    fn undeclared(&self, cause: ErrorKind) -> Context {
        match self.definitions.blame(cause) {
            blamed if blamed == cause && self.has_met_unknown_opcode => Context::Unknown,
            blamed => Context::Missing(blamed),
        }
    }
}

/// What an `OpExtInstImport` imports.
fn import(instruction: Words<'_>) -> Option<Import> {
    let name = LiteralString::starting_at(instruction, 2)?;
    // No set that we know has a name this long.
    let mut buffer = [0; 128];
    let len = name
        .bytes()
        .zip(&mut buffer)
        .map(|(byte, slot)| *slot = byte)
        .count();
    let whole = core::str::from_utf8(&buffer[..len])
        .ok()
        .filter(|_| len < buffer.len());
    Some(Import {
        set: whole.and_then(InstructionSet::from_import),
        is_non_semantic: buffer.starts_with(b"NonSemantic."),
    })
}

impl<'a> Iterator for Instructions<'a, '_> {
    type Item = Result<Instruction<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let index = self.next;
        let first_word = self.module.get(index)?;
        let offset = 4 * index;
        let len = (first_word >> 16) as usize;
        let Some(words) = self
            .module
            .part(index, len)
            .filter(|_| len > 0 && !is_magic(first_word))
        else {
            self.next = self.module.len();
            let kind = if is_magic(first_word) || are_line_breaks(&first_word.to_ne_bytes()) {
                ErrorKind::TrailingBytes
            } else if len == 0 {
                ErrorKind::ZeroWordCount
            } else {
                ErrorKind::CutInstruction
            };
            let count = (self.module.len() - index) as u32;
            return Some(Err(Error {
                count,
                ..Error::new(kind, offset, first_word)
            }));
        };
        self.next += len;

        let all = grammar::operands_of(first_word & 0xffff);
        self.has_met_unknown_opcode |= all.is_none();
        let is_at = |position: usize, kind| {
            all.and_then(|all| all.get(position))
                .is_some_and(|own| own.kind() == kind)
        };
        let has_type = is_at(0, OperandKind::IdResultType);
        let has_result = is_at(has_type.into(), OperandKind::IdResult);
        let mut instruction = Instruction {
            words,
            first_word,
            offset,
            grammar: all.and_then(|all| all.get(usize::from(has_type) + usize::from(has_result)..)),
            has_type,
            has_result,
            context: Context::None,
        };
        self.connect(&mut instruction, index);
        Some(Ok(instruction))
    }
}

impl FusedIterator for Instructions<'_, '_> {}

impl Debug for Instructions<'_, '_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Instructions").finish_non_exhaustive()
    }
}
