//! From a name or a number to the index of a variant, through tables that the macro laid out.
//!
//! The tables are byte strings because rustc compiles those far faster than arrays of numbers.

mod name;
mod value;

pub use name::NameIndex;
pub use value::ValueIndex;

/// An index past every variant. Unlike `None`, it needs no test of its own in the caller.
const NOT_FOUND: usize = usize::MAX;

/// The `N` bytes of a table that start at `offset`.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn bytes_at<const N: usize>(table: &[u8], offset: usize) -> [u8; N] {
    match table.split_at(offset).1.first_chunk() {
        Some(bytes) => *bytes,
        None => unreachable!(),
    }
}
