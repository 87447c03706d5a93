//! The one field of a struct that `flags!` declares. The user's derives forward to its traits.

use core::fmt::{self, Debug, Display, Formatter};
use core::marker::PhantomData;
use core::str::FromStr;

use super::any_number;
use super::derived::{DeclaredSet, DerivedSet};
use crate::error::ParseError;
use crate::number::{Integer, bit_pattern};

/// The bits of the set `T`, whose integer is `R`.
pub type BitsOf<T, R> = FlagBits<R, PhantomData<T>>;

/// The private field `self.0` of a struct that [`flags!`](crate::flags) declares.
///
/// It holds the integer `R`, and has its layout. A derive on the struct needs the same trait of
/// this field. The field has the standard traits. The features `arbitrary`, `bytemuck`, `defmt` and `serde` add
/// the traits of those crates. For any other derive, write [an `impl` in the macro](crate::flags#the-two-ways-to-write-it).
///
/// ```
/// enumstr::flags! {
///     struct Mode: u8 { const READ = 1; }
/// }
///
/// let mut mode = Mode::READ;
/// *mode.0.bits_mut() |= 0x10;
/// assert_eq!(mode.0.to_string(), "READ | 0x10");
/// ```
// `Marker` is a `PhantomData` of the set, which has every standard trait. If it were the set
// itself, the set could be `Clone` only if it were `Clone` already.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(transparent)]
pub struct FlagBits<R, Marker>(#[doc(hidden)] pub R, #[doc(hidden)] pub PhantomData<Marker>);

impl<R: Integer, Marker> FlagBits<R, Marker> {
    /// The integer.
    pub const fn bits(&self) -> R {
        self.0
    }

    /// The integer, to change in place.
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

impl<T: DerivedSet, R: Integer> FromStr for BitsOf<T, R> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        any_number::parse_bits::<T, R>(T::__SET_FLAGS, text).map(Self::from)
    }
}

impl<T: DeclaredSet, R: Integer> Display for BitsOf<T, R> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        T::__from_bits(bit_pattern(self.0)).__lend_text(|text| f.write_str(text))
    }
}

impl<T: DeclaredSet, R: Integer> Debug for BitsOf<T, R> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        T::__from_bits(bit_pattern(self.0))
            .__lend_text(|text| f.write_str(if text.is_empty() { "0x0" } else { text }))
    }
}

/// As in bitflags, an integer with an unknown bit is refused.
#[cfg(feature = "arbitrary")]
impl<'a, T: DerivedSet, R: Integer + arbitrary::Arbitrary<'a>> arbitrary::Arbitrary<'a>
    for BitsOf<T, R>
{
    fn arbitrary(input: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let bits: R = input.arbitrary()?;
        if bit_pattern(bits) & !T::__SET_FLAGS.known_bits() == 0 {
            Ok(Self::from(bits))
        } else {
            Err(arbitrary::Error::IncorrectFormat)
        }
    }
}

#[cfg(feature = "defmt")]
impl<T: DeclaredSet, R: Integer> defmt::Format for BitsOf<T, R> {
    fn format(&self, f: defmt::Formatter<'_>) {
        T::__from_bits(bit_pattern(self.0)).__lend_text(|text| defmt::write!(f, "{=str}", text));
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
