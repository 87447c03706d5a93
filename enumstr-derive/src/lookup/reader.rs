//! Chooses the words that an enum's names are read in, and the fewest parts of them to hash.

use crate::collections::ascending;
use crate::shared::hash::{LATER_WORDS, LENGTH, MAX_FIXED_WORDS, Reader};

/// No two of `texts` are equal, and none is empty.
///
/// A name that is shorter than one word, or longer than the fixed words, takes a branch. So the words
/// are sized for all but the shortest and the longest eighth of the names.
pub fn reader_for(texts: &[&[u8]], ignore_case: bool) -> Reader {
    let by_length = ascending(texts.len(), &|left, right| {
        texts[left].len().cmp(&texts[right].len())
    });
    let length = |rank: usize| by_length.get(rank).map(|&at| texts[at].len());
    let (rare, last) = (texts.len() / 8, texts.len().saturating_sub(1));
    let short = length(rare).unwrap_or(1);
    let long = length(last - rare).unwrap_or(1);
    let covering = long.div_ceil(MAX_FIXED_WORDS).next_power_of_two();
    let width = covering.max(1 << short.ilog2()).min(8);
    let mut reader = Reader {
        min_len: length(0).unwrap_or(1),
        max_len: length(last).unwrap_or(0),
        width,
        fixed_words: long.div_ceil(width).min(MAX_FIXED_WORDS),
        hashed: 0,
        ignore_case,
    };
    reader.hashed = parts_that_tell_apart(texts, &reader);
    reader
}

/// The fixed words of a text, and then its length.
type Parts = [u64; MAX_FIXED_WORDS + 1];

/// The texts that the parts so far do not tell apart, by their positions.
#[derive(Default)]
struct Alike {
    groups: Vec<Vec<usize>>,
    /// The texts that are not the first of their group.
    confusions: usize,
}

/// Chooses the parts to hash. Each round adds the part that tells the most texts apart.
fn parts_that_tell_apart(texts: &[&[u8]], reader: &Reader) -> u32 {
    let mut parts = Vec::new();
    for text in texts {
        let mut own = [text.len() as u64; MAX_FIXED_WORDS + 1];
        own[..MAX_FIXED_WORDS].copy_from_slice(&reader.fixed(text));
        parts.push(own);
    }
    let mut alike = Alike::default();
    alike.add((0..texts.len()).collect());
    let mut hashed = 0;
    while alike.confusions > 0 {
        let mut best_part = LENGTH.ilog2() as usize;
        let mut best = alike.split_by(&parts, best_part);
        for part in 0..reader.fixed_words {
            let split = alike.split_by(&parts, part);
            if split.confusions < best.confusions {
                (best_part, best) = (part, split);
            }
        }
        if best.confusions == alike.confusions {
            // Hash the length too. A hash that starts at 0 would not change on words of zeros.
            return hashed | LENGTH | LATER_WORDS;
        }
        alike = best;
        hashed |= 1 << best_part;
    }
    hashed
}

impl Alike {
    /// A text that is alone needs no group.
    fn add(&mut self, group: Vec<usize>) {
        if group.len() > 1 {
            self.confusions += group.len() - 1;
            self.groups.push(group);
        }
    }

    fn split_by(&self, parts: &[Parts], part: usize) -> Self {
        let mut split = Self::default();
        for group in &self.groups {
            let key = |member: usize| parts[group[member]][part];
            let order = ascending(group.len(), &|left, right| key(left).cmp(&key(right)));
            let mut run = Vec::new();
            for (rank, &member) in order.iter().enumerate() {
                if rank > 0 && key(order[rank - 1]) != key(member) {
                    split.add(std::mem::take(&mut run));
                }
                run.push(group[member]);
            }
            split.add(run);
        }
        split
    }
}
