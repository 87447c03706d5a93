//! What plain enums, sets, `Open` and `catch_all` enums have in common, for serde to build on.

use super::any_number;
use super::derived::Derived;
use super::open::Open;
use super::traits::{FlagSet, Value, exact, try_from_repr};
use crate::error::{ParseError, ValueError, unknown_name};
use crate::number::{Integer, Primitive};
use crate::set::Flags;

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `EnumStr` enum with numbers, its set, or an `Open` of either",
    note = "inside `Option` or `Vec`, give the enum itself the form, as with `#[enumstr(serde(repr))]`"
)]
pub trait Numbered: Sized {
    type __Repr: Integer;
    /// The type that has the names: this one, or the `T` of `Open<T>`.
    type __Named: Derived;
    /// It is an `Open` or a newtype, or has a `catch_all` variant.
    const __CATCHES_NUMBERS: bool = true;

    fn __to_number(&self) -> Self::__Repr;
    fn __from_number(repr: Self::__Repr) -> Result<Self, ValueError>;
    /// `None` for a set, and for a number without a name.
    fn __to_name(&self) -> Option<&'static str>;
    fn __from_text(text: &str) -> Result<Self, ParseError>;
}

/// A set, or an `Open` of one.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "`{Self}` is not a set of flags, or an `Open` of one")]
pub trait AnySet: Numbered {
    const __BITS: &'static Flags = Self::__Named::__FLAGS.expect("a set has flags");
}

impl<T: FlagSet> AnySet for T {}
impl<T: FlagSet> AnySet for Open<T> {}

impl<T: Value> Numbered for T {
    type __Repr = T::Repr;
    type __Named = T;
    const __CATCHES_NUMBERS: bool = T::__CATCH_ALL.is_some() || T::__IS_NEWTYPE;

    #[inline]
    fn __to_number(&self) -> T::Repr {
        self.to_repr()
    }

    #[inline]
    fn __from_number(repr: T::Repr) -> Result<T, ValueError> {
        try_from_repr(repr).or_else(|error| T::__CATCH_ALL.and_then(T::__from_index).ok_or(error))
    }

    #[inline]
    fn __to_name(&self) -> Option<&'static str> {
        self.__name()
    }

    #[inline]
    fn __from_text(text: &str) -> Result<T, ParseError> {
        if T::__IS_NEWTYPE {
            return any_number::parse(text, T::to_repr)
                .map(|repr| T::from_repr(repr).expect("a newtype holds any number"));
        }
        let Some(flags) = T::__FLAGS else {
            let variant = T::from_bytes(text.as_bytes()).or_else(T::__other);
            return variant.ok_or_else(|| unknown_name(T::__SPELLINGS, T::__NAME_LOOKUP, text));
        };
        match flags.parse(
            T::__NAME_LOOKUP,
            text.as_bytes(),
            flags.numbers(T::Repr::__WIDTH),
        ) {
            Ok(bits) => {
                Ok(T::from_repr(T::Repr::__narrow(bits as i128))
                    .expect("a set holds what it parses"))
            }
            Err(fault) => Err(fault.error(T::__SPELLINGS)),
        }
    }
}

impl<T: Value> Numbered for Open<T> {
    type __Repr = T::Repr;
    type __Named = T;

    fn __to_number(&self) -> T::Repr {
        self.raw()
    }

    fn __from_number(repr: T::Repr) -> Result<Self, ValueError> {
        Ok(Self::new(repr))
    }

    fn __to_name(&self) -> Option<&'static str> {
        exact::<T>(self.raw())?.__to_name()
    }

    fn __from_text(text: &str) -> Result<Self, ParseError> {
        any_number::parse(text, T::to_repr).map(Self::new)
    }
}
