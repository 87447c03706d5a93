//! serde's traits for `Open`.

use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::usual;
use crate::{Open, Value};

impl<T: Value> Serialize for Open<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        usual::serialize(self, serializer)
    }
}

impl<'de, T: Value> Deserialize<'de> for Open<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        usual::deserialize(deserializer)
    }
}
