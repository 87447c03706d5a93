//! How a name or a number becomes a slot of a perfect hash table.
//!
//! The fields of these types are constants in generated code. Once inlined, every test of a field
//! folds away and every loop over the fixed words unrolls, so that a usual length causes no branch.

pub const MAX_FIXED_WORDS: usize = 8;

/// The bit of [`Reader::hashed`] for the length. The bits below it are for the fixed words.
pub const LENGTH: u32 = 1 << MAX_FIXED_WORDS;
/// The bit for all words after the fixed ones.
pub const LATER_WORDS: u32 = LENGTH << 1;

/// How the names of one enum are read as words.
///
/// Word 0 is the last `width` bytes. Word n is the nth chunk from the start, or the last `width`
/// bytes if that chunk would overrun. So the length and enough words determine the whole text.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub min_len: usize,
    pub max_len: usize,
    /// The bytes in a word: 1, 2, 4 or 8. A shorter text takes a branch.
    pub width: usize,
    /// Words that are read whatever the length. A longer text takes a loop for the rest.
    pub fixed_words: usize,
    /// Which parts of a text are hashed: a bit for each fixed word, [`LENGTH`] and [`LATER_WORDS`].
    pub hashed: u32,
    pub ignore_case: bool,
}

impl Reader {
    /// `text` is not empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn fixed(&self, text: &[u8]) -> [u64; MAX_FIXED_WORDS] {
        if self.min_len < self.width && text.len() < self.width {
            return [self.short(text); MAX_FIXED_WORDS];
        }
        let mut words = [0; MAX_FIXED_WORDS];
        let mut index = 0;
        while index < self.fixed_words {
            words[index] = self.word(text, index);
            index += 1;
        }
        words
    }

    /// `text` is at least one word long.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn word(&self, text: &[u8], index: usize) -> u64 {
        let end = match index * self.width {
            end if index > 0 && end < text.len() => end,
            _ => text.len(),
        };
        self.fold_case(last_word(text.split_at(end).0, self.width))
    }

    /// Whether a text of this length needs this word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn has_word(&self, len: usize, index: usize) -> bool {
        index * self.width < len
    }

    /// `fixed` are the fixed words of `text`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn hash(&self, text: &[u8], fixed: &[u64; MAX_FIXED_WORDS], seed: u64) -> u64 {
        let mut hash = 0;
        let mut index = 0;
        if self.hashed & LENGTH != 0 {
            hash = seed.wrapping_mul(text.len() as u64);
        }
        while index < self.fixed_words {
            if self.hashed & 1 << index != 0 {
                hash = folded_product(hash ^ fixed[index], seed);
            }
            index += 1;
        }
        while self.hashed & LATER_WORDS != 0 && self.has_word(text.len(), index) {
            hash = folded_product(hash ^ self.word(text, index), seed);
            index += 1;
        }
        hash
    }

    /// All the bytes of a text that is shorter than a word, some of them twice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn short(&self, text: &[u8]) -> u64 {
        let len = text.len();
        self.fold_case(match (text.first_chunk(), self.width) {
            (Some(head), _) => u32::from_le_bytes(*head) as u64 | last_word(text, 4) << 32,
            (None, 2) => text[0] as u64,
            (None, _) => u32::from_le_bytes([text[0], text[len / 2], text[len - 1], 0]) as u64,
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn fold_case(&self, word: u64) -> u64 {
        if self.ignore_case {
            lowercase(word)
        } else {
            word
        }
    }
}

/// Whether `count` numbers are close enough together for a table with a slot for each number in their span.
pub const fn affords_direct_table(count: usize, span: u128) -> bool {
    const MAX_SLOTS: u128 = 8192;
    const MAX_SLOTS_PER_NUMBER: u128 = 64;
    let count = count as u128;
    span <= 2 * count || (span <= MAX_SLOTS && span <= MAX_SLOTS_PER_NUMBER * count)
}

/// The seed to try after this one. A search starts with `next_seed(0)`.
pub const fn next_seed(seed: u64) -> u64 {
    folded_product(seed ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15) | 1
}

/// A perfect hash: where each of the hashes made with `seed` has its slot.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'a> {
    pub seed: u64,
    /// There are `1 << slot_bits` slots.
    pub slot_bits: u32,
    /// One `u16` for each bucket of hashes, which moves them to free slots. Small tables need none.
    pub displacements: &'a [u8],
}

impl Placement<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn slot(&self, hash: u64) -> usize {
        if self.displacements.is_empty() {
            return (hash >> (64 - self.slot_bits)) as usize;
        }
        let displacement = word_at(self.displacements, 2 * self.bucket(hash), 2);
        self.displace(hash, displacement as u16)
    }

    /// There are half as many buckets as slots.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn bucket(&self, hash: u64) -> usize {
        (hash >> (65 - self.slot_bits)) as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn displace(&self, hash: u64, displacement: u16) -> usize {
        (hash as usize ^ displacement as usize) & ((1 << self.slot_bits) - 1)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn folded_product(left: u64, right: u64) -> u64 {
    let product = left as u128 * right as u128;
    product as u64 ^ (product >> 64) as u64
}

/// The little-endian number in the `width` bytes of a table from `offset` on.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn word_at(table: &[u8], offset: usize, width: usize) -> u64 {
    last_word(table.split_at(offset + width).0, width)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn last_word(bytes: &[u8], width: usize) -> u64 {
    match width {
        1 => u8::from_le_bytes(last(bytes)) as u64,
        2 => u16::from_le_bytes(last(bytes)) as u64,
        4 => u32::from_le_bytes(last(bytes)) as u64,
        _ => u64::from_le_bytes(last(bytes)),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn last<const N: usize>(bytes: &[u8]) -> [u8; N] {
    match bytes.last_chunk() {
        Some(last) => *last,
        None => unreachable!(),
    }
}

/// Lowers the ASCII letters among eight bytes.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn lowercase(word: u64) -> u64 {
    const EACH: u64 = u64::MAX / 0xff;
    let ascii = word & (0x7f * EACH);
    let from_a = ascii + (0x80 - b'A' as u64) * EACH;
    let past_z = ascii + (0x7f - b'Z' as u64) * EACH;
    word | (from_a & !past_z & !word & (0x80 * EACH)) >> 2
}
