//! The integers that an enum can be represented by.

use core::fmt::{Binary, Debug, Display, LowerHex, Octal, UpperHex};
use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// What the feature adds to the bounds of an integer.
#[cfg(feature = "serde")]
pub trait Serde: serde_core::Serialize + serde_core::de::DeserializeOwned {}
#[cfg(feature = "serde")]
impl<T: serde_core::Serialize + serde_core::de::DeserializeOwned> Serde for T {}

#[cfg(not(feature = "serde"))]
pub trait Serde {}
#[cfg(not(feature = "serde"))]
impl<T> Serde for T {}

/// A primitive integer: the bound on [`Value::Repr`](crate::Value::Repr). It is sealed.
///
/// ```
/// fn in_hex(number: impl enumstr::Integer) -> String {
///     format!("{number:#x}")
/// }
///
/// assert_eq!(in_hex(31_u8), "0x1f");
/// ```
pub trait Integer:
    Copy
    + Default
    + Ord
    + Hash
    + Debug
    + Display
    + LowerHex
    + UpperHex
    + Octal
    + Binary
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + TryFrom<i128>
    + TryInto<i128>
    + Primitive
    + Send
    + Sync
    + Unpin
    + 'static
{
}

/// Code that is not generic carries an integer as an `i128`, by an `as` cast.
#[doc(hidden)]
pub trait Primitive: Serde {
    const __WIDTH: Width;
    /// All of its bits.
    const __MASK: u128 = Self::__WIDTH.unsigned().max();

    fn __widen(self) -> i128;
    fn __narrow(wide: i128) -> Self;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl Primitive for $integer {
            const __WIDTH: Width = Width { bits: Self::BITS, signed: Self::MIN != 0 };

            #[inline]
            fn __widen(self) -> i128 {
                self as i128
            }

            #[inline]
            fn __narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// The range of an integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    pub(crate) bits: u32,
    pub(crate) signed: bool,
}

impl Width {
    pub(crate) const WIDEST: Self = u128::__WIDTH;

    /// The type that holds this one's bit patterns.
    pub(crate) const fn unsigned(self) -> Self {
        Self {
            bits: self.bits,
            signed: false,
        }
    }

    pub(crate) const fn max(self) -> u128 {
        u128::MAX >> (128 - self.bits + self.signed as u32)
    }

    pub(crate) const fn min(self) -> i128 {
        if self.signed {
            !(self.max() as i128)
        } else {
            0
        }
    }
}

/// The bits of `repr`, without the sign's extension.
#[inline]
pub(crate) fn bit_pattern<R: Integer>(repr: R) -> u128 {
    repr.__widen() as u128 & R::__MASK
}
