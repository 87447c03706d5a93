//! The perfect hash from text to index. `enumstr-derive/src/lookup/names.rs` writes its tables.

use super::{IS_FIRMWARE, NOT_FOUND};
use crate::shared::hash::{LATER_WORDS, Placement, Reader, word_at};

#[derive(Debug)]
pub struct NameLookup<'a> {
    pub reader: Reader,
    pub placement: Placement<'a>,
    /// For each slot, little-endian: the name's length (`u16`, 0 in an empty slot), its variant's
    /// index (`u16`), its fixed words and, if any name has later words, their offset (`u32`).
    pub slots: &'a [u8],
    pub later_words: &'a [u8],
    /// The index of the variant that the empty text spells. No slot can hold that text.
    pub empty: Option<usize>,
    /// The names, if they are few and the only spellings. Else empty.
    pub few_names: &'a [&'a str],
}

impl NameLookup<'_> {
    /// The index of the variant that `text` spells, or an index past every variant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find(&self, text: &[u8]) -> usize {
        if IS_FIRMWARE && !self.few_names.is_empty() {
            return self.search(text);
        }
        let reader = &self.reader;
        let slots = self.slots;
        let len = text.len();
        if let (0, Some(index)) = (len, self.empty) {
            return index;
        }
        // A long text costs nothing more, unless all of it would be hashed.
        if len < reader.min_len || (reader.hashed & LATER_WORDS != 0 && len > reader.max_len) {
            return NOT_FOUND;
        }
        let fixed = reader.fixed(text);
        let hash = reader.hash(text, &fixed, self.placement.seed);
        let slot = self.placement.slot(hash) * (slots.len() >> self.placement.slot_bits);

        let mut mismatch = word_at(slots, slot, 2) ^ len as u64;
        let mut word = 0;
        let mut offset = slot + 4;
        while word < reader.fixed_words {
            mismatch |= word_at(slots, offset, reader.width) ^ fixed[word];
            word = word + 1;
            offset = offset + reader.width;
        }
        if mismatch != 0 {
            return NOT_FOUND;
        }

        // The lengths are equal, so the table has these words too.
        if !self.later_words.is_empty() && reader.has_word(len, word) {
            offset = word_at(slots, offset, 4) as usize;
            while reader.has_word(len, word) {
                if word_at(self.later_words, offset, reader.width) != reader.word(text, word) {
                    return NOT_FOUND;
                }
                word = word + 1;
                offset = offset + reader.width;
            }
        }
        word_at(slots, slot + 2, 2) as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn search(&self, text: &[u8]) -> usize {
        let mut index = 0;
        while index < self.few_names.len() {
            let name = self.few_names[index].as_bytes();
            let mut at = 0;
            while name.len() == text.len() && at < text.len() && self.is_same(name[at], text[at]) {
                at += 1;
            }
            if at == name.len() && at == text.len() {
                return index;
            }
            index += 1;
        }
        NOT_FOUND
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn is_same(&self, left: u8, right: u8) -> bool {
        if self.reader.ignore_case {
            left.eq_ignore_ascii_case(&right)
        } else {
            left == right
        }
    }
}
