//! Which kinds of input a serde form accepts.

use serde_core::Deserializer;
use serde_core::de::{Error, Unexpected, Visitor};

use super::formats;
use crate::text::Spellings;

/// The kinds of input that a reader accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Text,
    TextOrInteger,
    /// Text, or the number that a binary format wrote before serde buffered it.
    Buffered,
    /// The same, in the buffer that an untagged enum tries each variant on. A `catch_all` without a
    /// field would discard a number that a later variant can keep, so it takes none here.
    BufferedOnTrial,
    Anything,
}

impl Takes {
    #[inline]
    pub(super) fn ask<'de, D: Deserializer<'de>, V: Visitor<'de>>(
        self,
        deserializer: D,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        match self {
            Self::Buffered | Self::BufferedOnTrial | Self::Anything => {
                deserializer.deserialize_any(visitor)
            }
            // ciborium refuses a `str` of over 4,096 bytes. Formats without an allocator refuse any `String`.
            _ if formats::is_cbor::<D::Error>() => deserializer.deserialize_string(visitor),
            Self::Text | Self::TextOrInteger => deserializer.deserialize_str(visitor),
        }
    }
}

/// The name that a format may have taken for this bool.
pub(super) fn name_of_bool(spellings: &Spellings, value: bool) -> &'static str {
    let word = if value { "true" } else { "false" };
    spellings
        .all()
        .find(|name| name.eq_ignore_ascii_case(word))
        .unwrap_or(word)
}

/// The error for a float, where a reader asked for anything.
pub(super) fn refuse_float<E: Error>(spellings: &Spellings, float: f64) -> E {
    E::custom(format_args!(
        "invalid type: {}; a float is refused for {}, so write an integer, or a name in quotes",
        Unexpected::Float(float),
        spellings.type_name,
    ))
}

/// RON hands over a name without quotes as a unit, and drops its text.
pub(super) fn refuse_bare_name<E: Error>(spellings: &Spellings) -> Result<(), E> {
    if !formats::is_ron::<E>() {
        return Ok(());
    }
    Err(E::custom(format_args!(
        "invalid type: unit value or bare name; write the name of the {} in quotes",
        spellings.type_name,
    )))
}
