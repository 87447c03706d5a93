//! The traits that generic code is written against.

use core::fmt::{self, Write};

use super::any_number;
use super::derived::{Derived, DerivedSet};
use super::flags_iter::{FlagsIter, FlagsNames, flags_iter, flags_names};
use super::iter::{Iter, variant_iter};
use super::table::Table;

use crate::number::{Integer, Primitive, bit_pattern};
use crate::text::Dialect;

/// A type with both names and numbers: an enum that has numbers, a set of flags, a newtype with
/// [`constants`](macro@crate::constants), or an [`Open`](crate::Open) of one of those.
///
/// Only this crate's macros implement this trait, and it may gain items.
///
/// ```
/// use enumstr::{EnumStr, Value};
///
/// fn number_of<T: Value>(text: &str) -> Option<T::Repr> {
///     Some(T::from_bytes(text.as_bytes())?.to_repr())
/// }
///
/// #[derive(EnumStr)]
/// enum Port { Ssh = 22, Http = 80 }
///
/// assert_eq!(number_of::<Port>("Http"), Some(80));
/// ```
#[diagnostic::on_unimplemented(
    note = "`Value` is for a type with numbers: an enum with `#[derive(EnumStr)]` whose only field, if any, is that of `catch_all`, a set of flags, or a struct with `#[enumstr::constants]`",
    note = "`only` and `without(Value)` leave the trait out"
)]
pub trait Value: Derived + 'static {
    /// The enum's `repr` option, else the integer in its `#[repr]`: `i32` for `#[repr(C)]`, and
    /// `u32` if it has none. For the other types, the integer inside them.
    type Repr: Integer;

    /// Describes this type to code that cannot name it.
    const TABLE: &'static Table = &table_of::<Self>();

    /// The value with this number, if there is one.
    fn from_repr(repr: Self::Repr) -> Option<Self>;

    /// The number of this value.
    fn to_repr(&self) -> Self::Repr;

    /// The value that this text stands for, if there is one.
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let Some(flags) = Self::__FLAGS else {
            return Self::__from_index(Self::__NAME_LOOKUP.find(bytes));
        };
        let bits = flags
            .parse(
                Self::__NAME_LOOKUP,
                bytes,
                flags.numbers(Self::Repr::__WIDTH),
            )
            .ok()?;
        Self::from_repr(Self::Repr::__narrow(bits as i128))
    }
}

/// An enum without fields.
///
/// Only [the derive](macro@crate::EnumStr) implements this trait, and it may gain items. The enum
/// has the same items inherently, so only generic code needs the trait.
///
/// ```
/// use enumstr::EnumStr;
///
/// fn longest_name<T: EnumStr>() -> Option<&'static str> {
///     T::iter().map(|variant| variant.to_str()).max_by_key(|name| name.len())
/// }
///
/// #[derive(EnumStr)]
/// enum Colour { Red, Green, Blue }
///
/// assert_eq!(longest_name::<Colour>(), Some("Green"));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not have the trait `EnumStr`, which is for enums without fields",
    note = "the derive gives this trait only to an enum without fields, and the field of a `catch_all` variant counts",
    note = "for any type with numbers, write the bound `enumstr::Value`; for any type at all, write `Display` and `FromStr`"
)]
pub trait EnumStr: Value {
    /// The variants, in declaration order.
    const VARIANTS: &'static [Self];

    /// The names, in declaration order and without aliases.
    const NAMES: &'static [&'static str] = Self::__SPELLINGS.names;

    /// The name of this variant.
    #[inline]
    fn to_str(&self) -> &'static str {
        self.__name().unwrap_or_default()
    }

    /// The variants by value, in declaration order.
    #[inline]
    fn iter() -> Iter<Self> {
        variant_iter(Self::NAMES.len(), Self::__from_index)
    }

    // `Indexed` is built on the rest. Here its names would hide a user's own `index(self)`.
    #[doc(hidden)]
    const __SKIPPED: usize = 0;

    #[doc(hidden)]
    fn __index(&self) -> usize;

    #[doc(hidden)]
    #[inline]
    fn __skipped_at(_index: usize) -> Option<Self> {
        None
    }
}

/// A set of flags: a [`flags!`](crate::flags) type, the set that the derive's
/// [`flags` option](macro@crate::EnumStr#flags) declares, or an [`Open`](crate::Open) of either.
///
/// Only this crate's macros implement this trait, and it may gain items. An
/// [`open`](macro@crate::EnumStr#open-and-unnamed_bits) set has the same methods inherently.
///
/// ```
/// use enumstr::{EnumStr, FlagSet};
///
/// #[derive(EnumStr)]
/// #[enumstr(flags = Access)]
/// enum AccessBit { Read = 1, Write = 2, Execute = 4, ReadWrite = 3 }
///
/// assert!(Access::all().pieces().eq([Access::ReadWrite, Access::Execute]));
/// assert_eq!(Access::Write.iter_names().next(), Some(("Write", Access::Write)));
/// assert_eq!(Access::from_name("Read"), Some(Access::Read));
/// ```
pub trait FlagSet: Value + DerivedSet {
    /// A set for each *piece*, which is a name or a number in this set's text. Any bits without a name come last.
    /// The union of the pieces is this set.
    #[inline]
    fn pieces(&self) -> FlagsIter<Self> {
        flags_iter(bit_pattern(self.to_repr()))
    }

    /// Each name in this set's text, with its bits. Bits without a name are left out.
    #[inline]
    fn iter_names(&self) -> FlagsNames<Self> {
        let bits = bit_pattern(self.to_repr());
        flags_names(bits, Self::__from_bits(bits))
    }

    /// The set that one name or alias stands for.
    #[inline]
    fn from_name(name: &str) -> Option<Self> {
        Self::__from_index(Self::__NAME_LOOKUP.find(name.as_bytes()))
    }

    /// Clears every bit.
    #[inline]
    fn clear(&mut self) {
        *self = Self::__from_bits(0);
    }
}

/// The name of this very number. An alias has none: its variant's name would parse to another number.
pub(super) fn name_of<T: Value>(repr: T::Repr) -> Option<&'static str> {
    T::from_repr(repr)
        .filter(|value| value.to_repr() == repr)?
        .__name()
}

const fn table_of<T: Value>() -> Table {
    Table {
        spellings: T::__SPELLINGS,
        dialects: T::__DIALECTS,
        is_set: T::__FLAGS.is_some(),
        value_at: |index| Some(T::__from_index(index)?.to_repr().__widen()),
        write: write_wide::<T>,
        parse: |text| any_number::parse(text, T::to_repr).map(Primitive::__widen),
    }
}

fn write_wide<T: Value>(
    value: i128,
    dialect: Option<&Dialect>,
    out: &mut dyn Write,
) -> fmt::Result {
    let repr = T::Repr::__narrow(value);
    if repr.__widen() == value || (T::__FLAGS.is_some() && bit_pattern(repr) as i128 == value) {
        any_number::write::<T, _>(repr, name_of::<T>(repr), T::__UNNAMED, dialect, out)
    } else {
        T::__UNNAMED.write(value, out)
    }
}
