//! The one field of a struct that `flags!` declares. The user's derives forward to its traits.

use core::fmt::{self, Debug, Display, Formatter};
use core::marker::PhantomData;
use core::str::FromStr;

use super::any_number;
use super::traits::FlagSet;
use crate::error::ParseError;
use crate::number::{Integer, bit_pattern};

/// The bits of the set `T`, whose integer is `R`.
pub type BitsOf<T, R> = FlagBits<R, PhantomData<T>>;

/// `Marker` is a `PhantomData` of the set. With the set itself there, each derive would ask the set for its trait.
#[doc(hidden)]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FlagBits<R, Marker>(pub R, pub PhantomData<Marker>);

impl<R: Integer, Marker> FlagBits<R, Marker> {
    pub const fn bits(&self) -> R {
        self.0
    }

    pub const fn bits_mut(&mut self) -> &mut R {
        &mut self.0
    }
}

impl<R: Integer, Marker> From<R> for FlagBits<R, Marker> {
    fn from(bits: R) -> Self {
        Self(bits, PhantomData)
    }
}

impl<R: Integer, Marker> AsRef<R> for FlagBits<R, Marker> {
    fn as_ref(&self) -> &R {
        &self.0
    }
}

impl<T: FlagSet> FromStr for BitsOf<T, T::Repr> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        any_number::parse(text, T::to_repr).map(Self::from)
    }
}

impl<T: FlagSet> Display for BitsOf<T, T::Repr> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        T::__SET_FLAGS.write(bit_pattern(self.0), None, f)
    }
}

impl<T: FlagSet> Debug for BitsOf<T, T::Repr> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        T::__SET_FLAGS.write_or_zero(bit_pattern(self.0), f)
    }
}

macro_rules! number_formats {
    ($($Format:ident)*) => {$(
        impl<R: Integer, Marker> fmt::$Format for FlagBits<R, Marker> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                fmt::$Format::fmt(&self.0, f)
            }
        }
    )*};
}

number_formats!(LowerHex UpperHex Octal Binary);
