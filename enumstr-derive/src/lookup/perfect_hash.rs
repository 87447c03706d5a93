//! The search for a perfect hash. It is seeded and bounded, so every build finds the same one.

use crate::shared::hash::{Placement, next_seed};
use crate::sorting::ascending;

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

/// Places the keys `0..len`, given the hash of a key with a seed.
pub fn search(len: usize, hash: impl Fn(usize, u64) -> u64) -> Option<PerfectHash> {
    let seeds = || std::iter::successors(Some(next_seed(0)), |&seed| Some(next_seed(seed)));
    let sizes = |slots: usize| {
        let bits = slots.max(4).next_power_of_two().ilog2();
        bits..=bits + 1
    };

    if len <= FEW_KEYS {
        // With n * n / 10 slots, about one seed in 150 has no collision.
        let perfect = sizes((len * len / 10).max(len + len / 2)).find_map(|slot_bits| {
            let mut seeds = seeds().take(SEEDS_FOR_FEW_KEYS);
            seeds.find_map(|seed| {
                place_directly(seed, slot_bits, (0..len).map(|key| hash(key, seed)))
            })
        });
        if perfect.is_some() {
            return perfect;
        }
    }
    sizes(len + len / 16).find_map(|slot_bits| {
        seeds().take(SEEDS_WITH_DISPLACEMENTS).find_map(|seed| {
            let hashes: Vec<_> = (0..len).map(|key| hash(key, seed)).collect();
            place_by_buckets(seed, slot_bits, &hashes)
        })
    })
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

fn place_directly(
    seed: u64,
    slot_bits: u32,
    hashes: impl Iterator<Item = u64>,
) -> Option<PerfectHash> {
    let mut perfect = PerfectHash::vacant(seed, slot_bits);
    let placement = perfect.without_displacements();
    for (key, hash) in hashes.enumerate() {
        if perfect.slots[placement.slot(hash)].replace(key).is_some() {
            return None;
        }
    }
    Some(perfect)
}

/// Gives each bucket the first displacement that finds its keys free slots, fullest bucket first.
fn place_by_buckets(seed: u64, slot_bits: u32, hashes: &[u64]) -> Option<PerfectHash> {
    let mut perfect = PerfectHash::vacant(seed, slot_bits);
    let placement = perfect.without_displacements();
    let mut buckets = vec![Vec::new(); perfect.slots.len() / 2];
    for (key, &hash) in hashes.iter().enumerate() {
        // No displacement can part two keys that share a bucket and a slot.
        let bucket: &mut Vec<usize> = &mut buckets[placement.bucket(hash)];
        let slot = placement.displace(hash, 0);
        if bucket
            .iter()
            .any(|&other| placement.displace(hashes[other], 0) == slot)
        {
            return None;
        }
        bucket.push(key);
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
        let is_free = |&displacement: &u16| {
            keys.iter()
                .all(|&key| perfect.slots[slot(key, displacement)].is_none())
        };
        let displacement = (0..=last).find(is_free)?;
        for &key in keys {
            perfect.slots[slot(key, displacement)] = Some(key);
        }
        perfect.displacements[2 * bucket..][..2].copy_from_slice(&displacement.to_le_bytes());
    }
    Some(perfect)
}
