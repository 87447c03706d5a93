#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//!
//! - **[The guide](guide) is the place to start.** It goes through the usual tasks, one example each.
//! - [The derive](macro@EnumStr) has every option, and [`example`] the items that it generates.
//! - [`flags!`] declares bit flags, with the syntax of bitflags.
//! - [`constants`] gives names to the constants of a struct around an integer.
//! - [`Open`] holds numbers that may be newer than their enum.
//! - [`Value`], [`trait@EnumStr`] and [`Table`] serve code that works on any enum.
//! - [`Indexed`] makes a variant the index of an array.
//! - [`ParseError`] and [`ValueError`] say what was refused, and what was probably meant.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

// The tables use the derive, whose code names `::enumstr`.
extern crate self as enumstr;

#[doc(hidden)]
mod argument;
mod error;
mod generic;
#[doc(hidden)]
mod lookup;
#[doc(hidden)]
mod number;
#[doc(hidden)]
mod schema;
mod set;
#[cfg(not(test))]
mod tables;
#[doc(hidden)]
mod text;

/// Code that the macro runs too. Its source is in `enumstr-derive/src/shared`.
#[doc(hidden)]
mod shared {
    enumstr_derive::shared_source!();
}

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(doc)]
pub mod example;
// Its examples use serde, so they are tests only with that feature.
#[cfg(all(doc, any(not(doctest), feature = "serde")))]
#[cfg_attr(docsrs, doc(auto_cfg = false))]
pub mod guide;
#[cfg(feature = "serde")]
pub mod serde;

// Declared here, so that `Table::module` and `type_name` give the path that users write.
// No unit test needs them, and they are most of the crate's build time.
#[cfg(all(feature = "amdgpu", not(test)))]
#[path = "tables/amdgpu/mod.rs"]
pub mod amdgpu;
#[cfg(all(feature = "opencl", not(test)))]
#[path = "tables/opencl/mod.rs"]
pub mod opencl;
#[cfg(all(feature = "replay", not(test)))]
#[path = "tables/replay/mod.rs"]
pub mod replay;
#[cfg(all(feature = "spirv", not(test)))]
#[path = "tables/spirv/mod.rs"]
pub mod spirv;
#[cfg(all(feature = "visa", not(test)))]
#[path = "tables/visa/mod.rs"]
pub mod visa;

#[doc = include_str!("derive.md")]
pub use enumstr_derive::EnumStr;

#[doc = include_str!("constants.md")]
pub use enumstr_derive::constants;

#[doc = include_str!("flags.md")]
#[macro_export]
macro_rules! flags {
    ($($declarations:tt)*) => {
        $crate::__private::declare_flags! { $crate $($declarations)* }
    };
}

pub use crate::error::{ParseError, ValueError};
pub use crate::generic::{
    Entry, EnumStr, FlagBits, FlagSet, FlagsIter, FlagsNames, Indexed, Iter, Open, SetIter, Table,
    Value,
};
pub use crate::number::{Integer, ValueStr};
pub use crate::set::SetStr;
#[cfg(not(test))]
pub use crate::tables::tables;
