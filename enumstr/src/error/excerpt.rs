//! The start of an input, kept without an allocation.

use core::fmt::{self, Display, Formatter};

/// All that a 96-byte error has left, which is more than the longest name we ship.
const CAPACITY: usize = 83;

#[derive(Clone, Copy, PartialEq, Eq)]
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
        let (mut bytes, mut at) = ([0; CAPACITY], 0);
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
