//! The text of a number that has no name.

use core::fmt::{self, Write};

use super::digits::Digits;
use super::number::Numeral;

#[derive(Clone, Copy, Debug)]
pub enum Style {
    Decimal,
    /// What `unknown = hex` prints: a sign, `0x` and the magnitude.
    SignedHex,
    LowerHex,
    UpperHex,
    Binary,
}

impl Style {
    /// Whether a negative number prints as its bits, as it does in `format!`.
    #[inline]
    pub const fn shows_bits(self) -> bool {
        matches!(self, Self::LowerHex | Self::UpperHex | Self::Binary)
    }

    #[inline]
    pub const fn alphabet(self) -> &'static [u8] {
        match self {
            Self::Decimal => b"0123456789",
            Self::SignedHex | Self::LowerHex => b"0123456789abcdef",
            Self::UpperHex => b"0123456789ABCDEF",
            Self::Binary => b"01",
        }
    }
}

/// A number between two texts. The `0x` of `{:#x}` is part of the first text.
#[derive(Clone, Copy, Debug)]
pub struct Pattern<Text> {
    pub before: Text,
    pub after: Text,
    pub style: Style,
    /// Zeros pad the sign and the digits to this many characters.
    pub width: u16,
    pub ignore_case: bool,
}

/// The text of one number, in parts.
pub struct NumberText<'a> {
    pub before: &'a str,
    /// With the `0x` of [`Style::SignedHex`].
    pub sign: &'static str,
    pub zeros: usize,
    pub digits: &'a str,
    pub after: &'a str,
}

impl NumberText<'_> {
    pub fn write(&self, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.before)?;
        out.write_str(self.sign)?;
        for _ in 0..self.zeros {
            out.write_str("0")?;
        }
        out.write_str(self.digits)?;
        out.write_str(self.after)
    }
}

impl Pattern<&str> {
    /// `extra_zeros` go between the sign and the padded digits.
    pub const fn around<'a>(
        &'a self,
        negative: bool,
        digits: &'a Digits,
        extra_zeros: usize,
    ) -> NumberText<'a> {
        let digits = digits.as_str();
        let padding = (self.width as usize).saturating_sub(negative as usize + digits.len());
        NumberText {
            before: self.before,
            sign: match (negative, self.style) {
                (true, Style::SignedHex) => "-0x",
                (false, Style::SignedHex) => "0x",
                (true, _) => "-",
                (false, _) => "",
            },
            zeros: extra_zeros + padding,
            digits,
            after: self.after,
        }
    }

    /// The number between the two texts. `None` if only a plain number could be meant.
    #[inline]
    pub const fn numeral<'a>(&self, text: &'a [u8]) -> Option<Numeral<'a>> {
        if self.before.is_empty() || text.len() < self.before.len() + self.after.len() {
            return None;
        }
        let (before, rest) = text.split_at(self.before.len());
        let (inside, after) = rest.split_at(rest.len() - self.after.len());
        // The letter of a radix may be a capital.
        let same_before = match (before, self.before.as_bytes(), self.style) {
            (typed, own, style) if !style.shows_bits() => self.is_same(typed, own),
            ([typed @ .., b'0', b'X'], [own @ .., b'0', b'x'], _)
            | ([typed @ .., b'0', b'B'], [own @ .., b'0', b'b'], Style::Binary)
            | (typed, own, _) => self.is_same(typed, own),
        };
        if !same_before || !self.is_same(after, self.after.as_bytes()) {
            return None;
        }
        let (negative, radix, digits) = match (self.style, inside) {
            (Style::Decimal, [b'-', digits @ ..]) => (true, 10, digits),
            (Style::Decimal, digits) => (false, 10, digits),
            (Style::Binary, digits) => (false, 2, digits),
            (_, digits) => (false, 16, digits),
        };
        Some(Numeral {
            negative,
            radix,
            digits,
        })
    }

    /// The two are equally long.
    const fn is_same(&self, typed: &[u8], own: &[u8]) -> bool {
        let mut at = 0;
        while at < own.len()
            && (typed[at] == own[at]
                || (self.ignore_case && typed[at].eq_ignore_ascii_case(&own[at])))
        {
            at += 1;
        }
        at == own.len()
    }
}
