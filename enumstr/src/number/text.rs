//! Plain numbers as text.

use core::fmt::{self, Display, Formatter};

use super::integer::{Integer, Width};
use crate::shared::number::{NumberError, Numeral};

/// Any value of any integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub(crate) negative: bool,
    pub(crate) magnitude: u128,
}

impl Number {
    pub(crate) fn of<R: Integer>(repr: R) -> Self {
        Self::widened(repr.__widen(), R::__WIDTH)
    }

    /// `wide` is an integer of this width, cast.
    pub(crate) fn widened(wide: i128, width: Width) -> Self {
        if width.signed {
            Self::signed(wide)
        } else {
            Self::unsigned(wide as u128)
        }
    }

    pub(crate) fn signed(value: i128) -> Self {
        Self {
            negative: value < 0,
            magnitude: value.unsigned_abs(),
        }
    }

    pub(crate) fn unsigned(magnitude: u128) -> Self {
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

#[derive(Clone, Copy, Debug)]
pub enum Radix {
    Decimal = 10,
    Hex = 16,
}

/// A number with the prefix of its radix, made in `const` code, where `core::fmt` is out of reach.
pub(crate) struct Digits {
    buffer: [u8; Self::MOST],
    start: usize,
}

impl Digits {
    const MOST: usize = u128::MAX.ilog10() as usize + 1;

    pub(crate) const fn new(mut magnitude: u128, radix: Radix) -> Self {
        let mut buffer = [0; Self::MOST];
        let mut start = Self::MOST;
        loop {
            start -= 1;
            buffer[start] = b"0123456789abcdef"[(magnitude % radix as u128) as usize];
            magnitude /= radix as u128;
            if magnitude == 0 {
                break;
            }
        }
        if let Radix::Hex = radix {
            start -= 2;
            buffer[start] = b'0';
            buffer[start + 1] = b'x';
        }
        Self { buffer, start }
    }

    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.buffer.split_at(self.start).1) {
            Ok(digits) => digits,
            Err(_) => unreachable!(),
        }
    }
}
