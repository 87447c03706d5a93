//! What works on any derived type: the traits, `Open`, `Table` and the iterators.

mod any_number;
mod derived;
mod flag_bits;
mod flags_iter;
mod indexed;
mod iter;

mod numbered;
mod open;

mod table;
mod traits;

pub use any_number::debug_any_number;
pub use derived::{DeclaredSet, Derived, DerivedSet, EnumStrDoesNotSupportDrop, SerdeForm};
pub use flag_bits::{BitsOf, FlagBits};
pub use flags_iter::{FlagsIter, FlagsNames, flags_iter, flags_names};
pub use indexed::Indexed;
pub use iter::{Iter, SetIter, set_parts, set_variants, variant_iter};

pub use open::Open;

pub(crate) use numbered::numbers_in_set;
pub use numbered::{Numbered, try_from_repr};
pub use table::{Entry, Table};
pub use traits::{EnumStr, FlagSet, Value};
