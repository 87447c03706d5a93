//! The usual serde forms, which generated impls and `Open` share.

use core::fmt::{self, Display, Formatter};
use core::str;

use serde_core::de::{DeserializeSeed, Error, Unexpected, Visitor};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::generic::{Derived, any_number};
use crate::number::Integer;
use crate::set::trim;
use crate::{Open, ParseError, Value};

/// Writes `text` to human-readable formats, and `repr` to the others.
pub fn serialize<S: Serializer>(
    serializer: S,
    text: impl Display,
    repr: impl Serialize,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(&text)
    } else {
        repr.serialize(serializer)
    }
}

/// Writes a plain enum or a set.
pub fn serialize_value<T: Value, Name: AsRef<str>, S: Serializer>(
    serializer: S,
    value: &T,
    to_str: fn(&T) -> Name,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_str(to_str(value).as_ref())
    } else {
        super::repr::serialize(value, serializer)
    }
}

/// Reads a plain enum or a set.
pub fn deserialize_value<'de, T: Value, D: Deserializer<'de>>(
    deserializer: D,
    parse: fn(&str) -> Result<T, ParseError>,
) -> Result<T, D::Error> {
    if !deserializer.is_human_readable() {
        return super::repr::deserialize(deserializer);
    }
    deserialize_text(deserializer, |text| {
        blank_set::<T>(text)
            .and_then(T::from_repr)
            .map_or_else(|| parse(text), Ok)
    })
}

/// Reads an enum with a `catch_all` variant.
pub fn deserialize_catch_all<'de, T: Derived, R: Integer, D: Deserializer<'de>>(
    deserializer: D,
    parse: fn(&str) -> Result<T, ParseError>,
    from_repr: fn(R) -> T,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        deserialize_text(deserializer, parse)
    } else {
        R::deserialize(deserializer).map(from_repr)
    }
}

/// Reads text, in any format.
pub fn deserialize_text<'de, T: Derived, D: Deserializer<'de>>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> Result<T, D::Error> {
    Text::of::<T>(parse).deserialize(deserializer)
}

/// Blank text is the empty set here even if it has a zero name, as files leave values blank.
fn blank_set<T: Value>(text: &str) -> Option<T::Repr> {
    (T::__FLAGS.is_some() && trim(text.as_bytes()).is_empty()).then(T::Repr::default)
}

impl<T: Value> Serialize for Open<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(serializer, self.lossless(), self.raw())
    }
}

impl<'de, T: Value> Deserialize<'de> for Open<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| {
            blank_set::<T>(text).map_or_else(|| any_number::parse(text, T::to_repr), Ok)
        };
        let raw = if deserializer.is_human_readable() {
            Text::of::<T>(parse).deserialize(deserializer)
        } else {
            T::Repr::deserialize(deserializer)
        };
        raw.map(Self::new)
    }
}

/// Hands a string to a parser, whether the format lends it, owns it or holds it in a buffer.
pub(super) struct Text<F> {
    type_name: &'static str,
    parse: F,
}

impl<F> Text<F> {
    pub(super) fn of<T: Derived>(parse: F) -> Self {
        Self {
            type_name: T::__SPELLINGS.type_name,
            parse,
        }
    }
}

impl<'de, T, F: FnOnce(&str) -> Result<T, ParseError>> DeserializeSeed<'de> for Text<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, ParseError>> Visitor<'_> for Text<F> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.type_name)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
