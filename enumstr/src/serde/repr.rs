//! A value as its number, in every format.

use serde_core::{Deserializer, Serializer};

use super::forms;
use crate::generic::Value;

/// Writes the number.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    forms::repr::serialize(value, serializer)
}

/// Reads a number.
///
/// # Errors
///
/// If the input is no number, or `T` has no value for that number.
#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    forms::repr::deserialize(deserializer)
}
