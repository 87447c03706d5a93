//! A number that may be newer than its table.

use core::cmp::Ordering;
use core::fmt::{self, Debug, Display, Formatter, Write};
use core::hash::{Hash, Hasher};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use core::str::FromStr;

use super::any_number;
use super::derived::{Derived, DerivedSet, SerdeForm};
use super::traits::{EnumStr, FlagSet, Value, name_of};
use crate::error::ParseError;
use crate::lookup::NameLookup;
use crate::number::{Primitive, Unnamed, bit_pattern};
use crate::set::Flags;
use crate::text::{Dialect, Padded, Spellings};

/// Any number of `T`'s integer type, whether or not `T` has a name for it.
///
/// Files and drivers return values newer than any table. An `Open` keeps them: it prints a name
/// where there is one and a number where there is none, and parses both. It has the layout of
/// `T::Repr`, so it can stand in an `extern "C"` signature.
///
/// ```
/// use enumstr::{EnumStr, Open};
///
/// #[derive(Debug, PartialEq, EnumStr)]
/// #[repr(i32)]
/// enum Status { Done = 0, Busy = -1 }
///
/// assert_eq!(Status::open(-1).to_string(), "Busy");
/// assert_eq!(Status::open(-7).to_string(), "-7");
/// assert_eq!("-1".parse::<Open<Status>>()?.known(), Some(Status::Busy));
///
/// const DONE: Open<Status> = Status::open(0);
/// assert!(matches!(Status::Done.into(), DONE));
/// # Ok::<(), enumstr::ParseError>(())
/// ```
///
/// Comparisons need `T: PartialEq`, which is what lets a constant be a pattern.
///
/// With the `serde` feature, an `Open<T>` is stored in the [form](macro@crate::EnumStr#serde) of `T`, or else as `serde(compact)`.
/// So if `T` has serde's own derive, an `Open<T>` stores our names and numbers, and not serde's names and positions.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// #[derive(serde::Serialize, enumstr::EnumStr)]
/// #[serde(rename_all = "lowercase")]
/// enum Status { Done }
///
/// assert_eq!(serde_json::to_value(Status::Done).unwrap(), "done");
/// assert_eq!(serde_json::to_value(Status::open(0)).unwrap(), "Done");
/// # }
/// ```
#[derive(PartialEq)]
#[repr(transparent)]
pub struct Open<T: Value> {
    raw: T::Repr,
}

impl<T: Value> Open<T> {
    /// Wraps a number.
    pub const fn new(raw: T::Repr) -> Self {
        Self { raw }
    }

    /// The number.
    pub const fn raw(self) -> T::Repr {
        self.raw
    }

    /// The value, if `T` has one with this number. For a set without the `open` option, each bit must belong to a flag.
    pub fn known(self) -> Option<T> {
        T::from_repr(self.raw)
    }

    /// Prints with the names of a [dialect](macro@crate::EnumStr#dialect), if `T` has one of that name.
    pub fn display_in(self, dialect: &str) -> Option<impl Display + use<T>> {
        let dialect = Dialect::find(T::__DIALECTS, dialect)?;
        Some(Padded(move |out: &mut dyn Write| {
            any_number::write::<T, _>(self.raw, self.__name(), T::__UNNAMED, Some(dialect), out)
        }))
    }
}

impl<T: EnumStr> Open<T> {
    /// The name, if this number has one. A number that is only an `alias` has none.
    pub fn name(self) -> Option<&'static str> {
        self.__name()
    }
}

impl<T: FlagSet> Open<T> {
    /// The bits that `T` knows.
    pub fn known_bits(self) -> T {
        T::__from_bits(bit_pattern(self.raw) & T::__SET_FLAGS.known_bits())
    }

    /// The bits that `T` does not know.
    pub fn unknown_bits(self) -> T::Repr {
        self.raw & !T::Repr::__narrow(T::__SET_FLAGS.known_bits() as i128)
    }

    /// Whether every bit of `flags` is set.
    pub fn contains(self, flags: T) -> bool {
        self.raw & flags.to_repr() == flags.to_repr()
    }

