//! What a set knows of its variants. It is worked out in `const` code, since rustc owns the values.

use crate::number::Radix;

/// `names` and `values` are by index.
#[derive(Debug)]
pub struct Flags {
    pub(super) names: &'static [&'static str],
    pub(super) values: &'static [u128],
    pub(super) separator: &'static str,
    pub(super) radix: Radix,
    /// The indices of the groups, in print order.
    pub(super) groups: &'static [u16],
    /// The indices of the single bits, as declared. A bit's *rank* is its position here.
    pub(super) singles: &'static [u16],
    pub(super) zero: Option<usize>,
    pub(super) group_bits: u128,
    single_bits: u128,
    unnamed_bits: u128,
    pub(super) is_open: bool,
    pub(super) rank_of_bit: [u8; 128],
    pub(super) declared_in_bit_order: bool,
}

impl Flags {
    /// `order` is the [`print_order`] of `values`.
    pub const fn new(
        names: &'static [&'static str],
        values: &'static [u128],
        order: &'static [u16],
        separator: &'static str,
        radix: Radix,
    ) -> Self {
        let mut flags = Self {
            names,
            values,
            separator,
            radix,
            groups: &[],
            singles: &[],
            zero: None,
            group_bits: 0,
            single_bits: 0,
            unnamed_bits: 0,
            is_open: false,
            rank_of_bit: [0; 128],
            declared_in_bit_order: true,
        };
        let (mut groups, mut singles) = (0, 0);
        let mut index = 0;
        while index < values.len() {
            let value = values[index];
            if value == 0 {
                if flags.zero.is_none() {
                    flags.zero = Some(index);
                }
            } else if value & flags.single_bits == value && value.is_power_of_two() {
                // The first flag with this bit stands for it.
            } else if value.is_power_of_two() {
                flags.declared_in_bit_order &= value > flags.single_bits;
                flags.single_bits |= value;
                flags.rank_of_bit[value.trailing_zeros() as usize] = singles as u8;
                singles += 1;
            } else {
                flags.group_bits |= value;
                groups += 1;
            }
            index += 1;
        }
        let (groups, rest) = order.split_at(groups);
        flags.groups = groups;
        flags.singles = rest.split_at(singles).0;
        flags
    }

    /// The same flags, for a set that holds any bits.
    pub const fn open(self, unnamed_bits: u128) -> Self {
        Self {
            unnamed_bits,
            is_open: true,
            ..self
        }
    }

    /// The bits of all variants, and the `unnamed_bits`.
    #[inline]
    pub const fn known_bits(&self) -> u128 {
        self.single_bits | self.group_bits | self.unnamed_bits
    }

    #[inline]
    pub(crate) const fn single_bits(&self) -> u128 {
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

/// The indices of `values`, most bits first and then as declared: a counting sort. A repeat of a
/// single bit goes last.
pub const fn print_order<const N: usize>(values: &[u128; N]) -> [u16; N] {
    let mut next_slot = [0; 130];
    let mut zeros_of = [0_u8; N];
    let (mut index, mut singles) = (0, 0);
    while index < N {
        let mut value = values[index];
        if value.is_power_of_two() {
            value &= !singles;
            singles |= value;
        }
        zeros_of[index] = value.count_zeros() as u8;
        next_slot[zeros_of[index] as usize + 1] += 1;
        index += 1;
    }
    let mut zeros = 1;
    while zeros < next_slot.len() {
        next_slot[zeros] += next_slot[zeros - 1];
        zeros += 1;
    }
    let mut order = [0; N];
    index = 0;
    while index < N {
        let slot = &mut next_slot[zeros_of[index] as usize];
        order[*slot] = index as u16;
        *slot += 1;
        index += 1;
    }
    order
}
