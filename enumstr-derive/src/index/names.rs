//! The tables of `enumstr`'s `NameIndex`, whose fields say how they are laid out.

use std::collections::HashSet;

use super::placement::{Found, search};
use super::reader::reader_for;
use crate::check::{MAX_NAME_LEN, MAX_NAMES};
use crate::model::{Model, Role};
use crate::shared::hash::Reader;

pub struct NameIndex {
    pub reader: Reader,
    pub found: Found,
    pub slots: Vec<u8>,
    pub later_words: Vec<u8>,
}

struct Key<'a> {
    text: &'a [u8],
    index: u16,
}

impl NameIndex {
    pub fn of(model: &Model) -> Option<Self> {
        let keys = keys(model);
        if keys.is_empty() || keys.len() > MAX_NAMES {
            return Some(Self::empty());
        }
        let texts: Vec<_> = keys.iter().map(|key| key.text).collect();
        let reader = reader_for(&texts, model.options.ignore_case.is_some());
        let fixed: Vec<_> = texts.iter().map(|text| reader.fixed(text)).collect();
        let found = search(keys.len(), |key, seed| {
            reader.hash(texts[key], &fixed[key], seed)
        })?;

        let push = |table: &mut Vec<u8>, word: u64| {
            table.extend_from_slice(&word.to_le_bytes()[..reader.width]);
        };
        let has_later_words = reader.has_word(reader.max_len, reader.fixed_words);
        let slot_size = 4 + reader.fixed_words * reader.width + if has_later_words { 4 } else { 0 };
        let (mut slots, mut later_words) = (Vec::new(), Vec::new());
        for key in &found.slots {
            let Some(key) = *key else {
                slots.resize(slots.len() + slot_size, 0);
                continue;
            };
            let Key { text, index } = keys[key];
            slots.extend_from_slice(&u16::try_from(text.len()).ok()?.to_le_bytes());
            slots.extend_from_slice(&index.to_le_bytes());
            for &word in &fixed[key][..reader.fixed_words] {
                push(&mut slots, word);
            }
            if has_later_words {
                slots.extend_from_slice(&u32::try_from(later_words.len()).ok()?.to_le_bytes());
            }
            for word in reader.fixed_words..text.len().div_ceil(reader.width) {
                push(&mut later_words, reader.word(text, word));
            }
        }
        Some(Self {
            reader,
            found,
            slots,
            later_words,
        })
    }

    /// No text is as long as it asks.
    pub fn empty() -> Self {
        Self {
            reader: Reader {
                min_len: usize::MAX,
                ..reader_for(&[], false)
            },
            found: Found::vacant(0, 1),
            slots: Vec::new(),
            later_words: Vec::new(),
        }
    }
}

/// Every text that parses, less those that `check` refused.
fn keys(model: &Model) -> Vec<Key<'_>> {
    let mut seen = HashSet::new();
    let mut keys = Vec::new();
    let listed = (0..=u16::MAX).zip(model.with_role(Role::Listed));
    for (index, variant) in listed.filter(|_| model.shape.parses()) {
        for text in variant
            .spellings()
            .into_iter()
            .map(|spelling| &spelling.text)
        {
            if (1..=MAX_NAME_LEN).contains(&text.len()) && seen.insert(model.fold(text)) {
                let text = text.as_bytes();
                keys.push(Key { text, index });
            }
        }
    }
    keys
}
