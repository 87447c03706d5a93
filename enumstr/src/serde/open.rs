//! serde's traits for `Open`.

use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::forms::{any, compact, repr, text};
use super::pieces;
use crate::generic::SerdeForm;
use crate::{Open, Value};

impl<T: Value> Serialize for Open<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (T::__SERDE_FORM, T::__FLAGS) {
            (SerdeForm::Compact | SerdeForm::Any, _) => compact::serialize(self, serializer),
            (SerdeForm::Repr, _) => repr::serialize(self, serializer),
            (SerdeForm::List, Some(flags)) => pieces::serialize(flags, self, serializer),
            (SerdeForm::Text | SerdeForm::List, _) => text::serialize(self, serializer),
        }
    }
}

impl<'de, T: Value> Deserialize<'de> for Open<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match (T::__SERDE_FORM, T::__FLAGS) {
            (SerdeForm::Compact, _) => compact::deserialize(deserializer),
            (SerdeForm::Any, _) => any::deserialize(deserializer),
            (SerdeForm::Repr, _) => repr::deserialize(deserializer),
            (SerdeForm::List, Some(flags)) => pieces::deserialize(flags, deserializer),
            (SerdeForm::Text | SerdeForm::List, _) => text::deserialize(deserializer),
        }
    }
}
