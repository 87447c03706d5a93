//! What an error keeps of its input, without an allocation.

use core::fmt::{self, Display, Formatter};

use crate::lookup::IS_FIRMWARE;
use crate::shared::hash::{last_word, word_at};
use crate::shared::nearest::ANY_LETTER;

/// The bytes that are left in a 48-byte error.
const CAPACITY: usize = 36;
/// How many of those hold the start of a longer text. The others hold its end.
const HEAD: usize = 24;
/// The `len` of a text of which only the start is kept.
const ONLY_START: u8 = u8::MAX;

/// Room for any text whose length is known.
pub(super) type Room = [u8; ONLY_START as usize];

/// The bytes past a short text mean nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Excerpt {
    bytes: [u8; CAPACITY],
    len: u8,
}

impl Excerpt {
    /// Keeps both ends of a long text, which is enough to tell which name it is close to.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub(super) const fn new(input: &[u8], keeps_end: bool) -> Self {
        let (input, len) = match input.len() {
            len if len <= CAPACITY || keeps_end && len < ONLY_START as usize => (input, len as u8),
            _ => (input.split_at(CAPACITY).0, ONLY_START),
        };
        let bytes = if IS_FIRMWARE {
            copy_by_bytes(input)
        } else {
            copy_by_words(input)
        };
        Self { bytes, len }
    }

    /// The text, or its start without any character that the cut split.
    pub(super) fn start(&self) -> &str {
        let len = match usize::from(self.len) {
            len @ ..=CAPACITY => len,
            _ if self.len == ONLY_START => CAPACITY,
            _ => HEAD,
        };
        self.bytes[..len]
            .utf8_chunks()
            .next()
            .map_or("", |chunk| chunk.valid())
    }

    /// The end of a text whose middle is left out.
    fn end(&self) -> Option<&str> {
        let has_gap = usize::from(self.len) > CAPACITY && self.len != ONLY_START;
        has_gap.then(|| {
            self.bytes[HEAD..]
                .utf8_chunks()
                .last()
                .map_or("", |chunk| chunk.valid())
        })
    }

    /// The text, with [`ANY_LETTER`] for each byte that is left out. `None` if its length is unknown.
    pub(super) fn restored<'a>(&self, room: &'a mut Room) -> Option<&'a str> {
        let text = room
            .get_mut(..self.len.into())
            .filter(|_| self.len != ONLY_START)?;
        let (start, end) = (self.start(), self.end().unwrap_or_default());
        text.fill(ANY_LETTER as u8);
        text.iter_mut()
            .zip(start.bytes())
            .for_each(|(place, byte)| *place = byte);
        text.iter_mut()
            .rev()
            .zip(end.bytes().rev())
            .for_each(|(place, byte)| *place = byte);
        text.utf8_chunks()
            .next()
            .map_or(Some(""), |chunk| Some(chunk.valid()))
    }
}

/// Takes the least code. It cannot panic, so the optimiser removes it where the error is dropped.
#[inline]
const fn copy_by_bytes(input: &[u8]) -> [u8; CAPACITY] {
    let gap = input.len().saturating_sub(CAPACITY);
    let mut bytes = [0; CAPACITY];
    let mut at = 0;
    while at < CAPACITY {
        let from = if at < HEAD { at } else { at + gap };
        if from < input.len() {
            bytes[at] = input[from];
        }
        at += 1;
    }
    bytes
}

/// Whole words stay in registers. A copy of bytes would go through memory, and stall.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn copy_by_words(input: &[u8]) -> [u8; CAPACITY] {
    let [whole @ .., last] = words(input);
    let mut bytes = [0; CAPACITY];
    let mut index = 0;
    while index < whole.len() {
        *bytes
            .split_at_mut(8 * index)
            .1
            .first_chunk_mut()
            .expect("the word fits") = whole[index].to_le_bytes();
        index += 1;
    }
    *bytes.last_chunk_mut().expect("the half word fits") = (last as u32).to_le_bytes();
    bytes
}

/// The bytes to keep. From 8 bytes on, the length of the text causes no branch.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn words(input: &[u8]) -> [u64; CAPACITY.div_ceil(8)] {
    let len = input.len();
    if len < 8 {
        let word = match len {
            0 => 0,
            1..4 => {
                word_at(input, 0, 1)
                    | word_at(input, len / 2, 1) << (len / 2 * 8)
                    | word_at(input, len - 1, 1) << (8 * (len - 1))
            }
            _ => word_at(input, 0, 4) | word_at(input, len - 4, 4) << (8 * (len - 4)),
        };
        return [word; CAPACITY.div_ceil(8)];
    }
    let gap = len.saturating_sub(CAPACITY);
    [
        word_at(input, 0, 8),
        word_from(input, 8),
        word_from(input, 16),
        word_from(input, HEAD + gap),
        word_from(input, HEAD + gap + 8),
    ]
}

/// A word that would overrun the text is read from further back, and shifted into place.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn word_from(input: &[u8], offset: usize) -> u64 {
    let end = if offset + 8 < input.len() {
        offset + 8
    } else {
        input.len()
    };
    last_word(input.split_at(end).0, 8).wrapping_shr(8 * (offset + 8 - end) as u32)
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.start() == other.start() && self.end() == other.end()
    }
}

impl Eq for Excerpt {}

impl Display for Excerpt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ellipsis = if usize::from(self.len) > CAPACITY {
            "..."
        } else {
            ""
        };
        write!(f, "{:?}{ellipsis}", self.start())?;
        self.end().map_or(Ok(()), |end| write!(f, "{end:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::{CAPACITY, HEAD, copy_by_bytes, copy_by_words};

    #[test]
    fn both_copies_keep_the_start_and_the_end() {
        let text: [u8; 255] = core::array::from_fn(|at| at as u8 + 1);
        for len in 0..=text.len() {
            let kept = len.min(CAPACITY);
            let head = kept.min(HEAD);
            for copy in [copy_by_bytes(&text[..len]), copy_by_words(&text[..len])] {
                assert_eq!(copy[..head], text[..head]);
                assert_eq!(copy[head..kept], text[len - (kept - head)..len]);
            }
        }
    }
}
