//! A set as a sequence of the pieces that it prints. The empty set has none.

use core::fmt::{self, Formatter, Write};
use core::iter;
use core::marker::PhantomData;

use serde_core::de::{Error, SeqAccess, Visitor};
use serde_core::ser::SerializeSeq;
use serde_core::{Deserializer, Serializer};

use super::forms::Text;
use crate::number::{Primitive, bit_pattern};
use crate::set::Numbers;
use crate::text::Padded;
use crate::{FlagSet, ParseError};

/// Writes each piece as a string.
///
/// # Errors
///
/// Only the serializer's own.
pub fn serialize<T: FlagSet, S: Serializer>(set: &T, serializer: S) -> Result<S::Ok, S::Error> {
    let pieces = || {
        let mut pieces = T::__SET_FLAGS.pieces(bit_pattern(set.to_repr()));
        iter::from_fn(move || pieces.next())
    };
    let mut sequence = serializer.serialize_seq(Some(pieces().count()))?;
    for piece in pieces() {
        let piece = Padded(|out: &mut dyn Write| T::__SET_FLAGS.write_piece(piece, out));
        sequence.serialize_element(&format_args!("{piece}"))?;
    }
    sequence.end()
}

/// Reads a sequence of pieces, in any order.
///
/// # Errors
///
/// If the input is no sequence of strings, or the set's `from_str` would refuse those pieces.
pub fn deserialize<'de, T: FlagSet, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_seq(List(PhantomData))
}

struct List<T>(PhantomData<T>);

impl<'de, T: FlagSet> Visitor<'de> for List<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {} flags", T::__SPELLINGS.type_name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<T, A::Error> {
        let mut bits = 0;
        // The first piece may be the zero name. Whether it is alone shows only after it is gone.
        let mut unless_alone = None;
        let first = Text::of::<T>(|text: &str| {
            unless_alone = parse_piece::<T>(text, false).err();
            parse_piece::<T>(text, true)
        });
        if let Some(piece) = sequence.next_element_seed(first)? {
            bits = piece;
            let other = || Text::of::<T>(|text: &str| parse_piece::<T>(text, false));
            while let Some(piece) = sequence.next_element_seed(other())? {
                if let Some(error) = unless_alone {
                    return Err(A::Error::custom(error));
                }
                bits |= piece;
            }
        }
        Ok(T::__from_bits(bits))
    }
}

fn parse_piece<T: FlagSet>(text: &str, alone: bool) -> Result<u128, ParseError> {
    let numbers = if T::__SET_FLAGS.is_open {
        Numbers::Any(T::Repr::__WIDTH)
    } else {
        Numbers::Leftover
    };
    T::__SET_FLAGS
        .parse_piece(T::__NAME_LOOKUP, text.as_bytes(), alone, numbers)
        .map_err(|fault| fault.error(T::__SPELLINGS))
}
