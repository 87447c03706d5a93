//! The tables of `enumstr`'s `NumberLookup`.

use super::perfect_hash::{PerfectHash, search};
use crate::collections::ascending;
use crate::model::{MAX_NAMES, Numbering, Repr};
use crate::shared::hash::{affords_direct_table, folded_product};

/// rustc stops a constant that takes too many steps.
const MAX_DEFERRED_VALUES: usize = 4096;

const MAX_PRINTING_SIZE: usize = 4096;

pub enum NumberLookup {
    Dense {
        first: u64,
        len: usize,
    },
    Direct {
        first: u64,
        slots: Slots,
    },
    Hashed {
        perfect: PerfectHash,
        slots: Slots,
    },
    /// rustc lays it out, as only rustc knows the values.
    Deferred,
}

pub struct Slots {
    pub wide: bool,
    pub bytes: Vec<u8>,
}

impl NumberLookup {
    /// `None` for an integer of 128 bits, and for too many values unless they are distinct literals.
    pub fn of(numbers: &Numbering) -> Option<Self> {
        let can_defer = (1..=MAX_DEFERRED_VALUES).contains(&numbers.values.len());
        match numbers.repr {
            Repr::Alias(_) => can_defer.then_some(Self::Deferred),
            _ if numbers.repr.max_bits() > 64 => None,
            _ => Self::of_literals(numbers).or(can_defer.then_some(Self::Deferred)),
        }
    }

    fn of_literals(numbers: &Numbering) -> Option<Self> {
        let values = known_values(numbers)?;
        let order = ascending(values.len(), &|left, right| {
            values[left].cmp(&values[right])
        });
        let (min, max) = (values[*order.first()?], values[*order.last()?]);
        let first = min as u64;
        let len = values.len();

        if numbers.is_dense() {
            return Some(Self::Dense { first, len });
        }
        if len > MAX_NAMES || (1..len).any(|at| values[order[at - 1]] == values[order[at]]) {
            return None;
        }
        if affords_direct_table(len, max.abs_diff(min) + 1) {
            let mut indices = vec![None; (max - min + 1) as usize];
            for (index, value) in values.iter().enumerate() {
                indices[(value - min) as usize] = Some(index);
            }
            let slots = Slots::new(&indices, len);
            return Some(Self::Direct { first, slots });
        }
        Self::hashed(&values)
    }

    /// A smaller lookup for the way from a variant to its index, so that a program that only prints
    /// does not carry a large direct table.
    pub fn for_printing(&self, numbers: &Numbering) -> Option<Self> {
        let is_large = matches!(self, Self::Direct { slots, .. } if slots.bytes.len() > MAX_PRINTING_SIZE.max(8 * numbers.values.len()));
        is_large.then(|| Self::hashed(&known_values(numbers)?))?
    }

    fn hashed(values: &[i128]) -> Option<Self> {
        let len = values.len();
        let perfect = search(len, &|index, seed| {
            folded_product(values[index] as u64, seed)
        })?;
        let slots = Slots::new(&perfect.slots, len);
        Some(Self::Hashed { perfect, slots })
    }
}

/// `None` if only rustc knows one of them.
fn known_values(numbers: &Numbering) -> Option<Vec<i128>> {
    let mut values = Vec::new();
    for value in numbers.values.iter() {
        values.push(value.known()?);
    }
    Some(values)
}

impl Slots {
    fn new(indices: &[Option<usize>], variants: usize) -> Self {
        let wide = variants > usize::from(u8::MAX);
        let size = 1 + usize::from(wide);
        let mut bytes = vec![u8::MAX; size * indices.len()];
        for (slot, index) in indices.iter().enumerate() {
            if let Some(index) = index {
                bytes[size * slot..][..size].copy_from_slice(&index.to_le_bytes()[..size]);
            }
        }
        Self { wide, bytes }
    }
}
