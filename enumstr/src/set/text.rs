//! A set's text in a buffer of its own.

use core::fmt::{self, Debug, Display, Formatter};
use core::ops::Deref;

use super::Flags;
use super::print::Piece;
use crate::number::Digits;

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
    /// Each of `names` is a length and a name, padded with zeros so that copying it takes no loop.
    /// `N` has room for the longest text and one more separator and padded name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn to_str<const N: usize, const PADDED: usize>(
        &self,
        bits: u128,
        names: &[(usize, [u8; PADDED])],
    ) -> SetStr<N> {
        let mut text = SetStr {
            bytes: [0; N],
            len: 0,
        };
        if let Some(index) = self.zero_name(bits) {
            text.push_padded(&names[index]);
            return text;
        }
        let mut pieces = self.pieces(bits);
        while let Some(piece) = pieces.next() {
            match piece {
                Piece::Name(index) => text.push_padded(&names[index]),
                Piece::Number(bits) => {
                    text.push(self.radix.prefix());
                    text.push(Digits::new(bits, self.radix).as_str());
                }
            }
            text.push(self.separator);
        }
        text.len = text.len.saturating_sub(self.separator.len());
        text
    }
}

impl<const N: usize> SetStr<N> {
    /// The text. `Deref` does the same outside `const` code.
    pub const fn as_str(&self) -> &str {
        self.first(self.len)
    }

    #[inline]
    const fn first(&self, len: usize) -> &str {
        match core::str::from_utf8(self.bytes.split_at(len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn push(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        while let [byte, tail @ ..] = rest {
            self.bytes[self.len] = *byte;
            self.len += 1;
            rest = tail;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn push_padded<const PADDED: usize>(&mut self, (len, name): &(usize, [u8; PADDED])) {
        match self.bytes.split_at_mut(self.len).1.first_chunk_mut() {
            Some(room) => *room = *name,
            None => unreachable!(),
        }
        self.len += *len;
    }
}

impl<const N: usize> Deref for SetStr<N> {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        // Only ASCII follows the text. Checking whole blocks keeps the length from causing a branch.
        &self.first(N.min(self.len.next_multiple_of(64)))[..self.len]
    }
}

impl<const N: usize> AsRef<str> for SetStr<N> {
    fn as_ref(&self) -> &str {
        self
    }
}

impl<const N: usize> Display for SetStr<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl<const N: usize> Debug for SetStr<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&**self, f)
    }
}

macro_rules! compare_as_str {
    ($([$(const $capacity:ident),*] $left:ty, $right:ty;)*) => {$(
        impl<$(const $capacity: usize),*> PartialEq<$right> for $left {
            fn eq(&self, other: &$right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}

compare_as_str! {
    [const N, const M] SetStr<N>, SetStr<M>;
    [const N] SetStr<N>, str;
    [const N] SetStr<N>, &str;
    [const N] str, SetStr<N>;
    [const N] &str, SetStr<N>;
}

impl<const N: usize> Eq for SetStr<N> {}

/// The `Debug` of a set.
pub fn debug_set(type_name: &str, text: &str, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{type_name}({text})")
}
