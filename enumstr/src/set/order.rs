//! The order in which a set's flags print.

use super::BitField;
use super::bit_field::{field_bits, field_with_mask};

/// Indices of flags: first those that are tested one by one, and then single bits.
#[derive(Debug)]
pub struct PrintOrder<const N: usize> {
    pub(super) indices: [u16; N],
    pub(super) groups: usize,
    pub(super) singles: usize,
    /// The name of the empty set.
    pub(super) zero: Option<usize>,
}

impl<const N: usize> PrintOrder<N> {
    /// The derive's order: most bits first, and then as declared. This is a counting sort.
    pub const fn widest_first(values: &[u128; N], synonyms: &[usize]) -> Self {
        let is_hidden = hidden_synonyms(values, synonyms);
        let mut zero = None;
        let mut next_slot = [0; 130];
        let mut zeros_of = [0_u8; N];
        let mut index = 0;
        let mut singles = 0;
        while index < N {
            let mut value = values[index];
            // A hidden synonym and a repeat of a single bit never print, so they are sorted as 0.
            if is_hidden[index] {
                value = 0;
            } else if value == 0 && zero.is_none() {
                zero = Some(index);
            } else if value.is_power_of_two() {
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
        let mut order = Self {
            indices: [0; N],
            groups: next_slot[127],
            singles: singles.count_ones() as usize,
            zero,
        };
        index = 0;
        while index < N {
            let slot = &mut next_slot[zeros_of[index] as usize];
            order.indices[*slot] = index as u16;
            *slot += 1;
            index += 1;
        }
        order
    }

    /// The order of `flags!`. Flags are tested one by one up to the last mask or group that can print.
    /// The single bits after that need no test each.
    pub const fn as_declared(values: &[u128; N], bit_fields: &[BitField]) -> Self {
        let mut order = Self {
            indices: [0; N],
            groups: 0,
            singles: 0,
            zero: None,
        };
        let in_fields = field_bits(values, bit_fields);
        let mut index = 0;
        let mut singles = 0;
        while index < N {
            let value = values[index];
            let can_print = value & in_fields == 0 && value & !singles != 0;
            if can_print && value & (value - 1) == 0 {
                singles |= value;
                order.indices[order.groups + order.singles] = index as u16;
                order.singles += 1;
            } else if can_print || field_with_mask(bit_fields, index).is_some() {
                order.indices[order.groups + order.singles] = index as u16;
                order.groups = order.groups + order.singles + 1;
                order.singles = 0;
            }
            index += 1;
        }
        order
    }
}

/// For each flag, whether it is one of `synonyms` and has the value of a flag that is not.
const fn hidden_synonyms<const N: usize>(values: &[u128; N], synonyms: &[usize]) -> [bool; N] {
    let mut is_synonym = [false; N];
    let mut rest = synonyms;
    while let [synonym, later @ ..] = rest {
        is_synonym[*synonym] = true;
        rest = later;
    }
    let mut is_hidden = [false; N];
    rest = synonyms;
    while let [synonym, later @ ..] = rest {
        let mut other = 0;
        while other < N && (is_synonym[other] || values[other] != values[*synonym]) {
            other += 1;
        }
        is_hidden[*synonym] = other < N;
        rest = later;
    }
    is_hidden
}
