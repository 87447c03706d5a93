//! A value as its text, in every format.

use serde_core::{Deserializer, Serializer};

use super::forms;
use crate::generic::Value;

/// Writes the text, with a number in place of any `unknown` word.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    forms::text::serialize(value, serializer)
}

/// Reads text. Blank text is the empty set.
///
/// # Errors
///
/// If the input is no string, or `from_str` would refuse it.
#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    forms::text::deserialize(deserializer)
}
