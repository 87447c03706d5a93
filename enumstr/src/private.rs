//! All that generated code names, by job. None of it is public API.

// The user's scope may shadow any item of `core`.
pub use core::clone::Clone;
pub use core::cmp::{Eq, Ord, PartialEq, PartialOrd};
pub use core::convert::{AsRef, From, TryFrom};
pub use core::default::Default;
pub use core::ffi::CStr;
pub use core::fmt::{self, Display, Formatter};
pub use core::hash::Hash;
pub use core::iter::{Extend, FromIterator, IntoIterator, Iterator};
pub use core::marker::{Copy, PhantomData, Send, Sync};
pub use core::mem::replace;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{
    bool, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize,
};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
pub use core::{concat, format_args, module_path, ops, panic};

// The later steps of the macros.
pub use enumstr_derive::{Handover, declare_flags};

// The public types and traits that a type gets.
pub use crate::error::{ParseError, ValueError};
pub use crate::generic::{
    EnumStr, FlagBits, FlagSet, FlagsIter, FlagsNames, Iter, Open, SetIter, Value,
};
pub use crate::number::ValueStr;
pub use crate::set::SetStr;

// What a type tells the runtime about itself.
pub use crate::generic::{BitsOf, DeclaredSet, Derived, DerivedSet, Numbered, SerdeForm};
pub use crate::text::{Aliases, Dialect, Spellings};

// From a name or a number to a variant.
pub use crate::error::{number_or_error, unknown_name};
pub use crate::generic::try_from_repr;
pub use crate::lookup::{NameLookup, NumberLookup, NumberTable, table_len};
pub use crate::number::Primitive;
pub use crate::shared::hash::{Placement, Reader};

// Printing a variant or a number.
pub use crate::generic::debug_any_number;
pub use crate::number::{PackedNames, Unnamed, pad_decimal};
pub use crate::shared::pattern::{Pattern, Style};
pub use crate::text::pad_arguments;

// The text and the bit fields of a set.
pub use crate::number::Radix;
pub use crate::set::{
    BitField, Fault, Flags, Numbers, PrintOrder, debug_set, field_number, mask_clashes, with_field,
};

// Iterators.
pub use crate::generic::{flags_iter, flags_names, set_parts, set_variants, variant_iter};

// The checks that only rustc can make.
pub use crate::generic::EnumStrDoesNotSupportDrop;
pub use crate::number::{
    AliasRange, Assigned, Probe, ProbeEnum, Typed, alias_clashes, unpack_names,
};

// Command-line arguments.
pub use crate::argument::{
    ArgumentError, ArgumentName, ArgumentSettings, name_argument, number_argument, set_argument,
    text_argument,
};

// JSON Schemas.
pub use crate::schema::{Choices, JsonShape, Notes, SchemaWriter};

// The macro cannot see this crate's features, so it writes the code for both cases.
#[cfg(not(feature = "serde"))]
pub use enumstr_derive::{drop_tokens as with_serde, keep_tokens as without_serde};
#[cfg(feature = "serde")]
pub use enumstr_derive::{drop_tokens as without_serde, keep_tokens as with_serde};

/// Calls the user's function. rustc infers the parameter of a closure that is passed as an argument,
/// but not of one that is called where it stands.
#[inline]
pub fn call<A, R>(argument: A, function: impl FnOnce(A) -> R) -> R {
    function(argument)
}

/// `slice::get` for `const` code.
#[inline]
pub const fn entry<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}

/// The index at a position in a lookup's own order, or one past every variant.
#[inline]
pub const fn index_at(indices: &[usize], position: usize) -> usize {
    match entry(indices, position) {
        Some(index) => index,
        None => usize::MAX,
    }
}

/// A user's constant would turn a parameter of its name into a pattern. These hide any such constant.
pub mod parameters {
    macro_rules! functions {
        ($($name:ident)*) => { $(pub fn $name() {})* };
    }
    functions!(bits bytes flag flags mask number other raw repr text value);
}

#[cfg(feature = "serde")]
pub mod serde {
    pub use serde_core::de::Error;
    pub use serde_core::ser::Error as WriteError;
    pub use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

    pub use crate::serde::forms::{any, compact, list, repr, text};
    pub use crate::serde::visitor::Readable;

    pub mod unnumbered {
        pub use crate::serde::unnumbered::*;
    }

    pub mod variant {
        pub use crate::serde::variant::*;
    }
}
