//! Where plain enums and sets differ, for the code that serves both.

use core::fmt::{self, Write};

use crate::error::number_or_error;
use crate::number::{Number, Unnamed};
use crate::repr::{Integer, bit_pattern};
use crate::set::Numbers;
use crate::{EnumStr, FlagSet, ParseError, Value};

pub trait Kind<T: Value> {
    const IS_SET: bool;

    /// Prints any number, by name where it has one.
    fn write(repr: T::Repr, unnamed: &Unnamed, out: &mut dyn Write) -> fmt::Result;

    /// Parses what `T` parses, and any number that fits.
    fn parse(text: &str) -> Result<T::Repr, ParseError>;

    /// The part of a number that `T` refuses.
    fn fault(repr: T::Repr) -> T::Repr;
}

#[derive(Debug)]
pub enum Plain {}

impl<T: EnumStr> Kind<T> for Plain {
    const IS_SET: bool = false;

    fn write(repr: T::Repr, unnamed: &Unnamed, out: &mut dyn Write) -> fmt::Result {
        match T::from_repr(repr) {
            Some(variant) => out.write_str(variant.to_str()),
            None => unnamed.write(Number::of(repr), out),
        }
    }

    fn parse(text: &str) -> Result<T::Repr, ParseError> {
        match T::from_bytes(text.as_bytes()) {
            Some(variant) => Ok(variant.to_repr()),
            None => number_or_error(T::__SPELLINGS, text, T::Repr::__WIDTH).map(T::Repr::__narrow),
        }
    }

    fn fault(repr: T::Repr) -> T::Repr {
        repr
    }
}

#[derive(Debug)]
pub enum Set {}

impl<T: FlagSet> Kind<T> for Set {
    const IS_SET: bool = true;

    fn write(repr: T::Repr, _: &Unnamed, out: &mut dyn Write) -> fmt::Result {
        T::__FLAGS.write(bit_pattern(repr), out)
    }

    fn parse(text: &str) -> Result<T::Repr, ParseError> {
        let numbers = Numbers::Any(T::Repr::__WIDTH);
        match T::__FLAGS.parse(T::__NAME_INDEX, text.as_bytes(), numbers) {
            Ok(bits) => Ok(T::Repr::__narrow(bits as i128)),
            Err(fault) => Err(fault.error(T::__SPELLINGS)),
        }
    }

    fn fault(repr: T::Repr) -> T::Repr {
        repr & !T::__truncate(repr).to_repr()
    }
}
