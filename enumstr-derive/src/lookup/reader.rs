//! Chooses the cheapest way to read an enum's names, and the fewest parts of them to hash.

use crate::shared::hash::{LATER_WORDS, LENGTH, MAX_FIXED_WORDS, Reader};

/// Costs, in instructions.
const FIXED_WORD: usize = 5;
const LATER_WORD: usize = 10;
const MISPREDICTED_BRANCH: usize = 80;
/// A larger table misses the cache more often.
const BYTES_PER_INSTRUCTION: usize = 2048;

/// No two of `texts` are equal, and none is empty.
pub fn reader_for(texts: &[&[u8]], ignore_case: bool) -> Reader {
    let lengths = || texts.iter().map(|text| text.len());
    let mut reader = Reader {
        min_len: lengths().min().unwrap_or(1),
        max_len: lengths().max().unwrap_or(0),
        width: 1,
        fixed_words: 1,
        hashed: 0,
        ignore_case,
    };
    let mut least = usize::MAX;
    for width in [8, 4, 2, 1] {
        for fixed_words in 1..=MAX_FIXED_WORDS.min(reader.max_len.div_ceil(width)) {
            let size = fixed_words * width * texts.len() / BYTES_PER_INSTRUCTION;
            let total = lengths()
                .map(|len| cost(len, width, fixed_words) + size)
                .sum();
            if total < least {
                (least, reader.width, reader.fixed_words) = (total, width, fixed_words);
            }
        }
    }
    reader.hashed = parts_that_tell_apart(texts, &reader);
    reader
}

fn cost(len: usize, width: usize, fixed_words: usize) -> usize {
    let later_words = len.div_ceil(width).saturating_sub(fixed_words);
    let branches = usize::from(len < width || later_words > 0);
    fixed_words * FIXED_WORD + later_words * LATER_WORD + branches * MISPREDICTED_BRANCH
}

/// The fixed words of a text, and then its length.
type Parts = [u64; MAX_FIXED_WORDS + 1];

/// Takes the part that tells the most texts apart, again and again.
fn parts_that_tell_apart(texts: &[&[u8]], reader: &Reader) -> u32 {
    let parts_of = |text: &&[u8]| {
        let mut parts = [text.len() as u64; MAX_FIXED_WORDS + 1];
        parts[..MAX_FIXED_WORDS].copy_from_slice(&reader.fixed(text));
        parts
    };
    let texts: Vec<Parts> = texts.iter().map(parts_of).collect();
    let confusions = |groups: &[Vec<_>]| {
        groups
            .iter()
            .map(Vec::len)
            .sum::<usize>()
            .saturating_sub(groups.len())
    };

    let (mut alike, mut hashed) = (vec![Vec::from_iter(&texts)], 0);
    while confusions(&alike) > 0 {
        let candidates = [LENGTH.ilog2() as usize]
            .into_iter()
            .chain(0..reader.fixed_words);
        let splits = candidates.map(|part| (part, still_alike(&alike, part)));
        match splits.min_by_key(|(_, groups)| confusions(groups)) {
            Some((part, groups)) if confusions(&groups) < confusions(&alike) => {
                (alike, hashed) = (groups, hashed | 1 << part);
            }
            // The length keeps the hash from 0, where words of zeros would leave no trace.
            _ => return hashed | LENGTH | LATER_WORDS,
        }
    }
    hashed
}

/// Splits each group by one more part, and drops the texts that are then alone.
fn still_alike<'a>(groups: &[Vec<&'a Parts>], part: usize) -> Vec<Vec<&'a Parts>> {
    let mut alike = Vec::new();
    for mut group in groups.iter().cloned() {
        group.sort_unstable_by_key(|text| text[part]);
        let runs = group.chunk_by(|left, right| left[part] == right[part]);
        alike.extend(runs.filter(|run| run.len() > 1).map(<[_]>::to_vec));
    }
    alike
}
