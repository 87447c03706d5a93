//! What the matrix lacks of tagged and flattened types: an `Option`, 128 bits, and `flags!`.

use std::fmt::Debug;

use enumstr::EnumStr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::positions::Field;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: Option<Field<T>>,
}

fn flattened<T>(field: T) -> Flattened<T> {
    Flattened {
        inner: Some(Field { field }),
    }
}

fn through_message_pack<T: DeserializeOwned>(value: &impl Serialize) -> T {
    rmp_serde::from_slice(&rmp_serde::to_vec_named(value).unwrap()).unwrap()
}

#[track_caller]
fn reads_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(field: T) {
    let value = flattened(field);
    assert_eq!(through_message_pack::<Flattened<T>>(&value), value);
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(compact))]
enum Level {
    Low = 1,
}

#[test]
fn a_flattened_option_keeps_its_value() {
    enumstr::flags! {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct Mode: i8 { const SIGN = -128; }
    }

    reads_back(Level::Low);
    reads_back(Mode::from_bits_retain(-3));
}

#[test]
fn message_packs_16_bytes_are_a_number() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any), repr = u128)]
    enum Wide {
        Small = 4,
        SixteenLetters16,
        #[enumstr(other)]
        Unknown,
    }

    #[derive(Debug, PartialEq)]
    struct Signed(i128);

    #[enumstr::constants(repr = i128, serde(compact))]
    impl Signed {}

    struct Bytes(&'static [u8]);

    impl Serialize for Bytes {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_bytes(self.0)
        }
    }

    reads_back(Wide::Small);
    for number in [0, -1, i128::MIN, i128::from_be_bytes(*b"0000000000000007")] {
        reads_back(Signed(number));
    }
    let read: Flattened<Wide> = through_message_pack(&flattened(Bytes(b"SixteenLetters16")));
    assert_eq!(read, flattened(Wide::SixteenLetters16));
}

#[test]
fn buffered_json_still_refuses_a_number() {
    let read: Flattened<Level> = serde_json::from_str(r#"{"field":1}"#).unwrap();
    assert_eq!(read.inner, None);
}

/// The one read that the changelog lists as changed.
#[test]
fn a_tagged_arm_of_an_untagged_enum_matches_its_own_number() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "tag")]
    enum Tagged<T> {
        Only { field: T },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Either {
        Level(Tagged<Level>),
        Count(Tagged<u32>),
    }

    let read = |field: u32| through_message_pack::<Either>(&Tagged::Only { field });
    assert_eq!(read(1), Either::Level(Tagged::Only { field: Level::Low }));
    assert_eq!(read(2), Either::Count(Tagged::Only { field: 2 }));
}
