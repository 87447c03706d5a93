//! A variant's position, for arrays with an element for each variant.

use super::traits::EnumStr;

/// Gives each variant of an enum without fields an index, from 0 up to [`COUNT`](Self::COUNT).
///
/// Every type with [`trait@EnumStr`] has this trait. Import it by name to use it.
///
/// ```
/// use enumstr::{EnumStr, Indexed};
///
/// #[derive(Debug, PartialEq, EnumStr)]
/// enum Status { Ok = 200, NotFound = 404 }
///
/// let mut counts = [0; Status::COUNT];
/// counts[Status::NotFound.index()] += 1;
/// assert_eq!(counts, [0, 1]);
/// assert_eq!(Status::from_index(0), Some(Status::Ok));
/// ```
pub trait Indexed: EnumStr {
    /// The number of variants, with those that are `skip`.
    const COUNT: usize;

    /// The position of this variant in `VARIANTS`. The `skip` variants follow those, in declaration order.
    ///
    /// It takes constant time, however scattered the numbers are. The exception is an enum that is
    /// past the [limits](macro@crate::EnumStr#limits) of a table.
    fn index(&self) -> usize;

    /// The variant with this index. It is `None` from `COUNT` on.
    fn from_index(index: usize) -> Option<Self>;
}

impl<T: EnumStr> Indexed for T {
    const COUNT: usize = T::NAMES.len() + T::__SKIPPED;

    #[inline]
    fn index(&self) -> usize {
        self.__index()
    }

    #[inline]
    fn from_index(index: usize) -> Option<Self> {
        T::__from_index(index).or_else(|| T::__skipped_at(index))
    }
}
