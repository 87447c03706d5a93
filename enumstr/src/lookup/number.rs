//! The tables from number to index. `enumstr-derive/src/lookup/numbers.rs` writes them, or else
//! `number_table.rs` does.

use super::NOT_FOUND;
use crate::number::Primitive;
use crate::shared::hash::{Placement, folded_product, word_at};

/// A slot is a little-endian index of one byte, or of two if `wide`. An empty one is all ones.
#[derive(Debug)]
pub enum NumberLookup {
    /// The values count up from `first`.
    Dense { first: u64, len: usize },
    /// One slot for each number from `first` on.
    Direct {
        first: u64,
        wide: bool,
        slots: &'static [u8],
    },
    /// Gives the only variant that a number can be. The caller compares the two.
    Hashed {
        placement: Placement<'static>,
        wide: bool,
        slots: &'static [u8],
    },
    /// The values by index, where no table can be made.
    Listed(&'static [i128]),
}

impl NumberLookup {
    /// Whether it finds no variant but one with this very number.
    pub const fn is_exact_for<Repr: Primitive>(&self) -> bool {
        !matches!(self, Self::Hashed { .. }) && Repr::__WIDTH.bits <= 64
    }

    /// As [`Self::find`], for an integer that may have 128 bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find_wide(&self, value: i128) -> usize {
        let Self::Listed(values) = *self else {
            return self.find(value as u64);
        };
        let mut index = 0;
        while index < values.len() && values[index] != value {
            index += 1;
        }
        index
    }

    /// The index of the variant with this value, or an index past every variant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find(&self, value: u64) -> usize {
        match *self {
            Self::Dense { first, len } => {
                let offset = value.wrapping_sub(first);
                if offset < len as u64 {
                    offset as usize
                } else {
                    NOT_FOUND
                }
            }
            Self::Direct { first, wide, slots } => {
                let offset = value.wrapping_sub(first);
                if offset < (slots.len() >> wide as u32) as u64 {
                    read_slot(slots, wide, offset as usize)
                } else {
                    NOT_FOUND
                }
            }
            Self::Hashed {
                placement,
                wide,
                slots,
            } => {
                let slot = placement.slot(folded_product(value, placement.seed));
                read_slot(slots, wide, slot)
            }

            Self::Listed(_) => NOT_FOUND,
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn read_slot(slots: &[u8], wide: bool, slot: usize) -> usize {
    word_at(slots, slot << wide as u32, 1 << wide as u32) as usize
}
