//! serde's traits for `Open`.

use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::{any, compact, pieces, repr, text};
use crate::generic::Form;
use crate::{Open, Value};

impl<T: Value> Serialize for Open<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (T::__FORM, T::__FLAGS) {
            (Form::Compact | Form::Any, _) => compact::serialize(self, serializer),
            (Form::Repr, _) => repr::serialize(self, serializer),
            (Form::List, Some(flags)) => pieces::serialize(flags, self, serializer),
            (Form::Text | Form::List, _) => text::serialize(self, serializer),
        }
    }
}

impl<'de, T: Value> Deserialize<'de> for Open<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match (T::__FORM, T::__FLAGS) {
            (Form::Compact, _) => compact::deserialize(deserializer),
            (Form::Any, _) => any::deserialize(deserializer),
            (Form::Repr, _) => repr::deserialize(deserializer),
            (Form::List, Some(flags)) => pieces::deserialize(flags, deserializer),
            (Form::Text | Form::List, _) => text::deserialize(deserializer),
        }
    }
}
