//! Iterators over the names and numbers that a set prints as.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::derived::DerivedSet;
use crate::set::{Piece, Pieces};

/// A set for each name or number in the text of a set, in the order in which they print.
///
/// Any bits without a name come last, as one item. So the union of the items is the whole set.
/// `pieces()` returns it, and so does `iter()` of a [`flags!`](crate::flags) type.
#[must_use]
pub struct FlagsIter<T> {
    pieces: Pieces<'static>,
    set: PhantomData<fn() -> T>,
}

/// Each name in the text of a set, with its bits. `iter_names()` returns it.
#[must_use]
pub struct FlagsNames<T> {
    pieces: Pieces<'static>,
    remaining_bits: u128,
    remaining: T,
}

/// The pieces of a bit pattern.
#[inline]
pub const fn flags_iter<T: DerivedSet>(bits: u128) -> FlagsIter<T> {
    FlagsIter {
        pieces: T::__SET_FLAGS.pieces(bits),
        set: PhantomData,
    }
}

/// `whole` is the set that has these bits. `const` code cannot make it through a trait.
#[inline]
pub const fn flags_names<T: DerivedSet>(bits: u128, whole: T) -> FlagsNames<T> {
    FlagsNames {
        pieces: T::__SET_FLAGS.pieces(bits),
        remaining_bits: bits,
        remaining: whole,
    }
}

impl<T> FlagsNames<T> {
    /// The bits that no item so far has had. After the last item, those are the bits without a name.
    pub const fn remaining(&self) -> &T {
        &self.remaining
    }
}

impl<T: DerivedSet> Iterator for FlagsIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            let bits = match self.pieces.next()? {
                Piece::Name(index) => T::__SET_FLAGS.bits_at(index),
                Piece::Field { bits, .. } | Piece::Number(bits) => bits,
            };
            // A bit field prints its value of 0, which adds nothing to the union.
            if bits != 0 {
                return Some(T::__from_bits(bits));
            }
        }
    }
}

impl<T: DerivedSet> Iterator for FlagsNames<T> {
    type Item = (&'static str, T);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Piece::Name(index) = self.pieces.next()? {
                let bits = T::__SET_FLAGS.bits_at(index);
                self.remaining_bits &= !bits;
                self.remaining = T::__from_bits(self.remaining_bits);
                return Some((T::__SPELLINGS.names[index], T::__from_bits(bits)));
            }
        }
    }
}

impl<T: DerivedSet> FusedIterator for FlagsIter<T> {}

impl<T: DerivedSet> FusedIterator for FlagsNames<T> {}

impl<T> Clone for FlagsIter<T> {
    fn clone(&self) -> Self {
        Self {
            pieces: self.pieces.clone(),
            set: PhantomData,
        }
    }
}

impl<T: DerivedSet> Clone for FlagsNames<T> {
    fn clone(&self) -> Self {
        Self {
            pieces: self.pieces.clone(),
            remaining_bits: self.remaining_bits,
            remaining: T::__from_bits(self.remaining_bits),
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
