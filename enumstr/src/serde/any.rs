//! A value as its text in human-readable formats, read from whatever such a format makes of that.
//! Other formats hold its number.

use serde_core::{Deserializer, Serializer};

use super::forms;
use crate::generic::Value;

/// Writes text to human-readable formats, and the number to the others.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    forms::any::serialize(value, serializer)
}

/// Reads all that [`serde(any)`](macro@crate::EnumStr#serde) does.
///
/// An integer is always a number. Only the option can check that no name is spelled as another one.
///
/// # Errors
///
/// If the input stands for no value of `T`.
#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    forms::any::deserialize(deserializer)
}
