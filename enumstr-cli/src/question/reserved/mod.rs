//! The numbers and bits of SPIR-V that Khronos has set aside for a vendor.

#[rustfmt::skip]
mod generated;

use std::fmt::{self, Display, Formatter};

use enumstr::spirv::Opcode;
use enumstr::spirv::grammar::{Category, OperandKind};
use enumstr::{Table, Value};

use super::types::{grammar_kind, is_same};

/// A row of `spir-v.xml`.
pub struct Range {
    /// `opcode`, `enumerant`, or the name of a mask.
    of: &'static str,
    first: u32,
    last: u32,
    vendor: &'static str,
}

/// For a mask, the range with the lowest of its bits.
pub fn range_of(table: &Table, number: u64) -> Option<&'static Range> {
    let number = u32::try_from(number).ok()?;
    let (of, place) = match grammar_kind(table) {
        None if is_same(table, Opcode::TABLE) => ("opcode", number),
        None => return None,
        Some(OperandKind::MemoryAccess) => ("MemoryOperand", number.trailing_zeros()),
        Some(OperandKind::ImageOperands) => ("ImageOperand", number.trailing_zeros()),
        Some(kind) if kind.category() == Category::BitEnum => {
            (kind.to_str(), number.trailing_zeros())
        }
        Some(_) => ("enumerant", number),
    };
    generated::RANGES
        .iter()
        .find(|range| range.of == of && (range.first..=range.last).contains(&place))
}

impl Display for Range {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self {
            of,
            first,
            last,
            vendor,
        } = *self;
        match of {
            "opcode" | "enumerant" => write!(f, "{vendor} reserved {first} to {last}"),
            _ if first == last => write!(f, "{vendor} reserved bit {first}"),
            _ => write!(f, "{vendor} reserved bits {first} to {last}"),
        }
    }
}
