//! The code that the `enumstr` command shares with the `lookup` example. None of it is public API.
#![doc(hidden)]
#![forbid(unsafe_code)]

mod answer;
pub mod command;
pub mod lookup;
mod packed;
mod search;
mod types;

pub use crate::answer::Answer;
