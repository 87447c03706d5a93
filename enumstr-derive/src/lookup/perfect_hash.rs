//! The search for a perfect hash. It is seeded and bounded, so every build finds the same one.

use crate::collections::ascending;
use crate::shared::hash::{Placement, next_seed};

/// Up to this many keys, trying seeds finds a table that needs no displacements.
const FEW_KEYS: usize = 40;
const SEEDS_FOR_FEW_KEYS: usize = 256;
/// Nearly every second seed works with displacements.
const SEEDS_WITH_DISPLACEMENTS: usize = 48;

pub struct PerfectHash {
    seed: u64,
    slot_bits: u32,
    displacements: Vec<u8>,
    /// The key in each slot.
    pub slots: Vec<Option<usize>>,
}

/// The hash of a key with a seed.
type Hash<'a> = &'a dyn Fn(usize, u64) -> u64;

/// Places the keys `0..len`.
pub fn search(len: usize, hash: Hash) -> Option<PerfectHash> {
    let try_seeds = |slots: usize, seeds, place: fn(PerfectHash, usize, Hash) -> _| {
        let fewest_bits = slots.max(4).next_power_of_two().ilog2();
        for slot_bits in [fewest_bits, fewest_bits + 1] {
            let mut seed = 0;
            for _ in 0..seeds {
                seed = next_seed(seed);
                if let Some(perfect) = place(PerfectHash::vacant(seed, slot_bits), len, hash) {
                    return Some(perfect);
                }
            }
        }
        None
    };
    if len <= FEW_KEYS {
        // With n * n / 10 slots, about one seed in 150 has no collision.
        let slots = (len * len / 10).max(len + len / 2);
        if let Some(perfect) = try_seeds(slots, SEEDS_FOR_FEW_KEYS, place_directly) {
            return Some(perfect);
        }
    }
    try_seeds(len + len / 16, SEEDS_WITH_DISPLACEMENTS, place_by_buckets)
}

impl PerfectHash {
    pub fn vacant(seed: u64, slot_bits: u32) -> Self {
        Self {
            seed,
            slot_bits,
            displacements: Vec::new(),
            slots: vec![None; 1 << slot_bits],
        }
    }

    pub fn placement(&self) -> Placement<'_> {
        Placement {
            seed: self.seed,
            slot_bits: self.slot_bits,
            displacements: &self.displacements,
        }
    }

    fn without_displacements(&self) -> Placement<'static> {
        Placement {
            displacements: &[],
            ..self.placement()
        }
    }
}

fn place_directly(mut perfect: PerfectHash, len: usize, hash: Hash) -> Option<PerfectHash> {
    let placement = perfect.without_displacements();
    for key in 0..len {
        let slot = placement.slot(hash(key, perfect.seed));
        if perfect.slots[slot].replace(key).is_some() {
            return None;
        }
    }
    Some(perfect)
}

/// Gives each bucket the first displacement that finds its keys free slots, fullest bucket first.
fn place_by_buckets(mut perfect: PerfectHash, len: usize, hash: Hash) -> Option<PerfectHash> {
    let placement = perfect.without_displacements();
    let mut buckets = vec![Vec::new(); perfect.slots.len() / 2];
    let mut hashes = Vec::new();
    for key in 0..len {
        let hash = hash(key, perfect.seed);
        // No displacement can part two keys that share a bucket and a slot.
        let bucket: &mut Vec<usize> = &mut buckets[placement.bucket(hash)];
        let slot = placement.displace(hash, 0);
        for &other in bucket.iter() {
            if placement.displace(hashes[other], 0) == slot {
                return None;
            }
        }
        bucket.push(key);
        hashes.push(hash);
    }

    perfect.displacements = vec![0; 2 * buckets.len()];
    let fullest_first = ascending(buckets.len(), &|left, right| {
        buckets[right].len().cmp(&buckets[left].len())
    });
    let last = u16::try_from(perfect.slots.len() - 1).unwrap_or(u16::MAX);
    for bucket in fullest_first {
        let keys = &buckets[bucket];
        if keys.is_empty() {
            break;
        }
        let slot = |key: usize, displacement| placement.displace(hashes[key], displacement);
        let mut displacement = 0;
        while keys
            .iter()
            .any(|&key| perfect.slots[slot(key, displacement)].is_some())
        {
            if displacement == last {
                return None;
            }
            displacement += 1;
        }
        for &key in keys {
            perfect.slots[slot(key, displacement)] = Some(key);
        }
        perfect.displacements[2 * bucket..][..2].copy_from_slice(&displacement.to_le_bytes());
    }
    Some(perfect)
}
