//! The text of a number that has no name.

use core::fmt::{self, Display, Formatter, Write};

use super::integer::{Integer, Width};
use super::text::{Number, number_within, parse_number};
use super::value_str::ValueStr;
use crate::shared::digits::Digits;
use crate::shared::number::NumberError;
use crate::shared::pattern::{NumberText, Pattern, Style};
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

    /// The name if there is one, else the text of `wide`, which is an `R` that was cast.
    /// `N` has room for any number. A type with a `word` does not call this.
    #[inline]
    pub const fn to_str<R: Integer, const N: usize>(
        &self,
        name: Option<&'static str>,
        wide: i128,
    ) -> ValueStr<N> {
        if let Some(name) = name {
            return ValueStr::of_name(name);
        }
        let number = self.shown(wide, R::__WIDTH);
        let digits = Digits::new(number.magnitude, self.pattern.style.alphabet());
        ValueStr::of_number(&self.text(number, &digits))
    }

    /// Always prints the number, for the forms that must parse back.
    pub(crate) const fn lossless(self) -> Self {
        Self { word: None, ..self }
    }

    pub(crate) fn write<R: Integer>(&self, repr: R, out: &mut dyn Write) -> fmt::Result {
        if let Some(word) = self.word {
            return out.write_str(word);
        }
        let number = self.shown(repr.__widen(), R::__WIDTH);
        let digits = Digits::new(number.magnitude, self.pattern.style.alphabet());
        self.text(number, &digits).write(out)
    }

    /// `wide` is an integer of this width, cast.
    #[inline(always)]
    const fn shown(&self, wide: i128, width: Width) -> Number {
        if self.pattern.style.shows_bits() {
            Number::unsigned(wide as u128 & width.unsigned().max())
        } else {
            Number::widened(wide, width)
        }
    }

    const fn text<'a>(&'a self, number: Number, digits: &'a Digits) -> NumberText<'a> {
        let mut extra_zeros = 0;
        let mut padded_numbers = self.padded_numbers;
        while let &[(negative, magnitude, zeros), ref rest @ ..] = padded_numbers {
            if negative == number.negative && magnitude == number.magnitude {
                extra_zeros = zeros;
            }
            padded_numbers = rest;
        }
        self.pattern.around(number.negative, digits, extra_zeros)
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
