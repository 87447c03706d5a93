//! The tables of `enumstr`'s `NameIndex`, whose fields say how they are laid out.

use std::collections::{HashMap, HashSet};

use super::placement::{Found, search};
use crate::check::{MAX_NAME_LEN, MAX_NAMES};
use crate::model::{Model, Role};
use crate::shared::hash::{Reader, Words, chunks_between_ends};

/// Reading a chunk costs about an eighth of a mispredicted branch, so it pays to read it always
/// if more than one name in eight has it.
const CHUNKS_PER_BRANCH: usize = 8;
const MAX_FIXED_CHUNKS: usize = 4;

pub struct NameIndex {
    pub reader: Reader,
    pub found: Found,
    pub slots: Vec<u8>,
    pub chunks: Vec<u8>,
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
        let reader = reader(&keys, model.options.ignore_case.is_some());
        let found = search(keys.len(), |key, seed| reader.hash(keys[key].text, seed))?;

        // Empty slots and short names share the zeros at the start.
        let mut chunks = vec![0; 16 * reader.fixed_chunks];
        let mut slots = Vec::new();
        for key in &found.slots {
            let Some(Key { text, index }) = key.map(|key| &keys[key]) else {
                slots.extend_from_slice(&[0; 24]);
                continue;
            };
            let offset = if text.len() < 16 { 0 } else { chunks.len() };
            if text.len() >= 16 {
                for chunk in 0..reader.chunk_count(text.len()) {
                    push_words(&mut chunks, reader.chunk(text, chunk));
                }
            }
            push_words(&mut slots, reader.ends(text));
            slots.extend_from_slice(&u16::try_from(text.len()).ok()?.to_le_bytes());
            slots.extend_from_slice(&index.to_le_bytes());
            slots.extend_from_slice(&u32::try_from(offset).ok()?.to_le_bytes());
        }
        Some(Self {
            reader,
            found,
            slots,
            chunks,
        })
    }

    /// No text is as long as it asks.
    pub fn empty() -> Self {
        Self {
            reader: Reader {
                min_len: 1,
                max_len: 0,
                fixed_chunks: 0,
                hashed_chunks: 0,
                ignore_case: false,
            },
            found: Found::vacant(0, 1),
            slots: Vec::new(),
            chunks: Vec::new(),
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

fn reader(keys: &[Key], ignore_case: bool) -> Reader {
    let lengths = || keys.iter().map(|key| key.text.len());
    let is_common = |chunk: &usize| {
        let with_chunk = lengths().filter(|&len| chunks_between_ends(len) > *chunk);
        with_chunk.count() * CHUNKS_PER_BRANCH > keys.len()
    };
    let mut reader = Reader {
        min_len: lengths().min().unwrap_or(1),
        max_len: lengths().max().unwrap_or(0),
        fixed_chunks: (0..MAX_FIXED_CHUNKS).take_while(is_common).count(),
        hashed_chunks: 0,
        ignore_case,
    };
    reader.hashed_chunks = chunks_that_tell_apart(keys, &reader);
    reader
}

/// Keys with the same length and ends differ first in some chunk. The hash must reach that one.
fn chunks_that_tell_apart(keys: &[Key], reader: &Reader) -> usize {
    let mut alike = HashMap::<_, Vec<Vec<Words>>>::new();
    for Key { text, .. } in keys.iter().filter(|key| key.text.len() > 16) {
        let chunks = (0..chunks_between_ends(text.len())).map(|chunk| reader.chunk(text, chunk));
        alike
            .entry((text.len(), reader.ends(text)))
            .or_default()
            .push(chunks.collect());
    }
    let mut needed = 0;
    for group in alike.values_mut() {
        group.sort_unstable();
        for pair in group.windows(2) {
            let shared = pair[0]
                .iter()
                .zip(&pair[1])
                .take_while(|(left, right)| left == right);
            needed = needed.max(shared.count() + 1);
        }
    }
    needed
}

fn push_words(table: &mut Vec<u8>, words: Words) {
    table.extend_from_slice(&words[0].to_le_bytes());
    table.extend_from_slice(&words[1].to_le_bytes());
}
