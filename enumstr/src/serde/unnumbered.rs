//! Reads an enum without numbers, which is text in every format.

use serde_core::Deserializer;
use serde_core::de::DeserializeSeed;

use super::visitor::{Readable, Reader, Takes};

pub fn text<'de, T: Readable<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    Reader::new(Takes::Text).deserialize(deserializer)
}

pub fn any<'de, T: Readable<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let takes = if deserializer.is_human_readable() {
        Takes::Anything
    } else {
        Takes::Text
    };
    Reader::new(takes).deserialize(deserializer)
}
