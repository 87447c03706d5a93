//! A value as its number, in every format.

use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::convert;
use crate::generic::Value;

/// Writes the number.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_repr().serialize(serializer)
}

/// Reads a number.
///
/// # Errors
///
/// If the input is no number, or `T` has no value for that number.
#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    convert::from_number(T::Repr::deserialize(deserializer)?).map_err(D::Error::custom)
}
