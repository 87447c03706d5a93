//! Why a module cannot be read.

use core::fmt::{self, Debug, Display, Formatter};

use super::words::is_magic;
use crate::spirv::{MAGIC_NUMBER, Opcode};

/// What stopped the reader, and where. The message names both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error {
    pub(super) kind: ErrorKind,
    pub(super) offset: usize,
    /// The first word of the instruction at fault, or of the module.
    pub(super) first_word: u32,
    /// The bits of a number that is cut, or the words that an instruction that is cut still has.
    pub(super) count: u32,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The first word is not SPIR-V's magic number, in either byte order.
    WrongMagic,
    /// The input is shorter than the five words of a header.
    CutHeader,
    /// The input ends inside a word.
    CutWord,
    /// The input ends inside an instruction.
    CutInstruction,
    /// The input has 4 GiB or more.
    TooLong,
    /// An instruction claims to have no words.
    ZeroWordCount,
    /// An instruction ends before an operand that it needs.
    TooFewOperands,
    /// An instruction has words after its last operand.
    TooManyOperands,
    /// A string has no NUL before its instruction ends.
    UnterminatedString,
    /// An instruction ends inside a number.
    CutNumber,
    /// No earlier instruction declares the type of a number as an integer or a float.
    UndeclaredNumberType,
    /// No earlier instruction imports the set of an `OpExtInst`.
    UndeclaredSet,
    /// An operand depends on an earlier instruction, and the lent space was too small to remember it.
    OutOfSpace,
    /// Line breaks or a second module follow the last instruction.
    TrailingBytes,
}

impl Error {
    pub(super) const fn new(kind: ErrorKind, offset: usize, first_word: u32) -> Self {
        Self {
            kind,
            offset,
            first_word,
            count: 0,
        }
    }

    /// The cause.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the instruction at fault starts, in bytes from the start of the module. If the header or
    /// a word is cut, it is where the input ends.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self {
            offset,
            first_word,
            count,
            ..
        } = *self;
        let mut of_instruction = |problem: &dyn Display| {
            write_place(first_word, offset, f)?;
            write!(f, " {problem}")
        };
        match self.kind {
            ErrorKind::TooFewOperands => of_instruction(&"has too few operands"),
            ErrorKind::TooManyOperands => of_instruction(&"has too many operands"),
            ErrorKind::UnterminatedString => of_instruction(&"has a string without an end"),
            ErrorKind::CutNumber => of_instruction(&format_args!(
                "has too few words for a number of {count} bits"
            )),
            ErrorKind::UndeclaredNumberType => of_instruction(
                &"has a number whose type is no integer or float that was declared before",
            ),
            ErrorKind::UndeclaredSet => {
                of_instruction(&"names a set that no `OpExtInstImport` before it imports")
            }
            ErrorKind::OutOfSpace => of_instruction(
                &"depends on an ID that did not fit the lent space; lend `space_needed()` words",
            ),
            ErrorKind::WrongMagic => write!(
                f,
                "wrong magic number {first_word:#010x} at offset 0; SPIR-V has {MAGIC_NUMBER:#010x}"
            ),
            ErrorKind::CutHeader if offset == 0 => {
                f.write_str("the file is empty: no magic number at offset 0")
            }
            ErrorKind::CutHeader => {
                write!(f, "the file is cut at offset {offset}, inside the header")
            }
            ErrorKind::CutWord => write!(
                f,
                "the file is cut at offset {offset}, inside the word at offset {}",
                offset - offset % 4
            ),
            ErrorKind::CutInstruction => write!(
                f,
                "the file is cut: the instruction at offset {offset} has {} words, and {count} are left",
                first_word >> 16
            ),
            ErrorKind::TrailingBytes => write!(
                f,
                "bytes follow the module, which ends at offset {offset}: {}",
                if is_magic(first_word) {
                    "a second module"
                } else {
                    "a line break"
                }
            ),
            ErrorKind::TooLong => write!(
                f,
                "the file goes on to offset {offset}, and the limit is 4 GiB"
            ),
            ErrorKind::ZeroWordCount => write!(
                f,
                "the instruction at offset {offset} has a word count of zero"
            ),
        }
    }
}

/// Shows the message, since `unwrap` and `main` print errors with `Debug`.
impl Debug for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Error({self})")
    }
}

impl core::error::Error for Error {}

pub(super) fn write_place(first_word: u32, offset: usize, f: &mut Formatter<'_>) -> fmt::Result {
    match Opcode::from_u32(first_word & 0xffff) {
        Some(opcode) => write!(f, "{} at offset {offset}", opcode.to_khronos_str()),
        None => write!(f, "opcode {} at offset {offset}", first_word & 0xffff),
    }
}
