//! The text of a number that has no name.

use core::fmt::{self, Display, Formatter, Write};

use super::integer::{Integer, Width, bit_pattern};
use super::text::{Number, number_within, parse_number};
use crate::shared::number::NumberError;
use crate::shared::pattern::{Pattern, Style};
use crate::text::Padded;

/// What a type's `unknown` option says.
#[derive(Clone, Copy, Debug)]
pub struct Unnamed {
    pub pattern: Pattern<&'static str>,
    pub word: Option<&'static str>,
    /// The numbers whose usual text is a name: whether each is negative, its magnitude, and how many
    /// leading zeros set it apart.
    pub padded_numbers: &'static [(bool, u128, usize)],
}

impl Unnamed {
    pub const DECIMAL: &Self = &Self {
        pattern: Pattern {
            before: "",
            after: "",
            style: Style::Decimal,
            width: 0,
            ignore_case: false,
        },
        word: None,
        padded_numbers: &[],
    };

    /// Prints the name if there is one, else `repr`.
    pub fn display<R: Integer>(
        &self,
        name: Option<&str>,
        repr: R,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        match name {
            Some(name) => f.pad(name),
            None => Padded(|out: &mut dyn Write| self.write(repr, out)).fmt(f),
        }
    }

    /// Always prints the number, for the forms that must parse back.
    pub(crate) const fn lossless(self) -> Self {
        Self { word: None, ..self }
    }

    pub(crate) fn write<R: Integer>(&self, repr: R, out: &mut dyn Write) -> fmt::Result {
        if let Some(word) = self.word {
            return out.write_str(word);
        }
        let Number {
            negative,
            magnitude,
        } = if self.pattern.style.shows_bits() {
            Number::unsigned(bit_pattern(repr))
        } else {
            Number::of(repr)
        };
        let padded = self
            .padded_numbers
            .iter()
            .find(|other| (other.0, other.1) == (negative, magnitude));
        let extra_zeros = padded.map_or(0, |padded| padded.2);
        // Formatting a `u128` takes over a kilobyte of code.
        if R::__WIDTH.bits <= u32::BITS {
            self.pattern
                .write(negative, magnitude as u32, extra_zeros, out)
        } else {
            self.pattern.write(negative, magnitude, extra_zeros, out)
        }
    }

    /// Parses a number in the pattern, or a plain one. The caller casts it to the integer of this width.
    #[inline]
    pub const fn parse(&self, text: &[u8], width: Width) -> Result<i128, NumberError> {
        match self.pattern.numeral(text) {
            Some(numeral) if self.pattern.style.shows_bits() => {
                number_within(numeral, width.unsigned())
            }
            Some(numeral) => number_within(numeral, width),
            None => parse_number(text, width),
        }
    }
}
