//! The error for text.

use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use super::advice::{Numerals, Shown, may_hold_several_flags, write_advice};
use super::excerpt::Excerpt;
use super::suggestion::suggestion;
use crate::number::{Unnamed, Width};
use crate::shared::number::NumberError;
use crate::shared::pattern::Style;
use crate::text::Spellings;

/// A text that stands for no value of a type.
///
/// The message names the type and the input. For a set it names the flag at fault. It adds the cause if it
/// can tell, such as quotes or a wrong separator. Else it adds the nearest name, or the valid names.
/// That work is done only when the message is printed.
///
/// ```
/// #[derive(Debug, enumstr::EnumStr)]
/// enum Capability { Matrix, Shader }
///
/// assert_eq!(
///     Capability::from_str("Shadr").unwrap_err().to_string(),
///     r#"unknown Capability "Shadr"; did you mean "Shader"?"#,
/// );
/// ```
#[derive(Clone, Copy, Eq)]
// In this order, the excerpt starts at a whole word.
#[repr(C)]
pub struct ParseError {
    spellings: &'static Spellings,
    input: Excerpt,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    UnknownName(Numerals),
    OutOfRange {
        bits: u8,
        signed: bool,
    },
    EmptyPiece,
    ZeroNameAmongOthers,
    NumberOutsideGroups,
    NotHex,
    /// The `n` of `MASK=n` is no number, or has a sign.
    NoNumberForField,
    /// The `n` of `MASK=n` needs more than this many bits.
    NotForField {
        bits: u8,
    },
    /// The `n` of `MASK=n` has a bit that a mask with a gap lacks.
    OutsideMask,
    /// Holds the index of the name that stands for what was set. As bytes, it needs no alignment.
    SetTwice([u8; 2]),
}

impl Reason {
    /// For a text that is no name, and then failed as a number too.
    pub(crate) const fn of_number(error: NumberError, width: Width) -> Self {
        match error {
            NumberError::NotANumber => Self::UnknownName(Numerals::DecimalOrHex),
            NumberError::OutOfRange => Self::OutOfRange {
                bits: width.bits as u8,
                signed: width.signed,
            },
        }
    }
}

/// The error for a text that is no name.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn unknown_name(spellings: &'static Spellings, text: &str) -> ParseError {
    ParseError {
        spellings,
        reason: Reason::UnknownName(Numerals::None),
        input: Excerpt::new(text.as_bytes(), true),
    }
}

/// For the types that take any number: parses a text that is no name.
pub const fn number_or_error(
    spellings: &'static Spellings,
    unnamed: &Unnamed,
    text: &str,
    width: Width,
) -> Result<i128, ParseError> {
    match unnamed.parse(text.as_bytes(), width) {
        Ok(number) => Ok(number),
        Err(error) => {
            let reason = match (
                error,
                unnamed.pattern.style,
                unnamed.pattern.before.as_bytes(),
            ) {
                (NumberError::NotANumber, Style::Binary, b"0b") => {
                    Reason::UnknownName(Numerals::AlsoBinary)
                }
                _ => Reason::of_number(error, width),
            };
            Err(ParseError::new(spellings, reason, text.as_bytes()))
        }
    }
}

impl ParseError {
    #[cold]
    pub(crate) const fn new(spellings: &'static Spellings, reason: Reason, input: &[u8]) -> Self {
        Self {
            spellings,
            reason,
            input: Excerpt::new(input, true),
        }
    }

    /// For a piece of a set's text. If that is several flags, its start shows the mistake best.
    #[cold]
    pub(crate) const fn of_piece(
        spellings: &'static Spellings,
        reason: Reason,
        input: &[u8],
    ) -> Self {
        let input = Excerpt::new(input, !may_hold_several_flags(input));
        Self {
            spellings,
            reason,
            input,
        }
    }

    /// The identifier of the enum or the set.
    pub const fn type_name(&self) -> &'static str {
        self.spellings.type_name
    }

    /// The text that the message quotes. For a set it is the flag at fault, unless that is blank.
    /// Of a text of over 36 bytes, this is only the start.
    pub fn input(&self) -> &str {
        self.input.start()
    }

    /// The name or alias that was probably meant. Each call searches anew.
    ///
    /// The error does not keep all of a text of over 36 bytes. If it cannot tell which name such a
    /// text is nearest to, this is `None`.
    pub fn suggestion(&self) -> Option<&'static str> {
        match self.reason {
            Reason::UnknownName(_) => suggestion(&self.input, self.spellings.all()),
            _ => None,
        }
    }

    /// Writes the message, which neither lists nor suggests a hidden name.
    pub(crate) fn write(
        &self,
        is_hidden: &dyn Fn(&str) -> bool,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let spellings = self.spellings;
        let shown = Shown {
            spellings,
            is_hidden,
        };
        let type_name = self.spellings.type_name;
        let input = self.input;
        match self.reason {
            Reason::NotHex | Reason::NumberOutsideGroups if input.start().starts_with('-') => {
                write!(
                    f,
                    "{type_name} {input} is negative, and bits have no sign; remove the `-`"
                )
            }
            Reason::NoNumberForField => {
                write!(
                    f,
                    "{type_name} {input} needs a number after `=`, in decimal or hex and without a sign; a named value stands alone"
                )
            }
            Reason::UnknownName(numerals) => {
                write!(f, "unknown {type_name} {input}; ")?;
                write_advice(&input, numerals, shown, f)
            }
            Reason::OutOfRange { bits, signed } => {
                let bits = bits.into();
                let width = Width { bits, signed };
                let min = width.min();
                let max = width.max();
                write!(
                    f,
                    "{type_name} {input} is out of range; a number must be from {min} to {max}"
                )
            }
            Reason::EmptyPiece => {
                write!(f, "{type_name} {input} has an empty flag; ")?;
                shown.write_names(f)
            }
            Reason::ZeroNameAmongOthers => {
                write!(
                    f,
                    "{type_name} {input} means no flags, so it must stand alone"
                )
            }
            Reason::SetTwice(index) => {
                let what = self.spellings.names[usize::from(u16::from_le_bytes(index))];
                write!(
                    f,
                    "{type_name} {input} sets {what} a second time; remove one"
                )
            }
            Reason::NotHex => write!(
                f,
                "{type_name} {input} is not in hex; write bits as `0x` and hex digits"
            ),
            Reason::NotForField { bits } => {
                let max = Width {
                    bits: bits.into(),
                    signed: false,
                }
                .max();
                write!(
                    f,
                    "{type_name} {input} does not fit its field; write a number from 0 to {max}"
                )
            }
            Reason::OutsideMask => write!(
                f,
                "{type_name} {input} does not fit its field; write a number with only the bits of the mask, shifted down"
            ),
            Reason::NumberOutsideGroups => {
                write!(f, "{type_name} does not take the number {input}; ")?;
                shown.write_names(f)
            }
        }
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(&|_| false, f)
    }
}

/// Only the advice depends on the `Numerals`, so a type and its `Open` give equal errors for a text that is no name.
impl PartialEq for ParseError {
    fn eq(&self, other: &Self) -> bool {
        let are_unknown = matches!(
            (self.reason, other.reason),
            (Reason::UnknownName(_), Reason::UnknownName(_))
        );
        self.spellings == other.spellings
            && self.input == other.input
            && (are_unknown || self.reason == other.reason)
    }
}

/// Shows the message, since `unwrap` and `main` print errors with `Debug`.
impl Debug for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({self})")
    }
}

impl Error for ParseError {}
