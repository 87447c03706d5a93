//! The tables from number to index. `enumstr-derive/src/lookup/numbers.rs` writes them.

use super::NOT_FOUND;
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
}

impl NumberLookup {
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
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn read_slot(slots: &[u8], wide: bool, slot: usize) -> usize {
    word_at(slots, slot << wide as u32, 1 << wide as u32) as usize
}
