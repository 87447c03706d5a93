//! Iterators over the pieces that a set prints as.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::derived::DerivedSet;
use crate::set::{Piece, Pieces};

/// A set for each name or number in the text of a set. `pieces()` returns it.
#[must_use]
pub struct SetPieces<T>(Pieces<'static>, PhantomData<fn() -> T>);

/// Each name in the text of a set, with its bits. `iter_names()` returns it.
#[must_use]
pub struct SetNames<T>(Pieces<'static>, PhantomData<fn() -> T>);

/// The pieces of a bit pattern.
#[inline]
pub const fn set_pieces<T: DerivedSet>(bits: u128) -> SetPieces<T> {
    SetPieces(T::__SET_FLAGS.pieces(bits), PhantomData)
}

/// The named pieces of a bit pattern.
#[inline]
pub const fn set_names<T: DerivedSet>(bits: u128) -> SetNames<T> {
    SetNames(T::__SET_FLAGS.pieces(bits), PhantomData)
}

impl<T: DerivedSet> Iterator for SetPieces<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            let bits = match self.0.next()? {
                Piece::Name(index) => T::__SET_FLAGS.bits_at(index),
                Piece::Field { bits, .. } | Piece::Number(bits) => bits,
            };
            if bits != 0 {
                return Some(T::__from_bits(bits));
            }
        }
    }
}

impl<T: DerivedSet> Iterator for SetNames<T> {
    type Item = (&'static str, T);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Piece::Name(index) = self.0.next()? {
                return Some((T::__SPELLINGS.names[index], T::__from_index(index)?));
            }
        }
    }
}

macro_rules! usual_traits {
    ($($iterator:ident)*) => {$(
        impl<T: DerivedSet> FusedIterator for $iterator<T> {}

        impl<T> Clone for $iterator<T> {
            fn clone(&self) -> Self {
                Self(self.0.clone(), PhantomData)
            }
        }

        impl<T> Debug for $iterator<T> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($iterator)).finish_non_exhaustive()
            }
        }
    )*};
}

usual_traits!(SetPieces SetNames);
