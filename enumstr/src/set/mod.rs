//! The text of a set of flags. Bits are a `u128` here, whatever the set's integer.

mod flags;
mod parse;
mod print;
mod scan;
mod text;

pub use flags::{Flags, print_order};
pub use parse::{Fault, Numbers};
pub(crate) use print::{Piece, Pieces};
pub use text::{SetStr, debug_set};

#[cfg(feature = "serde")]
pub(crate) use scan::trim;
