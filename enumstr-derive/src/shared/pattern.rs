//! The text of a number that has no name.

use core::fmt::{self, Binary, Display, LowerHex, UpperHex, Write};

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

impl Pattern<&str> {
    /// `extra_zeros` go between the sign and the padded digits.
    #[inline]
    pub fn write(
        &self,
        negative: bool,
        magnitude: impl Display + LowerHex + UpperHex + Binary,
        extra_zeros: usize,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let width = usize::from(self.width.saturating_sub(negative.into()));
        if !self.before.is_empty() {
            out.write_str(self.before)?;
        }
        if negative {
            out.write_str("-")?;
        }
        if let Style::SignedHex = self.style {
            out.write_str("0x")?;
        }
        for _ in 0..extra_zeros {
            out.write_str("0")?;
        }
        match self.style {
            Style::Decimal => write!(out, "{magnitude:0width$}{}", self.after),
            Style::SignedHex | Style::LowerHex => write!(out, "{magnitude:0width$x}{}", self.after),
            Style::UpperHex => write!(out, "{magnitude:0width$X}{}", self.after),
            Style::Binary => write!(out, "{magnitude:0width$b}{}", self.after),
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
