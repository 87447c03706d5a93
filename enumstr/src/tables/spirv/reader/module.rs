//! A module and its header.

use core::fmt::{self, Debug, Formatter};

use super::definitions::Definitions;
use super::words::{HEADER_WORDS, Storage, Words, are_line_breaks, is_magic};
use super::{Error, ErrorKind, Instructions};
use crate::Open;
use crate::spirv::{Generator, MAGIC_NUMBER};

/// A SPIR-V module whose header has been read.
#[derive(Clone, Copy)]
pub struct Module<'a> {
    header: Header,
    words: Words<'a>,
}

/// What the first five words of a module say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Header {
    /// The 1 of SPIR-V 1.6.
    pub major_version: u8,
    /// The 6 of SPIR-V 1.6.
    pub minor_version: u8,
    /// The tool that wrote the module.
    pub generator: Open<Generator>,
    /// That tool's own version number.
    pub generator_version: u16,
    /// The module claims that each ID is below this. The reader does not check that.
    pub bound: u32,
    /// A reserved word, which is 0.
    pub schema: u32,
    /// Whether each word is stored with its most significant byte first.
    pub is_big_endian: bool,
}

impl<'a> Module<'a> {
    /// Reads the header of a file's contents. The bytes may be in either order, and at any alignment.
    ///
    /// # Errors
    ///
    /// If the bytes do not start with a SPIR-V header, end inside a word, or are 4 GiB or more.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::new(Storage::Bytes(bytes), bytes.len())
    }

    /// Reads the header of a module that is held as words. Their bytes may be in either order.
    ///
    /// # Errors
    ///
    /// If the words do not start with a SPIR-V header, or are 4 GiB or more.
    pub fn from_words(words: &'a [u32]) -> Result<Self, Error> {
        Self::new(Storage::Words(words), size_of_val(words))
    }

    fn new(storage: Storage<'a>, size: usize) -> Result<Self, Error> {
        let mut words = Words {
            storage,
            is_swapped: false,
        };
        words.is_swapped = words.get(0) == Some(MAGIC_NUMBER.swap_bytes());
        if let Some(first) = words.get(0).filter(|&first| first != MAGIC_NUMBER) {
            return Err(Error::new(ErrorKind::WrongMagic, 0, first));
        }
        let refusal = |kind| Err(Error::new(kind, size, 0));
        let [Some(version), Some(generator), Some(bound), Some(schema)] =
            [1, 2, 3, 4].map(|index| words.get(index))
        else {
            return refusal(ErrorKind::CutHeader);
        };
        if let (Storage::Bytes(bytes), 1..) = (storage, size % 4) {
            return Err(blame_partial_word(words, bytes));
        }
        if u32::try_from(size).is_err() {
            return refusal(ErrorKind::TooLong);
        }
        let [_, major_version, minor_version, _] = version.to_be_bytes();
        let header = Header {
            major_version,
            minor_version,
            generator: Generator::open(generator >> 16),
            generator_version: generator as u16,
            bound,
            schema,
            is_big_endian: words.is_swapped != cfg!(target_endian = "big"),
        };
        Ok(Self { header, words })
    }

    /// The header.
    pub const fn header(&self) -> Header {
        self.header
    }

    /// A length for the space of [`instructions`](Self::instructions) that is always enough.
    ///
    /// It is less than twice the module's number of words, whatever the header says.
    pub fn space_needed(&self) -> usize {
        Definitions::space_needed(self.header.bound, self.words.len())
    }

    /// The instructions, in order.
    ///
    /// The iterator keeps notes in [`space`](super#the-space-that-you-lend). What the slice holds
    /// beforehand does not matter, so one slice can serve many modules.
    pub fn instructions<'s>(&self, space: &'s mut [u32]) -> Instructions<'a, 's> {
        let definitions = Definitions::new(space, self.header.bound, self.words.len());
        Instructions::new(self.words, definitions)
    }
}

/// The input ends inside a word. It is cut, unless something follows a whole module.
fn blame_partial_word(words: Words<'_>, bytes: &[u8]) -> Error {
    let mut index = HEADER_WORDS;
    while let Some(rest) = bytes.get(4 * index..) {
        let first_word = words.get(index).unwrap_or_default();
        if is_magic(first_word) || are_line_breaks(rest) {
            return Error::new(ErrorKind::TrailingBytes, 4 * index, first_word);
        }
        if first_word >> 16 == 0 {
            break;
        }
        index += (first_word >> 16) as usize;
    }
    Error::new(ErrorKind::CutWord, bytes.len(), 0)
}

impl Debug for Module<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("header", &self.header)
            .finish_non_exhaustive()
    }
}
