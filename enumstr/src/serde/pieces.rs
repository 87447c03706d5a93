//! A set as a sequence, for any type that may be a set.

use core::fmt::{self, Formatter, Write};
use core::iter;
use core::marker::PhantomData;
use core::str;

use serde_core::de::{DeserializeSeed, Error, SeqAccess, Unexpected, Visitor};
use serde_core::ser::SerializeSeq;
use serde_core::{Deserializer, Serializer};

use super::convert;
use super::takes::{Takes, name_of_bool, refuse_bare_name, refuse_float};
use crate::ParseError;
use crate::generic::{Numbered, numbers_in_set};
use crate::number::{Primitive, bit_pattern};
use crate::set::{Flags, Sum};
use crate::text::Padded;

pub(super) fn serialize<T: Numbered, S: Serializer>(
    flags: &Flags,
    set: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let pieces = || {
        let mut pieces = flags.pieces(bit_pattern(set.__to_repr()));
        iter::from_fn(move || pieces.next())
    };
    let mut sequence = serializer.serialize_seq(Some(pieces().count()))?;
    for piece in pieces() {
        let piece = Padded(|out: &mut dyn Write| flags.write_piece(piece, out));
        sequence.serialize_element(&format_args!("{piece}"))?;
    }
    sequence.end()
}

pub(super) fn deserialize<'de, T: Numbered, D: Deserializer<'de>>(
    flags: &'static Flags,
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_seq(List(flags, PhantomData))
}

struct List<T>(&'static Flags, PhantomData<T>);

impl<'de, T: Numbered> Visitor<'de> for List<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {} flags", T::__SPELLINGS.type_name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        read(self.0, list, Takes::Text)
    }
}

pub(super) fn read<'de, T: Numbered, A: SeqAccess<'de>>(
    flags: &'static Flags,
    mut list: A,
    takes: Takes,
) -> Result<T, A::Error> {
    let reader = |sum| PieceReader::<T> {
        flags,
        takes,
        sum,
        set: PhantomData,
    };
    let mut sum = Sum::EMPTY;
    if let Some(first) = list.next_element_seed(reader(sum))? {
        sum = first.sum;
        while let Some(piece) = list.next_element_seed(reader(sum))? {
            if let Some(error) = first.unless_alone.or(piece.unless_alone) {
                return Err(Error::custom(error));
            }
            sum = piece.sum;
        }
    }
    convert::from_number(T::__Repr::__narrow(sum.bits as i128)).map_err(Error::custom)
}

struct SoFar {
    /// With the pieces before it.
    sum: Sum,
    /// Whether the zero name stands alone is known only later, when its text is no longer at hand.
    unless_alone: Option<ParseError>,
}

struct PieceReader<T> {
    flags: &'static Flags,
    takes: Takes,
    /// Of the earlier pieces.
    sum: Sum,
    set: PhantomData<T>,
}

impl<T: Numbered> PieceReader<T> {
    fn parse<E: Error>(&self, text: &str) -> Result<SoFar, E> {
        let numbers = numbers_in_set::<T>(self.flags);
        let parse = |alone| {
            let sum =
                self.flags
                    .add_piece(self.sum, T::__NAME_LOOKUP, text.as_bytes(), alone, numbers);
            sum.map_err(|fault| fault.error(T::__SPELLINGS))
        };
        let among_others = parse(false);
        Ok(SoFar {
            sum: among_others.or_else(|_| parse(true)).map_err(E::custom)?,
            unless_alone: among_others.err(),
        })
    }

    fn only_if_any<E: Error>(&self, unexpected: Unexpected<'_>) -> Result<(), E> {
        if self.takes == Takes::Anything {
            Ok(())
        } else {
            Err(E::invalid_type(unexpected, self))
        }
    }
}

impl<'de, T: Numbered> DeserializeSeed<'de> for PieceReader<T> {
    type Value = SoFar;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<SoFar, D::Error> {
        self.takes.ask(deserializer, self)
    }
}

impl<T: Numbered> Visitor<'_> for PieceReader<T> {
    type Value = SoFar;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a flag of {} as a string", T::__SPELLINGS.type_name)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<SoFar, E> {
        self.parse(text)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<SoFar, E> {
        let text =
            str::from_utf8(bytes).map_err(|_| E::invalid_value(Unexpected::Bytes(bytes), &self))?;
        self.visit_str(text)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<SoFar, E> {
        self.only_if_any(Unexpected::Bool(value))?;
        self.parse(name_of_bool(T::__SPELLINGS, value))
    }

    fn visit_u64<E: Error>(self, bits: u64) -> Result<SoFar, E> {
        self.only_if_any(Unexpected::Unsigned(bits))?;
        self.parse(self.flags.plain_radix().digits(bits.into()).as_str())
    }

    fn visit_f64<E: Error>(self, float: f64) -> Result<SoFar, E> {
        self.only_if_any(Unexpected::Float(float))?;
        Err(refuse_float(T::__SPELLINGS, float))
    }

    fn visit_unit<E: Error>(self) -> Result<SoFar, E> {
        refuse_bare_name(T::__SPELLINGS)?;
        Err(E::invalid_type(Unexpected::Unit, &self))
    }

    /// TOML has no other integers.
    fn visit_i64<E: Error>(self, bits: i64) -> Result<SoFar, E> {
        let bits = bits
            .try_into()
            .map_err(|_| E::invalid_value(Unexpected::Signed(bits), &self))?;
        self.visit_u64(bits)
    }
}
