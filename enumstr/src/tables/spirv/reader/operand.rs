//! One operand of an instruction, and its text.

use core::fmt::{self, Display, Formatter, Write};

use super::{LiteralString, Number};
use crate::spirv::grammar::OperandKind as Kind;
use crate::spirv::{InstructionSet, Opcode};
use crate::text::Padded;
use crate::{Open, Value};

/// The value of one operand.
///
/// The parameters of an enum value follow it as operands of their own. A pair, such as a case of an
/// `OpSwitch` and its label, comes as two operands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand<'a> {
    /// An ID. Its kind is `IdRef`, `IdScope` or `IdMemorySemantics`.
    Id(Kind, u32),
    /// A value of an enum, or a mask of bits. [`OperandKind::display`](Kind::display) prints its name.
    Enum(Kind, u32),
    /// An integer of one word.
    Integer(u32),
    /// A float of one word.
    Float(f32),
    /// A number of a type that the module declares.
    Number(Number<'a>),
    /// A string.
    String(LiteralString<'a>),
    /// The instruction of an `OpExtInst`: its set, if this crate knows it, and its number in that set.
    ExtendedInstruction(Option<InstructionSet>, u32),
    /// The operation of an `OpSpecConstantOp`.
    Opcode(Open<Opcode>),
    /// A word whose meaning depends on an opcode, a value or a set that this crate does not know.
    Unknown(u32),
}

impl Operand<'_> {
    /// Its kind in the grammar. `None` for an unknown word.
    pub const fn kind(&self) -> Option<Kind> {
        Some(match *self {
            Self::Id(kind, _) | Self::Enum(kind, _) => kind,
            Self::Integer(_) => Kind::LiteralInteger,
            Self::Float(_) => Kind::LiteralFloat,
            Self::Number(_) => Kind::LiteralContextDependentNumber,
            Self::String(_) => Kind::LiteralString,
            Self::ExtendedInstruction(..) => Kind::LiteralExtInstInteger,
            Self::Opcode(_) => Kind::LiteralSpecConstantOpInteger,
            Self::Unknown(_) => return None,
        })
    }

    /// The value of an enum operand, if `T` is the type of its kind and has that value.
    /// With an [`Open`] for `T`, a value without a name is kept too.
    ///
    /// ```
    /// use enumstr::spirv::grammar::OperandKind;
    /// use enumstr::spirv::reader::Operand;
    /// use enumstr::spirv::{Capability, Decoration};
    ///
    /// let operand = Operand::Enum(OperandKind::Decoration, 33);
    /// assert_eq!(operand.to_enum(), Some(Decoration::Binding));
    /// assert_eq!(operand.to_enum::<Capability>(), None);
    /// ```
    pub fn to_enum<T: Value<Repr = u32>>(&self) -> Option<T> {
        let Self::Enum(kind, word) = *self else {
            return None;
        };
        let table = kind.table()?;
        let is_of_kind = table.name() == T::TABLE.name() && table.module() == T::TABLE.module();
        is_of_kind.then(|| T::from_repr(word))?
    }

    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        match *self {
            Self::Id(_, id) => write!(out, "%{id}"),
            Self::Enum(kind, word) => write!(out, "{}", kind.display(word)),
            Self::Integer(word) | Self::Unknown(word) => write!(out, "{word}"),
            Self::Float(float) => write!(out, "{float:?}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::String(string) => write!(out, "{string:?}"),
            Self::ExtendedInstruction(set, number) => {
                match set.and_then(|set| set.table().display_in("khronos", number.into())) {
                    Some(name) => write!(out, "{name}"),
                    None => write!(out, "{number}"),
                }
            }
            Self::Opcode(opcode) => match opcode.known() {
                Some(known) => out.write_str(&known.to_khronos_str()["Op".len()..]),
                None => write!(out, "{opcode}"),
            },
        }
    }
}

/// Prints as SPIR-V assembly does: `%7`, `Volatile|Aligned`, `"main"`. Floats and the escapes in a
/// string are those of Rust.
impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| self.write(out)).fmt(f)
    }
}
