//! What serde's derives on a `flags!` struct forward to. It is the form that bitflags has.

use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::forms::compact;
use crate::generic::{BitsOf, DeclaredSet, DerivedSet, Numbered};
use crate::number::bit_pattern;

impl<T: DeclaredSet + Numbered> Serialize for BitsOf<T, T::__Repr> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let set = T::__from_bits(bit_pattern(self.0));
        if serializer.is_human_readable() {
            set.__lend_text(|text| serializer.serialize_str(text))
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de, T: DerivedSet + Numbered> Deserialize<'de> for BitsOf<T, T::__Repr> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        compact::deserialize(deserializer).map(|set: T| set.__to_repr().into())
    }
}
