//! Recognises MessagePack and CBOR behind serde's buffer.
//!
//! For `tag` and `flatten`, serde first reads the input into a buffer. That buffer calls every
//! format human-readable (serde-rs/serde#2172), so a form that wrote a number is asked for text.
//! Asking every buffer for any value would change what JSON and CSV read. Only the names of the
//! types tell the cases apart. They are no contract: if one changes, such a read fails with an
//! error, and so do the tests that use these crates.

use core::any::type_name;

use serde_core::Deserializer;

/// Whether `D` is the buffer of `tag` or `flatten`, filled from MessagePack or CBOR.
///
/// The buffer of `untagged` is another type. There a number could be meant for a later variant.
#[inline]
pub(super) fn hides_a_binary_format<'de, D: Deserializer<'de>>() -> bool {
    (is_of_message_pack::<D::Error>() || type_name::<D::Error>().starts_with("ciborium::"))
        && type_name::<D>().contains("ContentDeserializer<")
}

#[inline]
pub(super) fn is_of_message_pack<Error>() -> bool {
    type_name::<Error>().starts_with("rmp_serde::")
}
