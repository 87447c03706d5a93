//! How a name or a number becomes a slot of a perfect hash table.
//!
//! The fields of these types are constants in generated code. Once inlined, every test of a field
//! folds away and every loop unrolls, so that the length of the input causes no branch.

/// Sixteen bytes of a name.
pub type Words = [u64; 2];

/// How the names of one enum are read as words.
///
/// A name is its length, its two *ends* of up to eight bytes, and the 16-byte *chunks* between.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub min_len: usize,
    pub max_len: usize,
    /// Chunks that are read whatever the length. Longer names take a loop for the rest.
    pub fixed_chunks: usize,
    /// Chunks that it takes to tell the names apart.
    pub hashed_chunks: usize,
    pub ignore_case: bool,
}

impl Reader {
    /// The first and last bytes of `text`: with its length, all of a text of up to 16 bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn ends(&self, text: &[u8]) -> Words {
        let len = text.len();
        let [mut head, tail] = if self.min_len >= 8 {
            [
                u64::from_le_bytes(*ending_at(text, 8)),
                u64::from_le_bytes(*ending_at(text, len)),
            ]
        } else if self.max_len <= 8 {
            [halves_ending_at(text, 4, len), 0]
        } else {
            let inner = if len < 8 { 4 } else { len - 4 };
            [
                halves_ending_at(text, 4, 8),
                halves_ending_at(text, inner, len),
            ]
        };
        if self.min_len < 4 && len > 0 {
            let bytes = [text[0], text[len / 2], text[len - 1], 0];
            head |= u32::from_le_bytes(bytes) as u64 * (len < 4) as u64;
        }
        self.fold_case([head, tail])
    }

    /// A chunk that would pass the end of `text` is its last 16 bytes instead.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn chunk(&self, text: &[u8], index: usize) -> Words {
        let bytes = u128::from_le_bytes(*ending_at(text, 24 + 16 * index));
        self.fold_case([bytes as u64, (bytes >> 64) as u64])
    }

    /// How many chunks are read from a text of this length.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn chunk_count(&self, len: usize) -> usize {
        let needed = chunks_between_ends(len);
        if needed > self.fixed_chunks {
            needed
        } else {
            self.fixed_chunks
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn hash(&self, text: &[u8], seed: u64) -> u64 {
        let mut hash = mix(self.ends(text), seed);
        hash = hash.wrapping_add((text.len() as u64).wrapping_mul(seed));
        let (mut index, mut seed) = (0, seed);
        while index < self.hashed_chunks && index < self.chunk_count(text.len()) {
            seed = next_seed(seed);
            hash ^= mix(self.chunk(text, index), seed);
            index += 1;
        }
        hash
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn fold_case(&self, words: Words) -> Words {
        if self.ignore_case {
            [lowercase(words[0]), lowercase(words[1])]
        } else {
            words
        }
    }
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
        let at = 2 * self.bucket(hash);
        let displacement = u16::from_le_bytes([self.displacements[at], self.displacements[at + 1]]);
        self.displace(hash, displacement)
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
pub const fn hash_number(number: u64, seed: u64) -> u64 {
    folded_product(number, seed)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn chunks_between_ends(len: usize) -> usize {
    len.saturating_sub(1) / 16
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn next_seed(seed: u64) -> u64 {
    folded_product(seed ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15) | 1
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn mix(words: Words, seed: u64) -> u64 {
    folded_product(words[0] ^ seed, words[1] ^ seed.swap_bytes())
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn folded_product(left: u64, right: u64) -> u64 {
    let product = left as u128 * right as u128;
    product as u64 ^ (product >> 64) as u64
}

/// The `N` bytes before `end`, or before the end of `text` if that comes first; zeros if too few.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn ending_at<const N: usize>(text: &[u8], end: usize) -> &[u8; N] {
    let end = if end < text.len() { end } else { text.len() };
    match text.split_at(end).0.last_chunk() {
        Some(bytes) => bytes,
        None => const { &[0; N] },
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn halves_ending_at(text: &[u8], low: usize, high: usize) -> u64 {
    u32::from_le_bytes(*ending_at(text, low)) as u64
        | (u32::from_le_bytes(*ending_at(text, high)) as u64) << 32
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
