//! Text that is not particular to numbers or sets.

pub(crate) mod inline;
mod pad;
mod spellings;

pub(crate) use pad::Padded;
pub use pad::pad_arguments;
pub use spellings::{Aliases, Dialect, Spellings};
