//! From text to bits.

use super::Flags;
use super::bit_field::{field_number, field_with_mask, with_field};
use super::scan::{Search, end_of_space, end_of_word, trim};
use crate::error::{Numerals, ParseError, Reason};
use crate::lookup::NameLookup;
use crate::number::{Primitive, Width, parse_number};
use crate::shared::number::{NumberError, Numeral};
use crate::text::Spellings;

/// Which numbers may be pieces.
#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    /// Only those that a closed set can print, which are parts of its flags of several bits.
    Leftover,
    /// All whose bits fit, as for an open set and for `Open`.
    Any(Width),
}

/// A failure that is cheap to make and to drop.
#[derive(Clone, Copy, Debug)]
pub struct Fault<'a> {
    reason: Reason,
    input: &'a [u8],
}

/// What the pieces so far add up to.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    pub(crate) bits: u128,
    /// The masks of the fields that a piece gave a value.
    given_fields: u128,
}

impl Sum {
    pub(crate) const EMPTY: Self = Self {
        bits: 0,
        given_fields: 0,
    };
}

impl<'a> Fault<'a> {
    /// A blank piece says nothing, so its error quotes the whole text.
    #[inline]
    pub(crate) const fn within(self, text: &'a [u8]) -> Self {
        match self.reason {
            Reason::EmptyPiece => Self {
                input: text,
                ..self
            },
            _ => self,
        }
    }

    /// The error that a user sees.
    #[cold]
    #[inline]
    pub const fn error(&self, spellings: &'static Spellings) -> ParseError {
        ParseError::of_piece(spellings, self.reason, self.input)
    }
}

impl Flags {
    /// The numbers that the set itself takes.
    #[inline]
    pub(crate) const fn numbers(&self, width: Width) -> Numbers {
        if self.is_open {
            Numbers::Any(width)
        } else {
            Numbers::Leftover
        }
    }

