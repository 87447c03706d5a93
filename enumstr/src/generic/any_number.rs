//! The text of any number of a plain enum's or a set's integer, whether or not it has a name.

use core::fmt::{self, Formatter, Write};

use super::derived::Derived;
use crate::error::{ParseError, number_or_error};
use crate::number::{Integer, Unnamed, bit_pattern};
use crate::set::{Flags, Numbers};
use crate::text::Dialect;

/// `name` is that of this number, if it has one.
pub(crate) fn write<T: Derived, R: Integer>(
    repr: R,
    name: Option<&str>,
    unnamed: &Unnamed,
    dialect: Option<&Dialect>,
    out: &mut dyn Write,
) -> fmt::Result {
    match (T::__FLAGS, name) {
        (Some(flags), _) => flags.write(bit_pattern(repr), dialect, out),
        (None, Some(name)) => out.write_str(match dialect {
            Some(dialect) if !T::__DIALECTS.is_empty() => {
                dialect.names[T::__NAME_LOOKUP.find(name.as_bytes())]
            }
            _ => name,
        }),
        (None, None) => unnamed.write(repr, out),
    }
}

/// Parses what `T` parses, and any number that fits.
pub(crate) fn parse<T: Derived, R: Integer>(
    text: &str,
    to_repr: impl FnOnce(&T) -> R,
) -> Result<R, ParseError> {
    if let Some(flags) = T::__FLAGS {
        return parse_bits::<T, R>(flags, text);
    }
    match T::__from_index(T::__NAME_LOOKUP.find(text.as_bytes())) {
        Some(variant) => Ok(to_repr(&variant)),
        None => number_or_error(T::__SPELLINGS, T::__UNNAMED, text, R::__WIDTH).map(R::__narrow),
    }
}

/// Parses the flags of the set `T`, and any bits that fit.
pub(crate) fn parse_bits<T: Derived, R: Integer>(
    flags: &Flags,
    text: &str,
) -> Result<R, ParseError> {
    match flags.parse(T::__NAME_LOOKUP, text.as_bytes(), Numbers::Any(R::__WIDTH)) {
        Ok(bits) => Ok(R::__narrow(bits as i128)),
        Err(fault) => Err(fault.error(T::__SPELLINGS)),
    }
}

/// The `Debug` of an `Open` and of a newtype. It has the number in place of any `unknown` word.
pub fn debug_any_number<T: Derived, R: Integer>(
    repr: R,
    name: Option<&str>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "{}(", T::__SPELLINGS.type_name)?;
    write::<T, R>(repr, name, &T::__UNNAMED.lossless(), None, f)?;
    f.write_str(")")
}
