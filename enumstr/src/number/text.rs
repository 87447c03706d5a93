//! Numbers that have no name, as text.

use core::fmt::{self, Display, Formatter, Write};

use super::integer::{Integer, Width};
use crate::shared::number::{NumberError, Numeral};
use crate::text::Padded;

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
        Unnamed::DECIMAL.write_number(*self, f)
    }
}

/// Parses a number that fits `width`. A `u128` comes back as its bit pattern.
pub const fn parse_number(text: &[u8], width: Width) -> Result<i128, NumberError> {
    let numeral = Numeral::split(text);
    match numeral.magnitude() {
        Ok(magnitude) => match (Number {
            negative: numeral.negative,
            magnitude,
        })
        .within(width)
        {
            Some(wide) => Ok(wide),
            None => Err(NumberError::OutOfRange),
        },
        Err(error) => Err(error),
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Radix {
    Decimal = 10,
    Hex = 16,
}

impl Radix {
    pub(crate) const fn prefix(self) -> &'static str {
        match self {
            Self::Decimal => "",
            Self::Hex => "0x",
        }
    }
}

/// A number with the prefix of its radix, made in `const` code, where `core::fmt` is out of reach.
pub(crate) struct Digits {
    buffer: [u8; Self::MOST],
    start: usize,
}

impl Digits {
    const MOST: usize = u128::MAX.ilog10() as usize + 1;

    pub(crate) const fn new(mut magnitude: u128, radix: Radix) -> Self {
        let (mut buffer, mut start) = ([0; Self::MOST], Self::MOST);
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
            (buffer[start], buffer[start + 1]) = (b'0', b'x');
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

/// How a type prints a number that has no name: its `unknown` option.
#[derive(Clone, Copy, Debug)]
pub struct Unnamed {
    pub radix: Radix,
    pub word: Option<&'static str>,
    /// The names that look like numbers, in lower case if the type ignores case.
    pub numerals: &'static [&'static str],
}

impl Unnamed {
    pub const DECIMAL: Self = Self {
        radix: Radix::Decimal,
        word: None,
        numerals: &[],
    };

    /// Prints the name if there is one, else `repr`.
    pub fn display<R: Integer>(self, name: Option<&'static str>, repr: R) -> impl Display {
        let number = Number::of(repr);
        Padded(move |out: &mut dyn Write| match name {
            Some(name) => out.write_str(name),
            None => self.write(number, out),
        })
    }

    /// Always prints the number, for the forms that must parse back.
    pub(crate) const fn lossless(self) -> Self {
        Self { word: None, ..self }
    }

    pub(crate) fn write(&self, number: Number, out: &mut dyn Write) -> fmt::Result {
        match self.word {
            Some(word) => out.write_str(word),
            None => self.write_number(number, out),
        }
    }

    fn write_number(&self, number: Number, out: &mut dyn Write) -> fmt::Result {
        let sign = if number.negative { "-" } else { "" };
        let digits = Digits::new(number.magnitude, self.radix);
        let digits = &digits.as_str()[self.radix.prefix().len()..];
        out.write_str(sign)?;
        out.write_str(self.radix.prefix())?;

        // A name wins over a number that is spelled alike, so add zeros until no name is.
        let is_a_name = |zeros: &usize| {
            self.numerals.iter().any(|name| {
                name.strip_prefix(sign)
                    .and_then(|rest| rest.strip_prefix(self.radix.prefix()))
                    .and_then(|rest| rest.strip_suffix(digits))
                    .is_some_and(|rest| rest.len() == *zeros && rest.bytes().all(|b| b == b'0'))
            })
        };
        for _ in (0..).take_while(is_a_name) {
            out.write_char('0')?;
        }
        out.write_str(digits)
    }
}
