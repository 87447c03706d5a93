//! What a set knows of its variants. It is worked out in `const` code, since rustc owns the values.

use super::bit_field::field_bits;
use super::{BitField, PrintOrder};
use crate::number::Radix;

/// `names` and `values` are by index.
#[derive(Debug)]
pub struct Flags {
    pub(super) names: &'static [&'static str],
    pub(super) values: &'static [u128],
    pub(super) separator: &'static str,
    pub(super) radix: Radix,
    /// The indices of the flags that are tested one by one, in print order.
    pub(super) groups: &'static [u16],
    /// The indices of the single bits that print after those. A bit's *rank* is its position here.
    pub(super) singles: &'static [u16],
    pub(super) bit_fields: &'static [BitField],
    /// The name of the empty set.
    pub(super) zero: Option<usize>,
    pub(super) group_bits: u128,
    pub(super) field_bits: u128,
    single_bits: u128,
    known_bits: u128,
    pub(super) is_open: bool,
    /// Groups that print may share bits, and a number in the text must be hex.
    pub(super) is_like_bitflags: bool,
    pub(super) rank_of_bit: [u8; 128],
    pub(super) declared_in_bit_order: bool,
}

impl Flags {
    /// The flags of a derived set that holds only known bits.
    pub const fn new<const N: usize>(
        names: &'static [&'static str],
        values: &'static [u128; N],
        order: &'static PrintOrder<N>,
        separator: &'static str,
        radix: Radix,
    ) -> Self {
        let (groups, rest) = order.indices.split_at(order.groups);
        let mut flags = Self {
            names,
            values,
            separator,
            radix,
            groups,
            singles: rest.split_at(order.singles).0,
            bit_fields: &[],
            zero: order.zero,
            group_bits: 0,
            field_bits: 0,
            single_bits: 0,
            known_bits: 0,
            is_open: false,
            is_like_bitflags: false,
            rank_of_bit: [0; 128],
            declared_in_bit_order: true,
        };
        let mut index = N;
        while index > 0 {
            index -= 1;
            let value = values[index];
            flags.known_bits |= value;
            if value & value.wrapping_sub(1) != 0 {
                flags.group_bits |= value;
            }
        }
        let mut rank = 0;
        while rank < order.singles {
            let bit = values[rest[rank] as usize];
            flags.declared_in_bit_order &= bit > flags.single_bits;
            flags.single_bits |= bit;
            flags.rank_of_bit[bit.trailing_zeros() as usize] = rank as u8;
            rank += 1;
        }
        flags
    }

    /// The same flags, for a set that holds any bits.
    pub const fn open(self, unnamed_bits: u128) -> Self {
        Self {
            known_bits: self.known_bits | unnamed_bits,
            is_open: true,
            ..self
        }
    }

    /// The same flags, with the text rules of `flags!`.
    pub const fn like_bitflags(self, bit_fields: &'static [BitField]) -> Self {
        Self {
            bit_fields,
            field_bits: field_bits(self.values, bit_fields),
            is_like_bitflags: true,
            ..self
        }
    }

    /// The bits of all flags, named or not.
    #[inline]
    pub const fn known_bits(&self) -> u128 {
        self.known_bits
    }

    /// The radix of a number that parses as its own bits, whatever the names are.
    #[cfg(feature = "serde")]
    pub(crate) const fn plain_radix(&self) -> Radix {
        if self.is_like_bitflags {
            Radix::Hex
        } else {
            Radix::Decimal
        }
    }

    /// The bits that each have a flag of their own.
    #[inline]
    pub const fn single_bits(&self) -> u128 {
        self.single_bits
    }

    #[inline]
    pub(crate) const fn bits_at(&self, index: usize) -> u128 {
        self.values[index]
    }

    /// The index of the variant that is just this bit, one of [`Self::single_bits`].
    #[inline]
    pub(crate) const fn index_of_bit(&self, bit: u32) -> usize {
        self.singles[self.rank_of_bit[bit as usize] as usize] as usize
    }
}
