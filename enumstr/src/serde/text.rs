//! A value as its text, in every format.

use core::fmt::Write;

use serde_core::de::DeserializeSeed;
use serde_core::{Deserializer, Serializer};

use super::takes::Takes;
use super::visitor::ValueVisitor;
use crate::generic::Value;
use crate::number::bit_pattern;
use crate::text::Padded;

/// Writes the text, with a number in place of any `unknown` word.
///
/// # Errors
///
/// Only the serializer's own.
#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if let Some(name) = value.__name() {
        return serializer.serialize_str(name);
    }
    let repr = value.to_repr();
    serializer.collect_str(&Padded(|out: &mut dyn Write| match T::__FLAGS {
        Some(flags) => flags.write(bit_pattern(repr), None, out),
        None => T::__UNNAMED.lossless().write(repr, out),
    }))
}

/// Reads text. Blank text is the empty set.
///
/// # Errors
///
/// If the input is no string, or `from_str` would refuse it.
#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    ValueVisitor::new(Takes::Text).deserialize(deserializer)
}
