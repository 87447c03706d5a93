//! Chooses the words that an enum's names are read in, and the fewest parts of them to hash.

use crate::shared::hash::{LATER_WORDS, LENGTH, MAX_FIXED_WORDS, Reader};

/// No two of `texts` are equal, and none is empty.
///
/// A name that is shorter than one word, or longer than the fixed words, takes a branch. So the words
/// are sized for all but the shortest and the longest eighth of the names.
pub fn reader_for(texts: &[&[u8]], ignore_case: bool) -> Reader {
    let mut lengths: Vec<_> = texts.iter().map(|text| text.len()).collect();
    lengths.sort_unstable();
    let rare = lengths.len() / 8;
    let short = lengths.get(rare).map_or(1, |&len| len);
    let long = lengths.iter().nth_back(rare).map_or(1, |&len| len);
    let covering = long.div_ceil(MAX_FIXED_WORDS).next_power_of_two();
    let width = covering.max(1 << short.ilog2()).min(8);
    let mut reader = Reader {
        min_len: lengths.first().map_or(1, |&len| len),
        max_len: lengths.last().map_or(0, |&len| len),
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

/// Chooses the parts to hash. Each round adds the part that tells the most texts apart.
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

    let mut alike = vec![texts.iter().collect::<Vec<_>>()];
    let mut hashed = 0;
    while confusions(&alike) > 0 {
        let candidates = [LENGTH.ilog2() as usize]
            .into_iter()
            .chain(0..reader.fixed_words);
        let splits = candidates.map(|part| (part, still_alike(&alike, part)));
        match splits.min_by_key(|(_, groups)| confusions(groups)) {
            Some((part, groups)) if confusions(&groups) < confusions(&alike) => {
                alike = groups;
                hashed |= 1 << part;
            }
            // Hash the length too. A hash that starts at 0 would not change on words of zeros.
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
