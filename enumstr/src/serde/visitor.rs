//! From what a format hands over to a value.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;
use core::str;

use serde_core::Deserializer;
use serde_core::de::{
    DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor,
};

use super::takes::{Takes, name_of_bool, refuse_bare_name, refuse_float};
use super::{convert, formats};
use crate::generic::Numbered;
use crate::number::{Number, Primitive, Radix};
use crate::set::trim;
use crate::text::Spellings;

/// A type that parses. The derive implements it for an enum without numbers.
pub trait Readable<'de>: Sized {
    const SPELLINGS: &'static Spellings;
    const IS_SET: bool = false;

    fn from_text<E: Error>(text: &str) -> Result<Self, E>;

    #[inline]
    fn from_lent<E: Error>(text: &'de str) -> Result<Self, E> {
        Self::from_text(text)
    }

    /// An enum without numbers accepts an integer only as a name. `other` cannot store it, because the format has already turned `007` into 7.
    fn from_integer<E: Error>(number: Number, _: Takes) -> Result<Self, E> {
        let sign = if number.negative { "-" } else { "" };
        let digits = Radix::Decimal.digits(number.magnitude);
        match Self::SPELLINGS
            .all()
            .find(|name| name.strip_prefix(sign) == Some(digits.as_str()))
        {
            Some(name) => Self::from_text(name),
            None => Err(E::custom(format_args!(
                "invalid type: integer `{number}`, which is no name of {}; to keep its text, store it as a string",
                Self::SPELLINGS.type_name,
            ))),
        }
    }

    /// `None` unless these bytes are a number of 128 bits that the type accepts.
    fn from_wide_bytes(_: &[u8], _: Takes) -> Option<Self> {
        None
    }

    /// `None` if the type is no set.
    fn from_list<A: SeqAccess<'de>>(_: A) -> Option<Result<Self, A::Error>> {
        None
    }
}

impl<'de, T: Numbered> Readable<'de> for T {
    const SPELLINGS: &'static Spellings = T::__SPELLINGS;
    const IS_SET: bool = T::__FLAGS.is_some();

    #[inline]
    fn from_text<E: Error>(text: &str) -> Result<T, E> {
        // Blank text is the empty set even if there is a zero name, as people leave values blank.
        if Self::IS_SET && trim(text.as_bytes()).is_empty() {
            return convert::from_number(T::__Repr::default()).map_err(E::custom);
        }
        convert::from_text(text).map_err(E::custom)
    }

    fn from_integer<E: Error>(number: Number, takes: Takes) -> Result<T, E> {
        let width = T::__Repr::__WIDTH;
        // A set prints its bits without a sign, and so does a hex format.
        let shows_bits = Self::IS_SET || T::__UNNAMED.pattern.style.shows_bits();
        let wide = number
            .within(width)
            .or(number.within(width.unsigned()).filter(|_| shows_bits));
        match wide {
            Some(wide) => convert::from_taken_number(wide, takes).map_err(E::custom),
            None => Err(E::custom(format_args!(
                "{} {number} is out of range; a number must be from {} to {}",
                Self::SPELLINGS.type_name,
                width.min(),
                width.max(),
            ))),
        }
    }

    fn from_wide_bytes(bytes: &[u8], takes: Takes) -> Option<T> {
        let wide = i128::from_be_bytes(bytes.try_into().ok()?);
        // Another writer may store a name of 16 letters as bytes.
        let is_a_name = T::__from_index(T::__NAME_LOOKUP.find(bytes)).is_some();
        if T::__Repr::__WIDTH.bits != 128 || is_a_name {
            return None;
        }
        convert::from_taken_number(wide, takes).ok()
    }

    fn from_list<A: SeqAccess<'de>>(list: A) -> Option<Result<T, A::Error>> {
        Some(super::pieces::read(T::__FLAGS?, list, Takes::Anything))
    }
}

pub(super) struct ValueVisitor<T> {
    takes: Takes,
    value: PhantomData<T>,
}

impl<'de, T: Readable<'de>> ValueVisitor<T> {
    pub(super) fn new(takes: Takes) -> Self {
        Self {
            takes,
            value: PhantomData,
        }
    }

    fn integer<E: Error>(self, number: Number, unexpected: Unexpected<'_>) -> Result<T, E> {
        match self.takes {
            Takes::Text => Err(E::invalid_type(unexpected, &self)),
            takes => T::from_integer(number, takes),
        }
    }

