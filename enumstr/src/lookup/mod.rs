//! From a name or a number to the index of a variant, through tables laid out at compile time.
//!
//! The tables are byte strings because rustc compiles those far faster than arrays of numbers.

mod name;
mod number;
mod number_table;

pub use name::NameLookup;
pub use number::NumberLookup;
pub use number_table::{NumberTable, table_len};

/// An index past every variant. Unlike `None`, it needs no test of its own in the caller.
const NOT_FOUND: usize = usize::MAX;

/// Without an operating system, bytes of code count for more than mispredicted branches.
pub(crate) const IS_FIRMWARE: bool = cfg!(target_os = "none");
