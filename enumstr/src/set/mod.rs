//! The text of a set of flags. Bits are a `u128` here, whatever the set's integer.

mod bit_field;
mod flags;
mod order;
mod parse;
mod print;
mod scan;
mod text;

pub use bit_field::{BitField, field_number, mask_clashes, with_field};
pub use flags::Flags;
pub use order::PrintOrder;
pub use parse::{Fault, Numbers};
pub(crate) use print::{Piece, Pieces};
pub use text::{SetStr, debug_set};

pub(crate) use parse::Sum;
pub(crate) use scan::is_space;
#[cfg(feature = "serde")]
pub(crate) use scan::trim;
