//! What an error keeps of its input, without an allocation.

use core::fmt::{self, Display, Formatter};

use crate::lookup::IS_FIRMWARE;
use crate::shared::hash::{last_word, word_at};

/// The bytes that are left in a 48-byte error.
const CAPACITY: usize = 36;
/// Of a longer text, those hold this much of its start, this much of its end, and a checksum.
pub(super) const HEAD: usize = 24;
pub(super) const TAIL: usize = 8;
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

/// What is known of a text whose middle is left out.
pub(super) struct Ends<'a> {
    pub(super) head: &'a [u8],
    pub(super) tail: &'a [u8],
    pub(super) len: usize,
    pub(super) checksum: u32,
}

impl Excerpt {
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

    pub(super) fn is_whole(&self) -> bool {
        usize::from(self.len) <= CAPACITY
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

    /// The text, or its end. It is empty if only the start is kept.
    pub(super) fn end(&self) -> &str {
        if self.is_whole() {
            return self.start();
        }
        let chunk = self.ends().and_then(|ends| ends.tail.utf8_chunks().last());
        chunk.map_or("", |chunk| chunk.valid())
    }

    /// `None` for a whole text, and if only the start is kept.
    pub(super) fn ends(&self) -> Option<Ends<'_>> {
        let (kept, checksum) = self.bytes.split_last_chunk()?;
        let (head, tail) = kept.split_at(HEAD);
        (!self.is_whole() && self.len != ONLY_START).then_some(Ends {
            head,
            tail,
            len: self.len.into(),
            checksum: u32::from_le_bytes(*checksum),
        })
    }
}

/// Stands for the middle of a long text, whatever the case of its letters. It cannot panic.
#[inline]
pub(super) const fn checksum(text: &[u8]) -> u32 {
    const LOWER_CASE: u64 = u64::MAX / 0xff * 0x20;
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut sum = 0_u64;
    let mut at = HEAD;
    while at + TAIL < text.len() {
        if let Some(word) = text.split_at(at).1.first_chunk() {
            sum = (sum.rotate_left(32) ^ (u64::from_le_bytes(*word) | LOWER_CASE))
                .wrapping_mul(MIXER);
        }
        at += 8;
    }
    ((sum ^ sum >> 32).wrapping_mul(MIXER) >> 32) as u32
}

/// How many bytes are left out.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn gap_in(input: &[u8]) -> usize {
    if input.len() > CAPACITY {
        input.len() - HEAD - TAIL
    } else {
        0
    }
}

/// Takes the least code. It cannot panic, so the optimiser removes it where the error is dropped.
#[inline]
const fn copy_by_bytes(input: &[u8]) -> [u8; CAPACITY] {
    let gap = gap_in(input);
    let checksum = checksum(input);
    let mut bytes = [0; CAPACITY];
    let mut at = 0;
    while at < CAPACITY {
        let from = if at < HEAD { at } else { at + gap };
        // One store for all bytes. LLVM would keep a second one where the error is dropped.
        bytes[at] = if from < input.len() {
            input[from]
        } else {
            (checksum >> (at % 4 * 8)) as u8
        };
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

/// The bytes to keep. From 8 to 36 bytes, the length of the text causes no branch.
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
    [
        word_at(input, 0, 8),
        word_from(input, 8),
        word_from(input, 16),
        word_from(input, HEAD + gap_in(input)),
        if len > CAPACITY {
            checksum(input) as u64
        } else {
            word_from(input, HEAD + TAIL)
        },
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
        write!(f, "{:?}", self.start())?;
        match self.ends() {
            Some(_) => write!(f, "...{:?}", self.end()),
            None if self.is_whole() => Ok(()),
            None => f.write_str("..."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CAPACITY, HEAD, TAIL, checksum, copy_by_bytes, copy_by_words};

    #[test]
    fn both_copies_keep_the_start_and_the_end() {
        let text: [u8; 255] = core::array::from_fn(|at| at as u8 + 1);
        for len in 0..=text.len() {
            let text = &text[..len];
            for copy in [copy_by_bytes(text), copy_by_words(text)] {
                if len <= CAPACITY {
                    assert_eq!(copy[..len], *text);
                } else {
                    assert_eq!(copy[..HEAD], text[..HEAD]);
                    assert_eq!(copy[HEAD..][..TAIL], text[len - TAIL..]);
                    assert_eq!(copy[HEAD + TAIL..], checksum(text).to_le_bytes());
                }
            }
        }
    }
}
