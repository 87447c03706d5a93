//! A run of a module's words, however they are stored.

use crate::spirv::MAGIC_NUMBER;

pub(super) const HEADER_WORDS: usize = 5;

/// Safe code can view neither bytes as words nor words as bytes, so both are kept as they came.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) storage: Storage<'a>,
    /// Each word is in the other byte order than this machine's.
    pub(super) is_swapped: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Storage<'a> {
    Bytes(&'a [u8]),
    Words(&'a [u32]),
}

impl<'a> Words<'a> {
    #[inline]
    pub(super) fn len(&self) -> usize {
        match self.storage {
            Storage::Bytes(bytes) => bytes.len() / 4,
            Storage::Words(words) => words.len(),
        }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<u32> {
        let word = match self.storage {
            Storage::Bytes(bytes) => u32::from_ne_bytes(*bytes.get(4 * index..)?.first_chunk()?),
            Storage::Words(words) => *words.get(index)?,
        };
        Some(if self.is_swapped {
            word.swap_bytes()
        } else {
            word
        })
    }

    /// The `len` words from `start` on.
    #[inline]
    pub(super) fn part(&self, start: usize, len: usize) -> Option<Self> {
        let storage = match self.storage {
            Storage::Bytes(bytes) => {
                Storage::Bytes(bytes.get(4 * start..)?.get(..len.checked_mul(4)?)?)
            }
            Storage::Words(words) => Storage::Words(words.get(start..)?.get(..len)?),
        };
        Some(Self { storage, ..*self })
    }

    #[inline]
    pub(super) fn iter(self) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        (0..self.len()).map(move |index| self.get(index).unwrap_or_default())
    }
}

/// In either byte order. No instruction starts with this word.
#[inline]
pub(super) fn is_magic(word: u32) -> bool {
    word == MAGIC_NUMBER || word == MAGIC_NUMBER.swap_bytes()
}

/// An editor or a shell may add these to a file.
pub(super) fn are_line_breaks(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| matches!(byte, b'\n' | b'\r'))
}
