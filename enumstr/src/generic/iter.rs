//! Iterators that yield variants by value, which need not be `Clone`.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;

use super::derived::{Derived, DerivedSet};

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

/// The parts of a derived set, lowest bit first.
///
/// From `iter()` of a closed set, and from `variants()` of an open set, it yields variants.
/// From `iter()` of an open set, it yields a set for each single-bit variant, and then all other bits as one set.
#[must_use]
pub struct SetIter<T> {
    /// Each of these bits has a variant, and is an item.
    singles: u128,
    /// These bits together are the last item.
    others: u128,
    item: fn(u128) -> Option<T>,
}

/// The variants for those of `bits` that have one.
#[inline]
pub const fn set_variants<Set: DerivedSet, Variant: Derived>(bits: u128) -> SetIter<Variant> {
    SetIter {
        singles: bits & Set::__SET_FLAGS.single_bits(),
        others: 0,
        item: |bit| Variant::__from_index(Set::__SET_FLAGS.index_of_bit(bit.trailing_zeros())),
    }
}

/// Sets whose union is `bits`.
#[inline]
pub const fn set_parts<Set: DerivedSet>(bits: u128) -> SetIter<Set> {
    SetIter {
        singles: bits & Set::__SET_FLAGS.single_bits(),
        others: bits & !Set::__SET_FLAGS.single_bits(),
        item: |bits| Some(Set::__from_bits(bits)),
    }
}

impl<T> SetIter<T> {
    fn yield_bits(&mut self, bits: u128) -> Option<T> {
        self.singles &= !bits;
        self.others &= !bits;
        if bits == 0 { None } else { (self.item)(bits) }
    }
}

impl<T> Iterator for SetIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let bits = match self.singles {
            0 => self.others,
            singles => 1 << singles.trailing_zeros(),
        };
        self.yield_bits(bits)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.singles.count_ones() as usize + usize::from(self.others != 0);
        (len, Some(len))
    }
}

impl<T> DoubleEndedIterator for SetIter<T> {
    fn next_back(&mut self) -> Option<T> {
        let bits = match self.others {
            0 => 1 << self.singles.checked_ilog2()?,
            others => others,
        };
        self.yield_bits(bits)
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
        write!(f, "SetIter({:#x})", self.singles | self.others)
    }
}
