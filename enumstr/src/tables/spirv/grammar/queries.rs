//! The methods that read the grammar's rows.

use core::fmt::{Display, Write};
use core::iter;

use super::generated::instructions::CORE;
use super::{Availability, Category, Operand, OperandKind, Row};
use crate::spirv::{InstructionSet, Opcode, Version};
use crate::text::Padded;

/// `rows` are sorted by number.
const fn find(mut rows: &'static [Row], number: u32) -> Option<&'static Row> {
    while rows.len() > 1 {
        let (low, high) = rows.split_at(rows.len() / 2);
        rows = if number < high[0].0 { low } else { high };
    }
    match rows {
        [row] if row.0 == number => Some(row),
        _ => None,
    }
}

/// For a variant. One that the grammar lacks, such as the `None` of some masks, needs nothing.
pub(super) const fn row_of(rows: &'static [Row], number: u32) -> &'static Row {
    match find(rows, number) {
        Some(row) => row,
        None => &Row(0, &[], Availability(Some(Version::V1_0), None, &[], &[])),
    }
}

const fn availability(rows: &'static [Row], number: u32) -> Option<Availability> {
    match find(rows, number) {
        Some(row) => Some(row.2),
        None => None,
    }
}

/// The operands of the opcodes below 512, which most instructions have, so that they need no search.
static COMMON_OPERANDS: [Option<&[Operand]>; 512] = {
    let mut table = [None; 512];
    let mut rows = CORE;
    while let [Row(opcode @ ..512, operands, _), rest @ ..] = rows {
        table[*opcode as usize] = Some(*operands);
        rows = rest;
    }
    table
};

/// `None` if the grammar has no such opcode.
#[inline]
pub(in crate::spirv) fn operands_of(opcode: u32) -> Option<&'static [Operand]> {
    match COMMON_OPERANDS.get(opcode as usize) {
        Some(&operands) => operands,
        None => Some(find(CORE, opcode)?.1),
    }
}

impl Opcode {
    /// Its operands, with the result type and the result. Needs the `spirv-grammar` feature.
    pub const fn operands(&self) -> &'static [Operand] {
        row_of(CORE, self.to_u32()).1
    }

    /// What it needs. Needs the `spirv-grammar` feature.
    pub const fn availability(&self) -> Availability {
        row_of(CORE, self.to_u32()).2
    }
}

impl InstructionSet {
    /// What follows this number in an `OpExtInst`. Needs the `spirv-grammar` feature.
    pub const fn operands(&self, instruction: u32) -> Option<&'static [Operand]> {
        match find(self.rows(), instruction) {
            Some(row) => Some(row.1),
            None => None,
        }
    }

    /// What one of its instructions needs. Needs the `spirv-grammar` feature.
    pub const fn availability(&self, instruction: u32) -> Option<Availability> {
        availability(self.rows(), instruction)
    }
}

impl OperandKind {
    /// Prints a word as `spirv-dis` does: in Khronos' spelling, and a mask from its lowest bit on. What
    /// has no name prints as a number, last.
    pub fn display(&self, word: u32) -> impl Display + use<> {
        let kind = *self;
        Padded(move |out: &mut dyn Write| {
            let name = |value: u32| kind.table()?.display_in("khronos", value.into());
            let mut unnamed = word;
            let mut separator = "";
            for value in kind
                .values_in(word)
                .filter(|&value| kind.availability(value).is_some())
            {
                if let Some(name) = name(value) {
                    write!(out, "{separator}{name}")?;
                    unnamed &= !value;
                    separator = "|";
                }
            }
            if unnamed != 0 || separator.is_empty() {
                write!(out, "{separator}{unnamed}")?;
            }
            Ok(())
        })
    }

    /// The operands that follow this word; for a mask, from its lowest bit on.
    pub fn parameters(&self, word: u32) -> impl Iterator<Item = Operand> + Clone + use<> {
        let rows = self.rows();
        self.values_in(word)
            .filter_map(move |value| find(rows, value))
            .flat_map(|row| row.1)
            .copied()
    }

    /// The operands that follow one enumerant or one bit. `None` if the grammar lacks that value.
    #[inline]
    pub(in crate::spirv) fn parameters_of(&self, value: u32) -> Option<&'static [Operand]> {
        Some(find(self.rows(), value)?.1)
    }

    /// Whether any of its values is followed by operands.
    pub(in crate::spirv) fn has_parameters(&self) -> bool {
        self.rows().iter().any(|row| !row.1.is_empty())
    }

    /// What one enumerant or one bit needs.
    pub const fn availability(&self, value: u32) -> Option<Availability> {
        availability(self.rows(), value)
    }

    /// Each bit of a mask that has any, else the word itself.
    fn values_in(self, word: u32) -> impl Iterator<Item = u32> + Clone {
        let is_mask = self.category() == Category::BitEnum;
        let rests = iter::successors(Some(word), move |&rest| {
            Some(rest & rest.wrapping_sub(1)).filter(|&rest| is_mask && rest != 0)
        });
        rests.map(move |rest| {
            if is_mask {
                rest & rest.wrapping_neg()
            } else {
                rest
            }
        })
    }
}

/// Gives an enum of the core grammar its two methods.
macro_rules! typed {
    ($($ty:ident $rows:ident)*) => {$(
        impl crate::spirv::$ty {
            /// What it needs. Needs the `spirv-grammar` feature.
            #[inline]
            pub const fn availability(&self) -> Availability {
                row_of($rows, *self as u32).2
            }

            /// The operands that follow it. Needs the `spirv-grammar` feature.
            #[inline]
            pub const fn parameters(&self) -> &'static [Operand] {
                row_of($rows, *self as u32).1
            }
        }
    )*};
}
pub(super) use typed;
