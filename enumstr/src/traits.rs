//! The traits that generic code is written against.

use crate::iter::variant_iter;
use crate::kind::Kind;
use crate::lookup::NameIndex;
use crate::number::Unnamed;
use crate::repr::Integer;
use crate::set::Flags;
use crate::spellings::Spellings;
use crate::{Iter, Table};

/// The data that the derive emits for each type that parses.
///
/// A variant's *index* is its place in `NAMES`. The items are prefixed because a bound on a public
/// trait brings them into the user's scope.
#[doc(hidden)]
pub trait Derived: Sized {
    const __SPELLINGS: &'static Spellings;
    const __NAME_INDEX: &'static NameIndex<'static>;
    const __UNNAMED: Unnamed = Unnamed::DECIMAL;

    fn __from_index(index: usize) -> Option<Self>;
}

/// A plain enum or a set of flags: a type with both names and numbers.
///
/// Only [the derive](macro@crate::EnumStr) implements this trait, and it may gain items.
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
#[diagnostic::on_unimplemented(note = "add `#[derive(EnumStr)]` to an enum without fields")]
pub trait Value: Derived + 'static {
    /// The integer in the enum's `#[repr]`: `i32` for `#[repr(C)]`, and `u32` if it has none.
    type Repr: Integer;

    #[doc(hidden)]
    type __Kind: Kind<Self>;

    /// Describes this type to code that cannot name it.
    const TABLE: &'static Table = &Table::of::<Self>();

    /// The value with this number, if there is one.
    fn from_repr(repr: Self::Repr) -> Option<Self>;

    /// The number of this value.
    fn to_repr(&self) -> Self::Repr;

    /// The value that this text stands for, if there is one.
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::__from_index(Self::__NAME_INDEX.find(bytes))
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
pub trait EnumStr: Value {
    /// The variants, in declaration order.
    const VARIANTS: &'static [Self];

    /// The names, in declaration order and without aliases.
    const NAMES: &'static [&'static str] = Self::__SPELLINGS.names;

    /// The name of this variant.
    fn to_str(&self) -> &'static str;

    /// The variants by value, in declaration order.
    #[inline]
    fn iter() -> Iter<Self> {
        variant_iter(Self::NAMES.len(), Self::__from_index)
    }
}

/// The set that the [`flags` option](macro@crate::EnumStr#flags) declares.
///
/// Only the derive implements this trait, and it may gain items. It has no public ones: it marks
/// the types for which [`Open`](crate::Open) has set operations.
pub trait FlagSet: Value {
    #[doc(hidden)]
    const __FLAGS: &'static Flags;

    #[doc(hidden)]
    fn __truncate(repr: Self::Repr) -> Self;
}
