//! The integer types, and their numbers as text.

mod alias;
mod fit;
mod integer;
mod packed;
mod text;
mod unnamed;
mod value_str;

pub use alias::{AliasRange, alias_clashes};
pub use fit::{Assigned, Probe, ProbeEnum, Typed};
pub use integer::{Integer, Primitive};
pub(crate) use integer::{Width, bit_pattern};
pub use packed::{PackedNames, pad_decimal, unpack_names};
pub use text::Radix;
pub(crate) use text::{Number, parse_number};
pub use unnamed::Unnamed;
pub use value_str::ValueStr;
