//! The public items of a type and of its set.

mod choice;
mod namespace;
pub mod offers;
mod request;

pub use self::namespace::assign_identifiers;
