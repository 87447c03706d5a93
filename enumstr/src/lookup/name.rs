//! The perfect hash from text to index. `enumstr-derive/src/index/names.rs` writes its tables.

use super::{NOT_FOUND, bytes_at};
use crate::shared::hash::{Placement, Reader, Words, chunks_between_ends};

const SLOT_SIZE: usize = 24;
const CHUNK_SIZE: usize = 16;

#[derive(Debug)]
pub struct NameIndex {
    pub reader: Reader,
    pub placement: Placement<'static>,
    /// For each slot, little-endian: the name's ends (two `u64`), its length (`u16`, 0 in an empty
    /// slot), its variant's index (`u16`), and the offset of its chunks (`u32`).
    pub slots: &'static [u8],
    pub chunks: &'static [u8],
}

impl NameIndex {
    /// The index of the variant that `text` spells, or an index past every variant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find(&self, text: &[u8]) -> usize {
        let reader = &self.reader;
        let len = text.len();
        if len < reader.min_len || len > reader.max_len {
            return NOT_FOUND;
        }

        let slot = SLOT_SIZE * self.placement.slot(reader.hash(text, self.placement.seed));
        let name_len = u16::from_le_bytes(bytes_at(self.slots, slot + 16)) as usize;
        let index = u16::from_le_bytes(bytes_at(self.slots, slot + 18)) as usize;

        let mut mismatch = difference(reader.ends(text), self.slots, slot);
        mismatch |= (len ^ name_len) as u64;
        if reader.max_len > CHUNK_SIZE {
            let offset = u32::from_le_bytes(bytes_at(self.slots, slot + 20)) as usize;
            mismatch = compare_chunks(reader, text, self.chunks.split_at(offset).1, mismatch);
        }
        if mismatch == 0 { index } else { NOT_FOUND }
    }
}

/// Adds the difference between the chunks of `text` and those at the start of `chunks`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn compare_chunks(reader: &Reader, text: &[u8], chunks: &[u8], mut mismatch: u64) -> u64 {
    let fixed = chunks.split_at(CHUNK_SIZE * reader.fixed_chunks).0;
    let mut chunk = 0;
    while chunk < reader.fixed_chunks {
        mismatch |= difference(reader.chunk(text, chunk), fixed, CHUNK_SIZE * chunk);
        chunk += 1;
    }
    // With no mismatch the lengths are equal, so the table has these chunks too.
    while chunk < chunks_between_ends(text.len()) && mismatch == 0 {
        mismatch = difference(reader.chunk(text, chunk), chunks, CHUNK_SIZE * chunk);
        chunk += 1;
    }
    mismatch
}

/// Zero if the table has these words at `offset`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn difference(words: Words, table: &[u8], offset: usize) -> u64 {
    (words[0] ^ u64::from_le_bytes(bytes_at(table, offset)))
        | (words[1] ^ u64::from_le_bytes(bytes_at(table, offset + 8)))
}
