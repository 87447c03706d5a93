//! The form of serde's own derive for an enum without fields.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;
use core::str;

use serde_core::de::{DeserializeSeed, EnumAccess, Error, Unexpected, VariantAccess, Visitor};
use serde_core::{Deserializer, Serializer};

use crate::error::unknown_name;
use crate::generic::Derived;

pub trait Variants: Derived {
    /// The positions of the skipped variants among all, in order.
    const SKIPPED: &'static [u32];
    /// Names and aliases. Some formats read no other text.
    const SPELLINGS: &'static [&'static str];
}

#[inline]
pub fn serialize<T: Variants, S: Serializer>(
    index: usize,
    name: &'static str,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let position = match index.checked_sub(T::__SPELLINGS.names.len()) {
        Some(among_skipped) => T::SKIPPED[among_skipped],
        None => T::SKIPPED.iter().fold(index as u32, |position, &skipped| {
            position + u32::from(skipped <= position)
        }),
    };
    serializer.serialize_unit_variant(T::__SPELLINGS.type_name, position, name)
}

#[inline]
pub fn deserialize<'de, T: Variants, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_enum(T::__SPELLINGS.type_name, T::SPELLINGS, Whole(PhantomData))
}

struct Whole<T>(PhantomData<T>);

impl<'de, T: Variants> Visitor<'de> for Whole<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "enum {}", T::__SPELLINGS.type_name)
    }

    #[inline]
    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<T, A::Error> {
        let (variant, content) = access.variant_seed(Identifier(PhantomData))?;
        content.unit_variant().map(|()| variant)
    }
}

struct Identifier<T>(PhantomData<T>);

impl<'de, T: Variants> DeserializeSeed<'de> for Identifier<T> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<T: Variants> Visitor<'_> for Identifier<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the name or the position of a variant of {}",
            T::__SPELLINGS.type_name
        )
    }

    fn visit_u64<E: Error>(self, position: u64) -> Result<T, E> {
        let index = u32::try_from(position).ok().and_then(|position| {
            let skipped_before = T::SKIPPED.binary_search(&position).err()?;
            Some(usize::try_from(position).ok()? - skipped_before)
        });
        let variant = index.and_then(T::__from_index).or_else(T::__other);
        variant.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(position), &self))
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let variant = T::__from_index(T::__NAME_LOOKUP.find(text.as_bytes())).or_else(T::__other);
        variant.ok_or_else(|| E::custom(unknown_name(T::__SPELLINGS, text)))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => T::__other().ok_or_else(|| E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
