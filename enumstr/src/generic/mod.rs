//! What works on any derived type: the traits, `Open`, `Table` and the iterators.

mod any_number;
mod derived;
mod iter;
mod numbered;
mod open;
mod pieces;
mod table;
mod traits;

pub use derived::{Derived, DerivedSet, EnumStrDoesNotSupportDrop, Form};
pub use iter::{Iter, SetIter, set_iter, variant_iter};
pub use numbered::{AnySet, Numbered};
pub use open::Open;
pub use pieces::{SetNames, SetPieces, set_names, set_pieces};
pub use table::{Entry, Table};
pub use traits::{EnumStr, FlagSet, Value, try_from_repr};
