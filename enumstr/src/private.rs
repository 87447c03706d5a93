//! All that generated code names. None of it is public API.
//!
//! `core`'s items are here because the user's scope may shadow any of them.

pub use core::clone::Clone;
pub use core::cmp::{Eq, Ord, PartialEq, PartialOrd};
pub use core::convert::{AsRef, From, TryFrom};
pub use core::default::Default;
pub use core::ffi::CStr;
pub use core::fmt::{self, Display, Formatter};
pub use core::hash::Hash;
pub use core::iter::{Extend, FromIterator, IntoIterator};
pub use core::marker::{Copy, PhantomData};
pub use core::mem::replace;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{
    bool, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize,
};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
pub use core::{concat, format_args, module_path, ops, panic};

pub use enumstr_derive::{Handover, declare_flags};
#[cfg(not(feature = "serde"))]
pub use enumstr_derive::{drop_tokens as with_serde, keep_tokens as without_serde};
#[cfg(feature = "serde")]
pub use enumstr_derive::{drop_tokens as without_serde, keep_tokens as with_serde};

pub use crate::error::{ParseError, ValueError, number_or_error, unknown_name};
pub use crate::generic::{
    BitsOf, Derived, DerivedSet, EnumStr, EnumStrDoesNotSupportDrop, FlagBits, FlagSet, FlagsIter,
    FlagsNames, Form, Iter, Open, SetIter, Value, flags_iter, flags_names, set_parts, set_variants,
    try_from_repr, variant_iter,
};
pub use crate::lookup::{NameLookup, NumberLookup, NumberTable, table_len};
pub use crate::number::{
    AliasRange, Assigned, PackedNames, Primitive, Probe, ProbeEnum, Radix, Typed, Unnamed,
    alias_clashes, pad_decimal,
};
pub use crate::schema::{Choices, SchemaWriter, Shape};
pub use crate::set::{
    BitField, Fault, Flags, Numbers, PrintOrder, SetStr, debug_set, field_number, has_no_gap,
    with_field,
};
pub use crate::shared::hash::{Placement, Reader};
pub use crate::shared::pattern::{Pattern, Style};
pub use crate::text::{Aliases, Dialect, Spellings, pad_arguments};

/// Gives a closure the type of its parameter, which a direct call would not.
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

    pub use crate::serde::visitor::Readable;
    pub use crate::serde::{any, list, repr, text};

    pub mod unnumbered {
        pub use crate::serde::unnumbered::*;
    }

    pub mod variant {
        pub use crate::serde::variant::*;
    }

    pub mod compact {
        pub use crate::serde::compact::*;
    }
}
