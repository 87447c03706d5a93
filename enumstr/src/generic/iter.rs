//! Iterators that yield variants by value, which need not be `Clone`.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;

use crate::set::Flags;

/// The variants of an enum, in declaration order. The enum's `iter()` returns it.
#[must_use]
pub struct Iter<T> {
    indices: Range<usize>,
    from_index: fn(usize) -> Option<T>,
}

/// The variants at the indices `0..len`.
#[inline]
pub const fn variant_iter<T>(len: usize, from_index: fn(usize) -> Option<T>) -> Iter<T> {
    Iter {
        indices: 0..len,
        from_index,
    }
}

impl<T> Iterator for Iter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.indices.next().and_then(self.from_index)
    }

    fn nth(&mut self, n: usize) -> Option<T> {
        self.indices.nth(n).and_then(self.from_index)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<T> DoubleEndedIterator for Iter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.indices.next_back().and_then(self.from_index)
    }
}

impl<T> ExactSizeIterator for Iter<T> {}

impl<T> FusedIterator for Iter<T> {}

impl<T> Clone for Iter<T> {
    fn clone(&self) -> Self {
        Self {
            indices: self.indices.clone(),
            ..*self
        }
    }
}

impl<T> Debug for Iter<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Iter({:?})", self.indices)
    }
}

/// The single-bit variants in a set, lowest bit first. The set's `iter()` returns it.
#[must_use]
pub struct SetIter<T> {
    bits: u128,
    flags: &'static Flags,
    from_index: fn(usize) -> Option<T>,
}

/// The variants for those of `bits` that have one.
#[inline]
pub const fn set_iter<T>(
    bits: u128,
    flags: &'static Flags,
    from_index: fn(usize) -> Option<T>,
) -> SetIter<T> {
    SetIter {
        bits: bits & flags.single_bits(),
        flags,
        from_index,
    }
}

impl<T> SetIter<T> {
    fn take_bit(&mut self, bit: u32) -> Option<T> {
        self.bits ^= 1 << bit;
        (self.from_index)(self.flags.index_of_bit(bit))
    }
}

impl<T> Iterator for SetIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        (self.bits != 0).then(|| self.take_bit(self.bits.trailing_zeros()))?
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.bits.count_ones() as usize;
        (len, Some(len))
    }
}

impl<T> DoubleEndedIterator for SetIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.take_bit(self.bits.checked_ilog2()?)
    }
}

impl<T> ExactSizeIterator for SetIter<T> {}

impl<T> FusedIterator for SetIter<T> {}

impl<T> Clone for SetIter<T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T> Debug for SetIter<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "SetIter({:#x})", self.bits)
    }
}
