//! The primitive integer types, and the aliases of them.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use proc_macro2::TokenStream;

/// The type of an enum's numbers.
#[derive(Clone)]
pub enum Repr {
    Primitive(Integer),
    /// A path that only rustc can resolve.
    Alias(TokenStream),
}

impl Repr {
    pub fn is(&self, integer: Integer) -> bool {
        matches!(self, Self::Primitive(own) if *own == integer)
    }

    /// The most bits that it can have.
    pub fn max_bits(&self) -> u32 {
        match self {
            Self::Primitive(integer) => integer.bits.unwrap_or(64),
            Self::Alias(_) => 128,
        }
    }

    pub fn surely_holds(&self, value: i128) -> bool {
        match self {
            Self::Primitive(integer) => integer.range().contains(&value),
            Self::Alias(_) => (0..=i8::MAX.into()).contains(&value),
        }
    }

    pub fn has_to_u32(&self) -> bool {
        matches!(
            self,
            Self::Primitive(Integer {
                name: "u8" | "u16" | "u32",
                ..
            })
        )
    }
}

impl Display for Repr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primitive(integer) => f.write_str(integer.name),
            Self::Alias(path) => f.write_str(&path.to_string().replace(" :: ", "::")),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    pub name: &'static str,
    /// `None` where it depends on the target.
    bits: Option<u32>,
}

impl Integer {
    pub const U32: Self = Self::sized("u32", 32);
    pub const I32: Self = Self::sized("i32", 32);
    pub const U64: Self = Self::sized("u64", 64);
    pub const I64: Self = Self::sized("i64", 64);
    pub const ISIZE: Self = Self {
        name: "isize",
        bits: None,
    };

    const ALL: [Self; 12] = [
        Self::sized("u8", 8),
        Self::sized("i8", 8),
        Self::sized("u16", 16),
        Self::sized("i16", 16),
        Self::U32,
        Self::I32,
        Self::U64,
        Self::I64,
        Self::sized("u128", 128),
        Self::sized("i128", 128),
        Self {
            name: "usize",
            bits: None,
        },
        Self::ISIZE,
    ];

    const fn sized(name: &'static str, bits: u32) -> Self {
        Self {
            name,
            bits: Some(bits),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|integer| integer.name == name)
    }

    /// For `usize` and `isize`, that of a 32-bit target. For `u128`, the part that an `i128` holds.
    pub fn range(self) -> RangeInclusive<i128> {
        let bits = self.bits.unwrap_or(32);
        if self.name.starts_with('i') {
            i128::MIN >> (128 - bits)..=i128::MAX >> (128 - bits)
        } else {
            0..=i128::MAX >> 127_u32.saturating_sub(bits)
        }
    }
}

/// A number of any integer type, from `i128::MIN` to `u128::MAX`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WideNumber {
    Signed(i128),
    /// Above `i128::MAX`.
    Huge(u128),
}

impl WideNumber {
    pub fn new(is_negative: bool, magnitude: u128) -> Option<Self> {
        if is_negative {
            return 0_i128.checked_sub_unsigned(magnitude).map(Self::Signed);
        }
        Some(
            magnitude
                .try_into()
                .map_or(Self::Huge(magnitude), Self::Signed),
        )
    }

    pub fn previous(self) -> Option<Self> {
        match self {
            Self::Signed(number) => number.checked_sub(1).map(Self::Signed),
            Self::Huge(number) => Self::new(false, number - 1),
        }
    }

    /// The number `as i128`.
    pub fn cast(self) -> i128 {
        match self {
            Self::Signed(number) => number,
            Self::Huge(number) => number as i128,
        }
    }
}

impl Display for WideNumber {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signed(number) => number.fmt(f),
            Self::Huge(number) => number.fmt(f),
        }
    }
}
