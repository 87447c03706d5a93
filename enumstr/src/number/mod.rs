//! The integer types, and their numbers as text.

mod alias;
mod fit;
mod integer;
mod text;

pub use alias::{AliasRange, alias_clashes};
pub use fit::{Assigned, Probe, ProbeEnum, Typed};
pub use integer::{Integer, Primitive};
pub(crate) use integer::{Width, bit_pattern};
pub(crate) use text::{Digits, Number};
pub use text::{Radix, Unnamed, parse_number};
