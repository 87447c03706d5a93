//! Recognises the few formats that need care, by the names of their types.
//!
//! serde has no other way to tell. The names are no contract: if one changes, the tests beside
//! these crates fail.

use core::any::type_name;

use serde_core::Deserializer;

use super::takes::Takes;

/// What `serde(compact)` takes from `D`, if that is a buffer of serde's with MessagePack or CBOR in it.
///
/// For `tag`, `untagged` and `flatten`, serde first reads the input into a buffer. That buffer calls
/// every format human-readable (serde-rs/serde#2172), so a form that wrote a number is asked for text.
/// Asking every buffer for any value would change what JSON and CSV read.
#[inline]
pub(super) fn buffered_binary<'de, D: Deserializer<'de>>() -> Option<Takes> {
    if !is_message_pack::<D::Error>() && !is_cbor::<D::Error>() {
        None
    } else if type_name::<D>().contains("ContentDeserializer<") {
        Some(Takes::Buffered)
    } else if type_name::<D>().contains("ContentRefDeserializer<") {
        Some(Takes::BufferedOnTrial)
    } else {
        None
    }
}

#[inline]
pub(super) fn is_message_pack<Error>() -> bool {
    type_name::<Error>().starts_with("rmp_serde::")
}

#[inline]
pub(super) fn is_cbor<Error>() -> bool {
    type_name::<Error>().starts_with("ciborium::")
}

#[inline]
pub(super) fn is_ron<Error>() -> bool {
    type_name::<Error>().starts_with("ron::")
}
