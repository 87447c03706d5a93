//! The tables of `enumstr`'s `ValueIndex`.

use std::collections::HashSet;

use super::placement::{Found, search};
use crate::check::MAX_NAMES;
use crate::model::{Model, Role};
use crate::shared::hash::folded_product;

/// A direct table beats a hash, but may cost this many slots in all, and for each variant.
const MAX_DIRECT_SLOTS: i128 = 8192;
const MAX_DIRECT_SLOTS_PER_VARIANT: i128 = 64;

pub enum ValueIndex {
    Dense { first: u64, len: usize },
    Direct { first: u64, slots: Slots },
    Hashed { found: Found, slots: Slots },
}

pub struct Slots {
    pub wide: bool,
    pub bytes: Vec<u8>,
}

impl ValueIndex {
    /// `None` unless the values are distinct literals of up to 64 bits.
    pub fn of(model: &Model) -> Option<Self> {
        if !model.shape.has_numbers() || model.repr.integer().bits > 64 {
            return None;
        }
        let numbered = model
            .indexed()
            .into_iter()
            .filter(|variant| variant.role != Role::CatchAll);
        let values: Vec<_> = numbered
            .map(|variant| model.value_of(variant))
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
        let found = search(len, |index, seed| {
            folded_product(values[index] as u64, seed)
        })?;
        let slots = Slots::new(&found.slots, len);
        Some(Self::Hashed { found, slots })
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
