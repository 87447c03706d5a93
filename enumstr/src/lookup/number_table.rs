//! Lays out a [`NumberLookup`] in `const` code, for values that only rustc knows.
//!
//! The values are by index, and there is at least one. Of equal ones, the first gets the slot.
//! rustc interprets this code, where a call costs as much as twenty statements, so the loops make few.

use super::NumberLookup;
use crate::shared::hash::{Placement, affords_direct_table, folded_product, next_seed};

/// At least three seeds in four work.
const SEEDS: usize = 24;

#[derive(Clone, Copy, Debug)]
enum Layout {
    Dense,
    Direct {
        first: i128,
        span: usize,
    },
    /// At most half of the slots are taken, so that the buckets need no sorting.
    Hashed {
        slot_bits: u32,
        seed: u64,
    },
    Listed,
}

#[derive(Debug)]
pub struct NumberTable<const LEN: usize> {
    layout: Layout,
    /// Any displacements, and then the slots.
    bytes: [u8; LEN],
}

const fn layout_of(values: &[i128]) -> Layout {
    let mut min = values[0];
    let mut max = values[0];
    let mut counts_up = true;
    let mut index = 1;
    let len = values.len();
    while index < len {
        let value = values[index];
        counts_up &= value > max && value - 1 == max;
        if value > max {
            max = value;
        } else if value < min {
            min = value;
        }
        index += 1;
    }
    if min < i64::MIN as i128 || max > u64::MAX as i128 {
        Layout::Listed
    } else if counts_up {
        Layout::Dense
    } else if affords_direct_table(values.len(), max.abs_diff(min) + 1) {
        Layout::Direct {
            first: min,
            span: (max - min + 1) as usize,
        }
    } else {
        Layout::Hashed {
            slot_bits: values.len().next_power_of_two().ilog2() + 1,
            seed: 0,
        }
    }
}

const fn is_wide(values: &[i128]) -> bool {
    values.len() > u8::MAX as usize
}

/// The `LEN` of the table for these values.
pub const fn table_len(values: &[i128]) -> usize {
    let slot_size = 1 + is_wide(values) as usize;
    match layout_of(values) {
        Layout::Dense | Layout::Listed => 0,

        Layout::Direct { span, .. } => span * slot_size,
        Layout::Hashed { slot_bits, .. } => (1 + slot_size) << slot_bits,
    }
}

impl<const LEN: usize> NumberTable<LEN> {
    pub const fn new<const N: usize>(values: &[i128; N]) -> Self {
        let mut layout = layout_of(values);
        let mut bytes = [u8::MAX; LEN];
        match layout {
            Layout::Dense | Layout::Listed => {}
            Layout::Direct { first, .. } => {
                let wide = is_wide(values);
                let mut index = N;
                while index > 0 {
                    index -= 1;
                    write_slot(&mut bytes, wide, (values[index] - first) as usize, index);
                }
            }
            Layout::Hashed {
                slot_bits,
                mut seed,
            } => {
                let mut tries = 0;
                layout = loop {
                    seed = next_seed(seed);
                    tries = tries + 1;
                    bytes = [u8::MAX; LEN];
                    if place(
                        values,
                        Placement {
                            seed,
                            slot_bits,
                            displacements: &[],
                        },
                        &mut bytes,
                    ) {
                        break Layout::Hashed { slot_bits, seed };
                    } else if tries == SEEDS {
                        break Layout::Listed;
                    }
                };
            }
        }
        Self { layout, bytes }
    }

    pub const fn lookup(&'static self, values: &'static [i128]) -> NumberLookup {
        let wide = is_wide(values);
        match self.layout {
            Layout::Dense => NumberLookup::Dense {
                first: values[0] as u64,
                len: values.len(),
            },
            Layout::Direct { first, .. } => NumberLookup::Direct {
                first: first as u64,
                wide,
                slots: &self.bytes,
            },
            Layout::Hashed { slot_bits, seed } => {
                let (displacements, slots) = self.bytes.split_at(1 << slot_bits);
                NumberLookup::Hashed {
                    placement: Placement {
                        seed,
                        slot_bits,
                        displacements,
                    },
                    wide,
                    slots,
                }
            }

            Layout::Listed => NumberLookup::Listed(values),
        }
    }
}

/// Gives each bucket the first displacement that finds its values free slots, unless the seed is bad.
const fn place<const N: usize, const LEN: usize>(
    values: &[i128; N],
    placement: Placement<'_>,
    bytes: &mut [u8; LEN],
) -> bool {
    // Each bucket is a list of indices, which `N` ends.
    let mut heads = [N; LEN];
    let mut next = [N; N];
    let mut buckets = [0; N];
    let mut homes = [0; N];
    let mut index = N;
    while index > 0 {
        index -= 1;
        let hash = folded_product(values[index] as u64, placement.seed);
        let bucket = placement.bucket(hash);
        buckets[index] = bucket;
        homes[index] = placement.displace(hash, 0);
        next[index] = heads[bucket];
        heads[bucket] = index;
    }
    let slots = 1 << placement.slot_bits;
    let wide = is_wide(values);
    let mut holders = [N; LEN];
    let (displacements, slot_bytes) = bytes.split_at_mut(slots);
    let mut head = 0;
    while head < N {
        if heads[buckets[head]] == head {
            let mut index = head;
            let mut displacement = 0;
            while index < N {
                if holders[homes[index] ^ displacement] == N {
                    index = next[index];
                } else if displacement + 1 < slots {
                    index = head;
                    displacement = displacement + 1;
                } else {
                    return false;
                }
            }
            write_slot(displacements, true, buckets[head], displacement);
            index = head;
            while index < N {
                let slot = homes[index] ^ displacement;
                if holders[slot] == N {
                    holders[slot] = index;
                    write_slot(slot_bytes, wide, slot, index);
                } else if values[holders[slot]] != values[index] {
                    return false;
                }
                index = next[index];
            }
        }
        head += 1;
    }
    true
}

const fn write_slot(slots: &mut [u8], wide: bool, slot: usize, index: usize) {
    if wide {
        slots[2 * slot] = index as u8;
        slots[2 * slot + 1] = (index >> 8) as u8;
    } else {
        slots[slot] = index as u8;
    }
}
