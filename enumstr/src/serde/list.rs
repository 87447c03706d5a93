//! A set, or an `Open` of one, as a sequence of the pieces that it prints. The empty set has none.

use serde_core::{Deserializer, Serializer};

use super::forms;
use crate::generic::FlagSet;

/// Writes each piece as a string.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: FlagSet, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    forms::list::serialize(value, serializer)
}

/// Reads a sequence of pieces, in any order.
///
/// # Errors
///
/// If the input is no sequence of strings, or `from_str` would refuse those pieces.
#[inline]
pub fn deserialize<'de, T: FlagSet, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    forms::list::deserialize(deserializer)
}
