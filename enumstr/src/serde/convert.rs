//! From text or a number to a value, with the fallbacks that `from_str` and `From<Repr>` have.

use super::takes::Takes;
use crate::error::{ParseError, ValueError, number_or_error, unknown_name};
use crate::generic::{Numbered, numbers_in_set, try_from_repr};
use crate::number::Primitive;

#[inline]
pub(super) fn from_number<T: Numbered>(repr: T::__Repr) -> Result<T, ValueError> {
    try_from_repr(repr).or_else(|error| T::__CATCH_ALL.and_then(T::__from_index).ok_or(error))
}

#[inline]
pub(super) fn from_taken_number<T: Numbered>(wide: i128, takes: Takes) -> Result<T, ValueError> {
    let repr = T::__Repr::__narrow(wide);
    match takes {
        Takes::BufferedOnTrial => try_from_repr(repr),
        _ => from_number(repr),
    }
}

#[inline]
pub(super) fn from_text<T: Numbered>(text: &str) -> Result<T, ParseError> {
    let number = if let Some(flags) = T::__FLAGS {
        flags
            .parse(
                T::__NAME_LOOKUP,
                text.as_bytes(),
                numbers_in_set::<T>(flags),
            )
            .map(|bits| bits as i128)
            .map_err(|fault| fault.error(T::__SPELLINGS))
    } else if let Some(named) = T::__from_index(T::__NAME_LOOKUP.find(text.as_bytes())) {
        return Ok(named);
    } else if T::__HOLDS_ANY_NUMBER {
        number_or_error(T::__SPELLINGS, T::__UNNAMED, text, T::__Repr::__WIDTH)
    } else {
        Err(unknown_name(T::__SPELLINGS, text))
    };
    match number {
        Ok(wide) => {
            Ok(T::__from_repr(T::__Repr::__narrow(wide)).expect("a type holds what it parses"))
        }
        Err(error) => T::__other().ok_or(error),
    }
}
