//! Reads an enum without numbers, which is text in every format.

use serde_core::Deserializer;
use serde_core::de::{DeserializeSeed, Error, Unexpected};

use super::takes::Takes;
use super::visitor::{Readable, ValueVisitor};

pub fn text<'de, T: Readable<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    ValueVisitor::new(Takes::Text).deserialize(deserializer)
}

pub fn any<'de, T: Readable<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let takes = if deserializer.is_human_readable() {
        Takes::Anything
    } else {
        Takes::Text
    };
    ValueVisitor::new(takes).deserialize(deserializer)
}

/// For a text that an `other` variant would borrow, if it outlived the format's buffer.
pub fn not_lent<E: Error>(text: &str) -> E {
    E::invalid_type(
        Unexpected::Str(text),
        &"a name, or a string that the input can lend",
    )
}