    fn only_if_any<E: Error>(
        &self,
        is_possible: bool,
        unexpected: Unexpected<'_>,
    ) -> Result<(), E> {
        if self.takes == Takes::Anything && is_possible {
            Ok(())
        } else {
            Err(E::invalid_type(unexpected, self))
        }
    }

    /// MessagePack has no integer of 128 bits, so rmp-serde writes one as 16 bytes.
    fn wide_number<E>(&self, bytes: &[u8]) -> Option<T> {
        let may_be_one = !matches!(self.takes, Takes::Text | Takes::TextOrInteger)
            && formats::is_message_pack::<E>();
        may_be_one.then(|| T::from_wide_bytes(bytes, self.takes))?
    }

    fn utf8<'a, E: Error>(&self, bytes: &'a [u8]) -> Result<&'a str, E> {
        str::from_utf8(bytes).map_err(|_| E::invalid_value(Unexpected::Bytes(bytes), self))
    }
}

impl<'de, T: Readable<'de>> DeserializeSeed<'de> for ValueVisitor<T> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        self.takes.ask(deserializer, self)
    }
}

impl<'de, T: Readable<'de>> Visitor<'de> for ValueVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Spellings {
            type_name,
            names,
            separator,
            ..
        } = T::SPELLINGS;
        match (separator, names) {
            (Some(separator), [.., first, second]) => write!(
                f,
                "{type_name} as a string of flags, such as \"{}{separator}{}\"",
                first.escape_debug(),
                second.escape_debug()
            ),
            (_, [first, ..]) => write!(f, "{type_name} as a string, such as {first:?}"),
            (_, []) => write!(f, "{type_name} as a string"),
        }
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        T::from_text(text)
    }

    #[inline]
    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<T, E> {
        T::from_lent(text)
    }

    fn visit_borrowed_bytes<E: Error>(self, bytes: &'de [u8]) -> Result<T, E> {
        match self.wide_number::<E>(bytes) {
            Some(value) => Ok(value),
            None => T::from_lent(self.utf8(bytes)?),
        }
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match self.wide_number::<E>(bytes) {
            Some(value) => Ok(value),
            None => T::from_text(self.utf8(bytes)?),
        }
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.integer(
            Number::unsigned(number.into()),
            Unexpected::Unsigned(number),
        )
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.integer(Number::signed(number.into()), Unexpected::Signed(number))
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<T, E> {
        self.integer(Number::unsigned(number), Unexpected::Other("integer"))
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<T, E> {
        self.integer(Number::signed(number), Unexpected::Other("integer"))
    }

    fn visit_f64<E: Error>(self, float: f64) -> Result<T, E> {
        self.only_if_any(true, Unexpected::Float(float))?;
        Err(refuse_float(T::SPELLINGS, float))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<T, E> {
        self.only_if_any(true, Unexpected::Bool(value))?;
        T::from_text(name_of_bool(T::SPELLINGS, value))
    }

    fn visit_unit<E: Error>(self) -> Result<T, E> {
        refuse_bare_name(T::SPELLINGS)?;
        self.visit_none()
    }

    fn visit_none<E: Error>(self) -> Result<T, E> {
        self.only_if_any(T::IS_SET, Unexpected::Unit)?;
        T::from_text("")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        self.only_if_any(true, Unexpected::Seq)?;
        T::from_list(list).unwrap_or_else(|| Err(Error::invalid_type(Unexpected::Seq, &self)))
    }

    /// quick-xml hands over an element as a map: of its text, or of nothing.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        self.only_if_any(true, Unexpected::Map)?;
        let value = match map.next_key::<IsTextKey>()? {
            None if T::IS_SET || T::SPELLINGS.all().any(str::is_empty) => return T::from_text(""),
            Some(IsTextKey(true)) => Some(map.next_value_seed(Self::new(Takes::Text))?),
            _ => None,
        };
        match value {
            Some(value) if map.next_key::<IgnoredAny>()?.is_none() => Ok(value),
            _ => Err(Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}

struct IsTextKey(bool);

impl<'de> serde_core::Deserialize<'de> for IsTextKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(false))
    }
}

impl Visitor<'_> for IsTextKey {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("`$text`")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self, E> {
        Ok(Self(key == "$text"))
    }
}