    /// Whether any bit of `flags` is set.
    pub fn intersects(self, flags: T) -> bool {
        self.raw & flags.to_repr() != T::Repr::default()
    }

    /// Sets the bits of `flags`, and keeps the unknown bits.
    pub fn insert(&mut self, flags: T) {
        *self |= flags;
    }

    /// Clears the bits of `flags`, and keeps the unknown bits.
    pub fn remove(&mut self, flags: T) {
        *self -= flags;
    }
}

impl<T: Value> Derived for Open<T> {
    const __SPELLINGS: &'static Spellings = T::__SPELLINGS;
    const __NAME_LOOKUP: &'static NameLookup<'static> = T::__NAME_LOOKUP;
    const __UNNAMED: &'static Unnamed = T::__UNNAMED;
    const __FLAGS: Option<&'static Flags> = T::__FLAGS;
    const __DIALECTS: &'static [Dialect] = T::__DIALECTS;
    const __SERDE_FORM: SerdeForm = T::__SERDE_FORM;
    const __HOLDS_ANY_NUMBER: bool = true;

    fn __from_index(index: usize) -> Option<Self> {
        T::__from_index(index).map(Self::from)
    }

    fn __name(&self) -> Option<&'static str> {
        name_of::<T>(self.raw)
    }
}

impl<T: Value> Value for Open<T> {
    type Repr = T::Repr;

    fn from_repr(repr: T::Repr) -> Option<Self> {
        Some(Self::new(repr))
    }

    fn to_repr(&self) -> T::Repr {
        self.raw
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        core::str::from_utf8(bytes).ok()?.parse().ok()
    }
}

impl<T: FlagSet> DerivedSet for Open<T> {
    fn __from_bits(bits: u128) -> Self {
        Self::new(T::Repr::__narrow(bits as i128))
    }
}

impl<T: FlagSet> FlagSet for Open<T> {}

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$raw:ident, $flags:ident| $result:expr) => {
        impl<T: FlagSet> $Op<T> for Open<T> {
            type Output = Self;

            fn $op(self, flags: T) -> Self {
                let $raw = self.raw;
                let $flags = flags.to_repr();
                Self::new($result)
            }
        }

        impl<T: FlagSet> $Assign<T> for Open<T> {
            fn $assign(&mut self, flags: T) {
                *self = self.$op(flags);
            }
        }
    };
}

operator! { BitOr::bitor, BitOrAssign::bitor_assign, |raw, flags| raw | flags }
operator! { BitAnd::bitand, BitAndAssign::bitand_assign, |raw, flags| raw & flags }
operator! { Sub::sub, SubAssign::sub_assign, |raw, flags| raw & !flags }

impl<T: Value> From<T> for Open<T> {
    fn from(value: T) -> Self {
        Self::new(value.to_repr())
    }
}

impl<T: Value> FromStr for Open<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        any_number::parse(text, T::to_repr).map(Self::new)
    }
}

impl<T: Value> Display for Open<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| {
            any_number::write::<T, _>(self.raw, self.__name(), T::__UNNAMED, None, out)
        })
        .fmt(f)
    }
}

impl<T: Value> Debug for Open<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        any_number::debug_any_number::<T, _>(self.raw, self.__name(), f)
    }
}

macro_rules! number_formats {
    ($($Format:ident)*) => {$(
        impl<T: Value> fmt::$Format for Open<T> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                fmt::$Format::fmt(&self.raw, f)
            }
        }
    )*};
}

number_formats!(LowerHex UpperHex Octal Binary);

// Derives would ask these traits of `T` too.

impl<T: Value> Clone for Open<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Value> Copy for Open<T> {}

impl<T: Value + PartialEq> Eq for Open<T> {}

impl<T: Value + PartialEq> PartialOrd for Open<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Value + PartialEq> Ord for Open<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.raw.cmp(&other.raw)
    }
}

impl<T: Value> Hash for Open<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.raw.hash(state);
    }
}
