//! Text that is not particular to numbers or sets.

pub(crate) mod inline;
mod pad;
mod spellings;

pub use pad::pad_arguments;
pub(crate) use pad::{Padded, padding_before};
pub(crate) use spellings::Texts;
pub use spellings::{Aliases, Dialect, Spellings};
