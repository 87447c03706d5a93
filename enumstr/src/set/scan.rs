//! Where the pieces of a set's text start and end.

use crate::shared::hash::word_at;

/// The bytes of text that one `u64` has a bit for.
const BLOCK: usize = u64::BITS as usize;

/// The places where some punctuation stands in a text. Not an `Iterator`, so that `const` code can use it.
///
/// It searches a whole block at once, so that finding one place need not wait for the one before.
pub(super) struct Search<'a> {
    text: &'a [u8],
    punctuation: &'a [u8],
    block_end: usize,
    /// A bit for each unvisited place in the block that has the first byte of the punctuation.
    candidates: u64,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) const fn new(text: &'a [u8], punctuation: &'a [u8]) -> Self {
        Self {
            text,
            punctuation,
            block_end: 0,
            candidates: 0,
        }
    }

    /// The next place from `start` on, or the end of the text. `start` is past every earlier place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn next_from(&mut self, start: usize) -> usize {
        let (text, punctuation) = (self.text, self.punctuation);
        loop {
            while self.candidates == 0 {
                if self.block_end >= text.len() {
                    return text.len();
                }
                let block = word_start(text, self.block_end);
                self.candidates = places_in_block(text, block, punctuation[0]);
                self.block_end = block + BLOCK;
            }
            let at = self.block_end - BLOCK + self.candidates.trailing_zeros() as usize;
            self.candidates &= self.candidates - 1;
            let mut matched = 1;
            while matched < punctuation.len()
                && at + matched < text.len()
                && text[at + matched] == punctuation[matched]
            {
                matched += 1;
            }
            if matched == punctuation.len() && at >= start {
                return at;
            }
        }
    }
}

/// A bit for each place in the block at `start` that has `byte`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn places_in_block(text: &[u8], start: usize, byte: u8) -> u64 {
    let mut places = 0;
    let mut offset = 0;
    if text.len() < 8 {
        while offset < text.len() {
            places |= ((text[offset] == byte) as u64) << offset;
            offset += 1;
        }
        return places;
    }
    while offset < BLOCK && start + offset < text.len() {
        let at = word_start(text, start + offset);
        places |= places_in_word(word_at(text, at, 8), byte) << (at - start);
        offset += 8;
    }
    places
}

/// Moves `at` back if fewer than eight bytes follow it.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn word_start(text: &[u8], at: usize) -> usize {
    let last = text.len().saturating_sub(8);
    if at < last { at } else { last }
}

/// A bit for each of the eight bytes of `word` that is `byte`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn places_in_word(word: u64, byte: u8) -> u64 {
    const EACH: u64 = u64::MAX / 0xff;
    /// Multiplying by this moves the top bit of each byte into the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let differences = word ^ (byte as u64 * EACH);
    let differs = ((differences & (0x7f * EACH)) + 0x7f * EACH) | differences;
    (!differs & (0x80 * EACH)).wrapping_mul(GATHER) >> 56
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn trim(mut text: &[u8]) -> &[u8] {
    while matches!(text, [first, ..] if is_space(*first)) {
        text = text.split_at(1).1;
    }
    while matches!(text, [.., last] if is_space(*last)) {
        text = text.split_at(text.len() - 1).0;
    }
    text
}

#[inline]
pub(super) const fn end_of_word(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && !is_space(text[at]) {
        at += 1;
    }
    at
}

#[inline]
pub(super) const fn end_of_space(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && is_space(text[at]) {
        at += 1;
    }
    at
}

/// Unlike `is_ascii_whitespace`, this takes VT too. A letter fails the first test.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::{BLOCK, Search};

    #[test]
    fn a_search_agrees_with_str_at_every_edge_of_a_word_and_a_block() {
        // The fillers differ from `|` by its lowest and by its highest bit.
        for (punctuation, filler) in [("|", b'}'), ("|", 0xfc), ("||", b'}'), ("|>", b'>')] {
            for len in 0..2 * BLOCK + 10 {
                for (first, bars) in (0..len).flat_map(|at| [(at, 1), (at, 3), (at, len)]) {
                    let mut text = std::vec![filler; len];
                    text[first..len.min(first + bars)].fill(b'|');
                    let ascii = std::string::String::from_iter(
                        text.iter().map(|&byte| char::from(byte.min(b'~'))),
                    );
                    let expected =
                        Vec::from_iter(ascii.match_indices(punctuation).map(|hit| hit.0));

                    let mut search = Search::new(&text, punctuation.as_bytes());
                    let mut start = 0;
                    for at in expected.into_iter().chain([len]) {
                        assert_eq!(search.next_from(start), at, "{punctuation} in {ascii}");
                        start = at + punctuation.len();
                    }
                }
            }
        }
    }
}
