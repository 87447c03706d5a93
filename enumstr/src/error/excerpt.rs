//! The start of an input, kept without an allocation.

use core::fmt::{self, Display, Formatter};

use crate::lookup::IS_FIRMWARE;
use crate::shared::hash::{Reader, word_at};

/// The bytes that are left in a 96-byte error. The longest name that we ship is shorter.
const CAPACITY: usize = 83;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Excerpt {
    bytes: [u8; CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    #[cold]
    #[inline]
    pub(super) const fn new(input: &[u8]) -> Self {
        let is_cut = input.len() > CAPACITY;
        let len = if is_cut { CAPACITY } else { input.len() };
        let mut bytes = [0; CAPACITY];
        let mut at = 0;
        while at < len {
            bytes[at] = input[at];
            at += 1;
        }
        Self {
            bytes,
            len: len as u8,
            is_cut,
        }
    }

    /// A faster [`Self::new`] for input of a usual length. It copies the words that the lookup has read, without a branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn in_words(input: &[u8], reader: &Reader) -> Option<Self> {
        let len = input.len();
        let width = reader.width;
        if IS_FIRMWARE || len < width || len > width * reader.fixed_words {
            return None;
        }
        // Whole words are stored, since a load that spans two stores must wait for both.
        let mut bytes = [0; CAPACITY];
        let mut start = 0;
        let mut whole = 0;
        while start < width * reader.fixed_words {
            let past_end = (start + width).saturating_sub(len);
            let word = word_at(
                input,
                if start + width < len {
                    start
                } else {
                    len - width
                },
                width,
            );
            let word = if past_end < width {
                word >> (8 * past_end)
            } else {
                0
            };
            whole = if start % 8 == 0 {
                word
            } else {
                whole | word << (start % 8 * 8)
            };
            let room = bytes.split_at_mut(start / 8 * 8).1.first_chunk_mut();
            *room.expect("the fixed words fit") = u64::to_le_bytes(whole);
            start += width;
        }
        Some(Self {
            bytes,
            len: len as u8,
            is_cut: false,
        })
    }

    /// The input, unless it was cut.
    pub(super) fn whole(&self) -> Option<&str> {
        (!self.is_cut).then(|| self.text())
    }

    /// Leaves out a last character that the cut split.
    pub(super) fn text(&self) -> &str {
        let mut chunks = self.bytes[..usize::from(self.len)].utf8_chunks();
        chunks.next().map_or("", |chunk| chunk.valid())
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.is_cut { "..." } else { "" };
        write!(f, "{:?}{ellipsis}", self.text())
    }
}
