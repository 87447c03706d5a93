#![allow(non_camel_case_types, mixed_script_confusables, uncommon_codepoints)]

use std::collections::BTreeSet;

use enumstr::EnumStr;
use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, forward_to_deserialize_any};

macro_rules! check {
    ($rules:meta; $($variants:tt)*) => {{
        #[derive(Serialize, Deserialize, EnumStr)]
        #[serde($rules)]
        #[enumstr(names_from = serde)]
        enum Sample { $($variants)* }
        agrees::<Sample>();
    }};
}

/// Collects the names and aliases that serde's derive says that it reads.
struct ReadNames<'a>(&'a mut BTreeSet<&'static str>);

impl<'de> Deserializer<'de> for ReadNames<'_> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Error::custom("there is no input"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.0.extend(names);
        self.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

fn agrees<T: EnumStr + Serialize + DeserializeOwned>() {
    let mut theirs = BTreeSet::new();
    assert!(T::deserialize(ReadNames(&mut theirs)).is_err());
    for &name in &theirs {
        let read: T = serde_json::from_value(name.into()).unwrap();
        assert_eq!(
            T::from_bytes(name.as_bytes()).map(|ours| ours.to_str()),
            Some(read.to_str())
        );
    }
    for variant in T::iter() {
        assert_eq!(serde_json::to_value(&variant).unwrap(), variant.to_str());
    }
    theirs.extend(T::NAMES);
    let aliases = T::TABLE.entries().flat_map(|entry| entry.aliases());
    assert_eq!(
        BTreeSet::from_iter(T::NAMES.iter().chain(aliases).copied()),
        theirs
    );
}
