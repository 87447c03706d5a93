//! A run of a module's words, however they are stored.

pub(super) const MAGIC: u32 = 0x0723_0203;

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
