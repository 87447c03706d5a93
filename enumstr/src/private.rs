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
pub use core::marker::Copy;
pub use core::mem::replace;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{
    bool, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize,
};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
pub use core::{concat, module_path, ops, panic};

pub use crate::__enumstr_if_serde as if_serde;
pub use crate::error::{number_or_error, try_from_repr, unknown_name};
pub use crate::iter::{set_iter, variant_iter};
pub use crate::kind::{Plain, Set};
pub use crate::lookup::{NameIndex, ValueIndex};
pub use crate::number::{Radix, Unnamed, parse_number};
pub use crate::repr::Integer;
#[cfg(feature = "serde")]
pub use crate::serde::forms as serde;
pub use crate::set::{Fault, Flags, Numbers, debug_set, print_order};
pub use crate::shared::hash::{Placement, Reader};
pub use crate::spellings::{Aliases, Spellings};
pub use crate::traits::Derived;
pub use crate::{EnumStr, FlagSet, Iter, Open, ParseError, SetIter, SetStr, Value, ValueError};

/// Expands to its first block if this crate has its `serde` feature, else to its second.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __enumstr_if_serde {
    ({ $($enabled:tt)* } else $disabled:tt) => { $($enabled)* };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __enumstr_if_serde {
    ($enabled:tt else { $($disabled:tt)* }) => { $($disabled)* };
}
