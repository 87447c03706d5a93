//! A plain enum or a set as its number, in every format.

use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Value;
use crate::generic::try_from_repr;

/// Writes the number.
///
/// # Errors
///
/// Only the serializer's own.
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_repr().serialize(serializer)
}

/// Reads a number.
///
/// # Errors
///
/// If the input is no number, or `T` has no value with that number.
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    try_from_repr(T::Repr::deserialize(deserializer)?).map_err(D::Error::custom)
}
