//! What the matrix lacks of serde's buffers: an `Option`, nesting, 128 bits, `flags!`, and which untagged variant wins.

use std::collections::BTreeMap;
use std::fmt::Debug;

use enumstr::opencl::DeviceType;
use enumstr::{EnumStr, Open};
use serde::de::{DeserializeOwned, IgnoredAny};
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

#[track_caller]
fn both_formats_read<T: Debug + PartialEq + DeserializeOwned>(written: &impl Serialize, read: &T) {
    assert_eq!(through_message_pack::<T>(written), *read);
    let mut bytes = Vec::new();
    ciborium::into_writer(written, &mut bytes).unwrap();
    assert_eq!(ciborium::from_reader::<T, _>(&*bytes).unwrap(), *read);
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

#[test]
fn nested_flattening_and_a_flattened_map_keep_their_values() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Outer<T> {
        #[serde(flatten)]
        inner: Option<T>,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Middle {
        level: Level,
        #[serde(flatten)]
        rest: BTreeMap<String, Open<DeviceType>>,
    }

    let rest = BTreeMap::from([("device".into(), DeviceType::open(1 << 40))]);
    let level = Level::Low;
    let value = Outer {
        inner: Some(Middle { level, rest }),
    };
    both_formats_read(&value, &value);
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Either<First, Later> {
    First(First),
    Later(Later),
}

#[test]
fn in_an_untagged_enum_the_first_variant_that_fits_wins() {
    let gpu = Either::<_, u64>::First(DeviceType::Gpu);
    both_formats_read(&gpu, &gpu);
    both_formats_read(&1, &Either::<_, f64>::First(Level::Low));
    both_formats_read(&2, &Either::<Level, _>::Later(2.0));

    let bytes = rmp_serde::to_vec(&7_u128).unwrap();
    let wide = rmp_serde::from_slice::<Either<Open<Wide>, u8>>(&bytes);
    assert_eq!(wide.unwrap(), Either::First(Wide::open(7)));
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(compact), repr = u128)]
enum Wide {
    #[enumstr(catch_all)]
    Unknown,
}

#[test]
fn a_catch_all_without_a_field_leaves_an_unknown_number_to_a_later_variant() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact))]
    enum Codec {
        #[enumstr(catch_all)]
        Unknown,
    }

    both_formats_read(&0, &Either::<_, u32>::First(Codec::Unknown));
    both_formats_read(&9, &Either::<Codec, _>::Later(9));
    both_formats_read(&flattened(9), &flattened(Codec::Unknown));

    let bytes = rmp_serde::to_vec(&9_u128).unwrap();
    let wide = rmp_serde::from_slice::<Either<Wide, IgnoredAny>>(&bytes);
    assert_eq!(wide.unwrap(), Either::Later(IgnoredAny));
}

#[test]
fn the_text_module_reads_back_in_an_untagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Stepped {
        #[serde(with = "enumstr::serde::text")]
        Level(Open<Level>),
        Count(u32),
    }

    for value in [
        Stepped::Level(Level::open(1)),
        Stepped::Level(Level::open(7)),
        Stepped::Count(1),
    ] {
        both_formats_read(&value, &value);
    }
}
