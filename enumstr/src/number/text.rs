//! Plain numbers as text.

use core::fmt::{self, Display, Formatter};

use super::integer::Width;
use crate::shared::digits::Digits;
use crate::shared::number::{NumberError, Numeral};
use crate::shared::pattern::Style;

/// Any value of any integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub(crate) negative: bool,
    pub(crate) magnitude: u128,
}

impl Number {
    /// `wide` is an integer of this width, cast.
    pub(crate) const fn widened(wide: i128, width: Width) -> Self {
        if width.signed {
            Self::signed(wide)
        } else {
            Self::unsigned(wide as u128)
        }
    }

    pub(crate) const fn signed(value: i128) -> Self {
        Self {
            negative: value < 0,
            magnitude: value.unsigned_abs(),
        }
    }

    pub(crate) const fn unsigned(magnitude: u128) -> Self {
        Self {
            negative: false,
            magnitude,
        }
    }

    /// The number as an integer of this width, cast, if it fits.
    pub(crate) const fn within(self, width: Width) -> Option<i128> {
        match self.negative {
            false if self.magnitude <= width.max() => Some(self.magnitude as i128),
            true if self.magnitude <= width.min().unsigned_abs() => {
                Some((self.magnitude as i128).wrapping_neg())
            }
            _ => None,
        }
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.negative { "-" } else { "" },
            self.magnitude
        )
    }
}

/// Parses a number that fits `width`. A `u128` comes back as its bit pattern.
pub(crate) const fn parse_number(text: &[u8], width: Width) -> Result<i128, NumberError> {
    number_within(Numeral::split(text), width)
}

pub(super) const fn number_within(numeral: Numeral<'_>, width: Width) -> Result<i128, NumberError> {
    let number = match numeral.magnitude() {
        Ok(magnitude) => Number {
            negative: numeral.negative,
            magnitude,
        },
        Err(error) => return Err(error),
    };
    match number.within(width) {
        Some(wide) => Ok(wide),
        None => Err(NumberError::OutOfRange),
    }
}

/// How a set prints a number.
#[derive(Clone, Copy, Debug)]
pub enum Radix {
    Decimal,
    Hex,
}

impl Radix {
    /// With the `0x` of hex.
    pub(crate) const fn digits(self, magnitude: u128) -> Digits {
        match self {
            Self::Decimal => Digits::new(magnitude, Style::Decimal.alphabet()),
            Self::Hex => {
                let mut digits = Digits::new(magnitude, Style::LowerHex.alphabet());
                digits.push(b'x');
                digits.push(b'0');
                digits
            }
        }
    }
}
