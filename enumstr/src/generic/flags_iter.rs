//! The iterators of a `flags!` type, which yield what those of bitflags do.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;

use super::pieces::{SetNames, SetPieces, set_names, set_pieces};
use super::traits::FlagSet;
use crate::number::bit_pattern;

/// The flags in a [`flags!`](crate::flags) value, in the order in which they print. `iter()` returns it.
///
/// Any bits without a name come last, as one item. So the union of the items is the whole value.
#[must_use]
pub struct FlagsIter<T>(SetPieces<T>);

/// The named flags in a [`flags!`](crate::flags) value, each with its name. `iter_names()` returns it.
#[must_use]
pub struct FlagsNames<T> {
    names: SetNames<T>,
    remaining: T,
}

/// The flags of a bit pattern.
#[inline]
pub const fn flags_iter<T: FlagSet>(bits: u128) -> FlagsIter<T> {
    FlagsIter(set_pieces(bits))
}

/// `whole` is the value that has these bits.
#[inline]
pub const fn flags_names<T: FlagSet>(bits: u128, whole: T) -> FlagsNames<T> {
    FlagsNames {
        names: set_names(bits),
        remaining: whole,
    }
}

impl<T> FlagsNames<T> {
    /// The bits that no item so far has had. After the last item, those are the bits without a name.
    pub const fn remaining(&self) -> &T {
        &self.remaining
    }
}

impl<T: FlagSet> Iterator for FlagsIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next()
    }
}

impl<T: FlagSet> Iterator for FlagsNames<T> {
    type Item = (&'static str, T);

    fn next(&mut self) -> Option<Self::Item> {
        let (name, flag) = self.names.next()?;
        self.remaining = T::__from_bits(bit_pattern(self.remaining.to_repr() & !flag.to_repr()));
        Some((name, flag))
    }
}

impl<T: FlagSet> FusedIterator for FlagsIter<T> {}

impl<T: FlagSet> FusedIterator for FlagsNames<T> {}

impl<T> Clone for FlagsIter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: FlagSet> Clone for FlagsNames<T> {
    fn clone(&self) -> Self {
        Self {
            names: self.names.clone(),
            remaining: T::__from_bits(bit_pattern(self.remaining.to_repr())),
        }
    }
}

impl<T> Debug for FlagsIter<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlagsIter").finish_non_exhaustive()
    }
}

impl<T> Debug for FlagsNames<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlagsNames").finish_non_exhaustive()
    }
}
