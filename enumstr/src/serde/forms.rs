//! The serde forms that a number has. Generated code calls these, since its type may decline `Value`.

pub mod text {
    use core::fmt::Write;

    use serde_core::de::DeserializeSeed;
    use serde_core::{Deserializer, Serializer};

    use crate::generic::Numbered;
    use crate::number::bit_pattern;
    use crate::serde::takes::Takes;
    use crate::serde::visitor::ValueVisitor;
    use crate::text::Padded;

    #[inline]
    pub fn serialize<T: Numbered, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        if let Some(name) = value.__name() {
            return serializer.serialize_str(name);
        }
        let repr = value.__to_repr();
        serializer.collect_str(&Padded(|out: &mut dyn Write| match T::__FLAGS {
            Some(flags) => flags.write(bit_pattern(repr), None, out),
            None => T::__UNNAMED.lossless().write(repr, out),
        }))
    }

    #[inline]
    pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        ValueVisitor::new(Takes::Text).deserialize(deserializer)
    }
}

pub mod repr {
    use serde_core::de::Error;
    use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::generic::Numbered;
    use crate::serde::convert;

    #[inline]
    pub fn serialize<T: Numbered, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        value.__to_repr().serialize(serializer)
    }

    #[inline]
    pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        convert::from_number(T::__Repr::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Text in human-readable formats, and the number in the others.
pub mod compact {
    use serde_core::de::DeserializeSeed;
    use serde_core::{Deserializer, Serializer};

    use super::{repr, text};
    use crate::generic::Numbered;
    use crate::serde::formats;
    use crate::serde::takes::Takes;
    use crate::serde::visitor::ValueVisitor;

    #[inline]
    pub fn serialize<T: Numbered, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            text::serialize(value, serializer)
        } else {
            repr::serialize(value, serializer)
        }
    }

    #[inline]
    pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        if !deserializer.is_human_readable() {
            return repr::deserialize(deserializer);
        }
        let takes = if let Some(buffered) = formats::buffered_binary::<D>() {
            buffered
        } else if T::__HOLDS_ANY_NUMBER || T::__CATCH_ALL.is_some() {
            Takes::TextOrInteger
        } else {
            Takes::Text
        };
        ValueVisitor::new(takes).deserialize(deserializer)
    }
}

pub mod any {
    use serde_core::Deserializer;
    use serde_core::de::DeserializeSeed;

    pub use super::compact::serialize;
    use super::repr;
    use crate::generic::Numbered;
    use crate::serde::takes::Takes;
    use crate::serde::visitor::ValueVisitor;

    #[inline]
    pub fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        if deserializer.is_human_readable() {
            ValueVisitor::new(Takes::Anything).deserialize(deserializer)
        } else {
            repr::deserialize(deserializer)
        }
    }
}

pub mod list {
    use serde_core::{Deserializer, Serializer};

    use crate::generic::{DerivedSet, Numbered};
    use crate::serde::pieces;

    #[inline]
    pub fn serialize<T: Numbered + DerivedSet, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        pieces::serialize(T::__SET_FLAGS, value, serializer)
    }

    #[inline]
    pub fn deserialize<'de, T: Numbered + DerivedSet, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        pieces::deserialize(T::__SET_FLAGS, deserializer)
    }
}
