//! The primitive integer types.

use std::ops::RangeInclusive;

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

    /// The most bits that it has on any target.
    pub fn max_bits(self) -> u32 {
        self.bits.unwrap_or(64)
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

    pub fn has_to_u32(self) -> bool {
        matches!(self.name, "u8" | "u16" | "u32")
    }
}
