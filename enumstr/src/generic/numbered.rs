//! The conversions of numbers, for the code that must work under `without(Value)` too.

use super::derived::Derived;
use super::traits::Value;
use crate::error::{NumberType, ValueError};
use crate::number::{Integer, Primitive};
use crate::set::{Flags, Numbers};

/// A `Value`, or a type that declined that trait. The macros implement it only for the latter.
#[doc(hidden)]
pub trait Numbered: Derived {
    type __Repr: Integer;

    fn __from_repr(repr: Self::__Repr) -> Option<Self>;

    fn __to_repr(&self) -> Self::__Repr;
}

impl<T: Value> Numbered for T {
    type __Repr = T::Repr;

    #[inline]
    fn __from_repr(repr: T::Repr) -> Option<T> {
        T::from_repr(repr)
    }

    #[inline]
    fn __to_repr(&self) -> T::Repr {
        self.to_repr()
    }
}

/// The body of `TryFrom<Repr>`.
#[inline]
pub fn try_from_repr<T: Numbered>(repr: T::__Repr) -> Result<T, ValueError> {
    let ty = const {
        &NumberType {
            type_name: T::__SPELLINGS.type_name,
            width: T::__Repr::__WIDTH,
            known_bits: match T::__FLAGS {
                Some(flags) => Some(flags.known_bits()),
                None => None,
            },
        }
    };
    // A closure would be two more functions to build for each type.
    match T::__from_repr(repr) {
        Some(value) => Ok(value),
        None => Err(ValueError::new(ty, repr)),
    }
}

/// The numbers that may stand in the text of a set. An `Open` takes more than the set inside it.
#[inline]
pub(crate) fn numbers_in_set<T: Numbered>(flags: &Flags) -> Numbers {
    if T::__HOLDS_ANY_NUMBER {
        Numbers::Any(T::__Repr::__WIDTH)
    } else {
        flags.numbers(T::__Repr::__WIDTH)
    }
}
