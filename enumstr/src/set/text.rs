//! A set's text in a buffer of its own.

use core::fmt::{self, Formatter};
use core::ops::Deref;

use super::Flags;
use super::print::Piece;
use crate::text::inline::{act_as_str, first, push};

/// The text of a set, held inline. A set's `to_str` returns it.
///
/// It dereferences to `str`, and always has room. Its capacity `N` may change in any release, so
/// leave it to inference.
///
/// ```
/// #[derive(enumstr::EnumStr)]
/// #[enumstr(flags = Style)]
/// enum StyleBit { Bold = 1, Italic = 2 }
///
/// assert_eq!(Style::all().to_str(), "Bold|Italic");
///
/// const BOLD: &str = Style::Bold.to_str().as_str();
/// assert_eq!(BOLD, "Bold");
/// ```
// `from_utf8` checks aligned bytes a word at a time.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct SetStr<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl Flags {
    /// Each of `names` is a name and the separator: their length, and their bytes padded with zeros
    /// so that copying them takes no loop. `N` has room for the longest text and one more of those.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn to_str<const N: usize, const PADDED: usize>(
        &self,
        bits: u128,
        names: &[(usize, [u8; PADDED])],
    ) -> SetStr<N> {
        let mut bytes = [0; N];
        let mut len = 0;
        if let Some(index) = self.zero_name(bits) {
            len = push_padded(&mut bytes, len, &names[index]);
        }
        let mut pieces = self.pieces(bits);
        while let Some(piece) = pieces.next() {
            len = match piece {
                Piece::Name(index) => push_padded(&mut bytes, len, &names[index]),
                _ => self.push_number(&mut bytes, len, piece),
            };
        }
        let len = len.saturating_sub(self.separator.len());
        SetStr { bytes, len }
    }

    /// Writes at `len`, and returns the new length.
    #[cold]
    const fn push_number(&self, bytes: &mut [u8], mut len: usize, piece: Piece) -> usize {
        let digits = match piece {
            Piece::Field { mask, bits } => {
                len = push(bytes, len, self.names[mask]);
                len = push(bytes, len, "=");
                self.field_digits(mask, bits)
            }
            Piece::Number(bits) => self.radix.digits(bits),
            Piece::Name(_) => return len,
        };
        let len = push(bytes, len, digits.as_str());
        push(bytes, len, self.separator)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn push_padded<const PADDED: usize>(
    bytes: &mut [u8],
    len: usize,
    name: &(usize, [u8; PADDED]),
) -> usize {
    match bytes.split_at_mut(len).1.first_chunk_mut() {
        Some(room) => *room = name.1,
        None => unreachable!(),
    }
    len + name.0
}

impl<const N: usize> SetStr<N> {
    /// The text. `Deref` does the same outside `const` code.
    pub const fn as_str(&self) -> &str {
        first(&self.bytes, self.len)
    }
}

impl<const N: usize> Deref for SetStr<N> {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        // Only ASCII follows the text. Checking whole blocks keeps the length from causing a branch.
        &first(&self.bytes, N.min(self.len.next_multiple_of(64)))[..self.len]
    }
}

act_as_str!(SetStr);

/// The `Debug` of a set.
pub fn debug_set(type_name: &str, text: &str, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{type_name}({text})")
}