    /// Takes time linear in the length of `text`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn parse<'a>(
        &self,
        lookup: &NameLookup<'_>,
        text: &'a [u8],
        numbers: Numbers,
    ) -> Result<u128, Fault<'a>> {
        let punctuation = trim(self.separator.as_bytes());
        // The mask changes nothing, but lets the optimiser drop the unused half of a `u128`.
        let mask = match numbers {
            Numbers::Leftover => self.known_bits(),
            Numbers::Any(width) => width.unsigned().max(),
        };
        // Without punctuation, any run of white space is one separator.
        let text = if punctuation.is_empty() {
            trim(text)
        } else {
            text
        };
        let mut sum = Sum::EMPTY;
        let mut search = Search::new(text, punctuation);
        let mut start = 0;
        loop {
            let end = if punctuation.is_empty() {
                end_of_word(text, start)
            } else {
                search.next_from(start)
            };
            let piece = text.split_at(end).0.split_at(start).1;
            let alone = piece.len() == text.len();
            sum = match self.add_piece(sum, lookup, piece, alone, numbers) {
                Ok(more) => more,
                Err(fault) => return Err(fault.within(text)),
            };
            sum.bits &= mask;
            if end == text.len() {
                return Ok(sum.bits);
            }
            start = if punctuation.is_empty() {
                end_of_space(text, end)
            } else {
                end + punctuation.len()
            };
        }
    }

    /// The bits of one name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn named(&self, lookup: &NameLookup<'_>, name: &[u8]) -> Option<u128> {
        let index = lookup.find(name);
        if index < self.values.len() {
            Some(self.values[index])
        } else {
            None
        }
    }

    /// `alone` says that the text has no other piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn add_piece<'a>(
        &self,
        sum: Sum,
        lookup: &NameLookup<'_>,
        piece: &'a [u8],
        alone: bool,
        numbers: Numbers,
    ) -> Result<Sum, Fault<'a>> {
        self.add_indexed_piece(sum, lookup.find(self.name_in(piece)), piece, alone, numbers)
    }

    /// The part of a piece that may be a name: all of it, or the `MASK` of `MASK=n`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn name_in<'a>(&self, piece: &'a [u8]) -> &'a [u8] {
        if self.bit_fields.is_empty() {
            trim(piece)
        } else {
            trim(split_at_equals(piece).0)
        }
    }

    /// `index` is that of the name in the piece, or past every flag.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn add_indexed_piece<'a>(
        &self,
        mut sum: Sum,
        index: usize,
        piece: &'a [u8],
        alone: bool,
        numbers: Numbers,
    ) -> Result<Sum, Fault<'a>> {
        if !self.bit_fields.is_empty() {
            return self.add_with_bit_fields(sum, index, piece, alone, numbers);
        }
        let is_named = index < self.values.len();
        sum.bits |= if is_named && (self.values[index] != 0 || alone || self.is_open) {
            self.values[index]
        } else {
            let input = trim(piece);
            match self.parse_unusual(input, is_named, alone, numbers) {
                Ok(bits) => bits,
                Err(reason) => return Err(Fault { reason, input }),
            }
        };
        Ok(sum)
    }

    /// As [`Self::add_indexed_piece`], for a set that has bit fields.
    const fn add_with_bit_fields<'a>(
        &self,
        mut sum: Sum,
        index: usize,
        piece: &'a [u8],
        alone: bool,
        numbers: Numbers,
    ) -> Result<Sum, Fault<'a>> {
        let piece = trim(piece);
        let (_, assignment) = split_at_equals(piece);

        let bits = match (assignment, field_with_mask(self.bit_fields, index)) {
            ([_, number @ ..], Some(_)) => assigned_bits(trim(number), self.values[index]),
            ([], _) if index < self.values.len() => Ok(self.values[index]),
            _ => self.parse_unusual(piece, false, alone, numbers),
        };
        let bits = match bits {
            Ok(bits) => bits,
            Err(reason) => {
                return Err(Fault {
                    reason,
                    input: piece,
                });
            }
        };
        let mut bit_fields = self.bit_fields;
        while let [field, rest @ ..] = bit_fields {
            let mask = self.values[field.mask];
            if bits & mask != 0 || field.mask == index || field.has_member(index) {
                if sum.given_fields & mask & (sum.bits ^ bits) != 0 {
                    let reason = Reason::SetTwice((field.mask as u16).to_le_bytes());
                    return Err(Fault {
                        reason,
                        input: piece,
                    });
                }
                sum.given_fields |= mask;
            }
            bit_fields = rest;
        }
        sum.bits |= bits;
        Ok(sum)
    }

    /// A piece that is blank, a number, the zero name among others, or unknown.
    #[cold]
    const fn parse_unusual(
        &self,
        piece: &[u8],
        is_zero_name: bool,
        alone: bool,
        numbers: Numbers,
    ) -> Result<u128, Reason> {
        if piece.is_empty() {
            return match (alone, self.zero) {
                (true, Some(_)) if !self.is_open => Err(Reason::UnknownName(Numerals::None)),
                (true, _) => Ok(0),
                (false, _) => Err(Reason::EmptyPiece),
            };
        }
        if self.is_like_bitflags && !matches!(piece, [b'0', b'x' | b'X', ..]) {
            return Err(match parse_number(piece, i128::__WIDTH) {
                Err(NumberError::NotANumber) => Reason::UnknownName(Numerals::Hex),
                _ => Reason::NotHex,
            });
        }
        let width = match numbers {
            Numbers::Leftover => Width::WIDEST,
            Numbers::Any(width) => width.unsigned(),
        };
        match (parse_number(piece, width), numbers) {
            (Ok(bits), Numbers::Any(_)) => Ok(bits as u128),
            _ if is_zero_name => Err(Reason::ZeroNameAmongOthers),
            (Ok(bits), _) if bits != 0 && bits as u128 & !self.group_bits == 0 => Ok(bits as u128),
            (Ok(_) | Err(NumberError::OutOfRange), Numbers::Leftover) => {
                Err(Reason::NumberOutsideGroups)
            }
            (Err(NumberError::NotANumber), Numbers::Leftover) => {
                Err(Reason::UnknownName(Numerals::None))
            }
            (Err(NumberError::NotANumber), _) if self.is_like_bitflags => {
                Err(Reason::UnknownName(Numerals::Hex))
            }
            (Err(error), _) => Err(Reason::of_number(error, width)),
        }
    }
}

/// The `MASK` and the `=n` of `MASK=n`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn split_at_equals(piece: &[u8]) -> (&[u8], &[u8]) {
    piece.split_at(Search::new(piece, b"=").next_from(0))
}

/// The bits that the `n` of `MASK=n` stands for.
const fn assigned_bits(number: &[u8], mask: u128) -> Result<u128, Reason> {
    let numeral = Numeral::split(number);
    if numeral.negative && !matches!(numeral.magnitude(), Ok(0))
        || matches!(numeral.magnitude(), Err(NumberError::NotANumber))
    {
        return Err(Reason::NoNumberForField);
    }
    let span = u128::BITS - field_number(mask, mask).leading_zeros();
    let Ok(number) = parse_number(
        number,
        Width {
            bits: span,
            signed: false,
        },
    ) else {
        return Err(if span == mask.count_ones() {
            Reason::NotForField { bits: span as u8 }
        } else {
            Reason::OutsideMask
        });
    };
    match with_field(0, mask, number as u128) {
        Some(bits) => Ok(bits),
        None => Err(Reason::OutsideMask),
    }
}
