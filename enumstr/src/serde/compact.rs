//! `serde(compact)`: text in human-readable formats, and the number in the others.

use serde_core::de::DeserializeSeed;
use serde_core::{Deserializer, Serializer};

use super::takes::Takes;
use super::visitor::ValueVisitor;
use super::{buffer, repr, text};
use crate::generic::Value;

#[inline]
pub fn serialize<T: Value, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        text::serialize(value, serializer)
    } else {
        repr::serialize(value, serializer)
    }
}

#[inline]
pub fn deserialize<'de, T: Value, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if !deserializer.is_human_readable() {
        return repr::deserialize(deserializer);
    }
    let takes = if buffer::hides_a_binary_format::<D>() {
        Takes::Buffered
    } else if T::__HOLDS_ANY_NUMBER || T::__CATCH_ALL.is_some() {
        Takes::TextOrInteger
    } else {
        Takes::Text
    };
    ValueVisitor::new(takes).deserialize(deserializer)
}
