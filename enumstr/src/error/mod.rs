//! Why a text or a number is no value of a type.

mod advice;
mod excerpt;
mod parse;
mod suggestion;
mod value;

pub(crate) use advice::Numerals;
pub(crate) use parse::Reason;
pub use parse::{ParseError, number_or_error, unknown_name};
pub(crate) use value::NumberType;
pub use value::ValueError;
