//! The data that the derive emits, as the hidden supertraits of the public traits.
//!
//! The items are prefixed because a bound on a public trait brings them into the user's scope.

use crate::lookup::NameLookup;
use crate::number::Unnamed;
use crate::set::Flags;
use crate::text::{Dialect, Spellings};

/// How serde stores an `Open` of a type.
#[doc(hidden)]
#[derive(Debug)]
pub enum SerdeForm {
    Compact,
    Text,
    Repr,
    Any,
    List,
}

/// Any type that parses.
#[doc(hidden)]
pub trait Derived: Sized {
    const __SPELLINGS: &'static Spellings;
    const __NAME_LOOKUP: &'static NameLookup<'static>;
    const __UNNAMED: &'static Unnamed = Unnamed::DECIMAL;
    /// `None` unless the type is a set.
    const __FLAGS: Option<&'static Flags> = None;
    const __DIALECTS: &'static [Dialect] = &[];
    const __SERDE_FORM: SerdeForm = SerdeForm::Compact;
    /// It is an `Open`, has `#[enumstr::constants]`, or has a `catch_all` variant with a field.
    const __HOLDS_ANY_NUMBER: bool = false;
    /// The indices of the fallbacks without fields.
    const __OTHER: Option<usize> = None;
    const __CATCH_ALL: Option<usize> = None;

    /// The listed variant at this index, or its set.
    fn __from_index(index: usize) -> Option<Self>;

    /// The variant for a text that is no name, if that variant has no fields.
    #[inline]
    fn __other() -> Option<Self> {
        Self::__from_index(Self::__OTHER?)
    }

    /// `None` for a set, and for a number that has no name.
    #[inline]
    fn __name(&self) -> Option<&'static str> {
        None
    }
}

#[doc(hidden)]
pub trait DerivedSet: Derived {
    const __SET_FLAGS: &'static Flags = Self::__FLAGS.expect("a set has flags");

    /// The set with exactly this bit pattern.
    fn __from_bits(bits: u128) -> Self;
}

/// A type of `flags!`, for its `FlagBits`.
#[doc(hidden)]
pub trait DeclaredSet: DerivedSet {
    /// Lends the text of `to_str`, which is faster than writing it piece by piece.
    fn __lend_text<O>(&self, borrower: impl FnOnce(&str) -> O) -> O;
}

/// An enum with numbers implements this, so that one with a destructor gets an error that says so.
#[doc(hidden)]
pub trait EnumStrDoesNotSupportDrop {}

#[expect(drop_bounds, reason = "the impl is there to conflict")]
impl<T: Drop> EnumStrDoesNotSupportDrop for T {}
