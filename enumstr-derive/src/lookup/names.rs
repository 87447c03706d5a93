//! The tables of `enumstr`'s `NameLookup`, whose fields say how they are laid out.

use super::perfect_hash::{PerfectHash, search};
use super::reader::reader_for;
use crate::collections::FirstUses;
use crate::model::{Index, Parsing};
use crate::shared::hash::Reader;

pub struct NameLookup {
    pub reader: Reader,
    pub perfect: PerfectHash,
    pub slots: Vec<u8>,
    pub later_words: Vec<u8>,
    pub empty: Option<usize>,
}

impl NameLookup {
    pub fn of(parsing: &Parsing) -> Option<Self> {
        let (mut texts, mut indices, mut empty) = (Vec::new(), Vec::new(), None);
        let mut folded = FirstUses::default();
        for (Index(index), spellings) in parsing.spellings.entries() {
            for text in spellings {
                if text.is_empty() {
                    empty = Some(index);
                // With `ignore_case`, two spellings of one variant may be one key.
                } else if !parsing.ignore_case || folded.is_new(text.to_ascii_lowercase()) {
                    texts.push(text.as_bytes());
                    indices.push(u16::try_from(index).ok()?);
                }
            }
        }
        if texts.is_empty() {
            return Some(Self {
                empty,
                ..Self::vacant()
            });
        }
        let reader = reader_for(&texts, parsing.ignore_case);
        let mut fixed = Vec::new();
        for text in &texts {
            fixed.push(reader.fixed(text));
        }
        let perfect = search(texts.len(), &|key, seed| {
            reader.hash(texts[key], &fixed[key], seed)
        })?;

        let push = |table: &mut Vec<u8>, word: u64| {
            table.extend_from_slice(&word.to_le_bytes()[..reader.width]);
        };
        let mut slots = Vec::new();
        let mut later_words = Vec::new();
        for key in &perfect.slots {
            let Some(key) = *key else {
                slots.resize(slots.len() + slot_size(&reader), 0);
                continue;
            };
            let (text, index) = (texts[key], indices[key]);
            slots.extend_from_slice(&u16::try_from(text.len()).ok()?.to_le_bytes());
            slots.extend_from_slice(&index.to_le_bytes());
            for &word in &fixed[key][..reader.fixed_words] {
                push(&mut slots, word);
            }
            if has_later_words(&reader) {
                slots.extend_from_slice(&u32::try_from(later_words.len()).ok()?.to_le_bytes());
            }
            for word in reader.fixed_words..text.len().div_ceil(reader.width) {
                push(&mut later_words, reader.word(text, word));
            }
        }
        Some(Self {
            reader,
            perfect,
            slots,
            later_words,
            empty,
        })
    }

    /// It finds nothing.
    pub fn vacant() -> Self {
        let reader = reader_for(&[], false);
        let perfect = PerfectHash::vacant(0, 1);
        Self {
            slots: vec![0; perfect.slots.len() * slot_size(&reader)],
            reader,
            perfect,
            later_words: Vec::new(),
            empty: None,
        }
    }
}

fn has_later_words(reader: &Reader) -> bool {
    reader.has_word(reader.max_len, reader.fixed_words)
}

fn slot_size(reader: &Reader) -> usize {
    4 + reader.fixed_words * reader.width + if has_later_words(reader) { 4 } else { 0 }
}
