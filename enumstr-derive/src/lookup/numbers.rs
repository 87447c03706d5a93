//! The tables of `enumstr`'s `NumberLookup`.

use std::collections::HashSet;

use super::perfect_hash::{PerfectHash, search};
use crate::model::{MAX_NAMES, Numbers, Value};
use crate::shared::hash::folded_product;

/// A direct table beats a hash, but may cost this many slots in all, and for each variant.
const MAX_DIRECT_SLOTS: i128 = 8192;
const MAX_DIRECT_SLOTS_PER_VARIANT: i128 = 64;

pub enum NumberLookup {
    Dense { first: u64, len: usize },
    Direct { first: u64, slots: Slots },
    Hashed { perfect: PerfectHash, slots: Slots },
}

pub struct Slots {
    pub wide: bool,
    pub bytes: Vec<u8>,
}

impl NumberLookup {
    /// `None` unless the values are distinct literals of up to 64 bits.
    pub fn of(numbers: &Numbers) -> Option<Self> {
        if numbers.repr.max_bits() > 64 {
            return None;
        }
        let values: Vec<_> = numbers
            .values
            .iter()
            .map(Value::known)
            .collect::<Option<_>>()?;
        let (min, max) = (*values.iter().min()?, *values.iter().max()?);
        let (first, len) = (min as u64, values.len());

        if values
            .iter()
            .zip(min..)
            .all(|(&value, expected)| value == expected)
        {
            return Some(Self::Dense { first, len });
        }
        if len > MAX_NAMES || values.iter().collect::<HashSet<_>>().len() < len {
            return None;
        }
        let count = len as i128;
        let affordable = (count * MAX_DIRECT_SLOTS_PER_VARIANT)
            .min(MAX_DIRECT_SLOTS)
            .max(2 * count);
        if max - min < affordable {
            let mut indices = vec![None; (max - min + 1) as usize];
            for (index, value) in values.iter().enumerate() {
                indices[(value - min) as usize] = Some(index);
            }
            let slots = Slots::new(&indices, len);
            return Some(Self::Direct { first, slots });
        }
        let perfect = search(len, |index, seed| {
            folded_product(values[index] as u64, seed)
        })?;
        let slots = Slots::new(&perfect.slots, len);
        Some(Self::Hashed { perfect, slots })
    }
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
