//! A value as its number, in every format.

use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::generic::Numbered;

/// Writes the number.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Numbered, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.__to_number().serialize(serializer)
}

/// Reads a number.
///
/// # Errors
///
/// If the input is no number, or `T` has no value for that number.
#[inline]
pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::__from_number(T::__Repr::deserialize(deserializer)?).map_err(D::Error::custom)
}
