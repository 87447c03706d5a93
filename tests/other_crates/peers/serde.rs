//! `tests/serde` compares the bytes in every format and position.

use enumstr::EnumStr;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
enum Theirs {
    Low = 4,
    #[serde(alias = "top")]
    High = 9,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, EnumStr)]
#[enumstr(serde(variant))]
enum Ours {
    Low = 4,
    #[enumstr(alias = "top")]
    High = 9,
    #[enumstr(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
struct Element<T> {
    #[serde(rename = "$value")]
    value: T,
}

#[test]
fn variant_writes_what_the_derive_does() {
    macro_rules! writes {
        ($write:expr, $expected:expr) => {
            assert_eq!($write(&Theirs::High).unwrap(), $expected);
            assert_eq!($write(&Ours::High).unwrap(), $expected);
        };
    }
    fn xml(value: &impl Serialize) -> Result<String, quick_xml::SeError> {
        quick_xml::se::to_string(&Element { value })
    }
    writes!(rmp_serde::to_vec, b"\xa4High");
    writes!(ron::to_string, "High");
    writes!(postcard::to_stdvec, [1]);
    writes!(xml, "<Element><High/></Element>");
}

#[test]
fn variant_reads_what_the_derive_does() {
    macro_rules! reads {
        ($read:path, $input:expr, $expected:literal) => {
            let read: (Theirs, Ours) = ($read($input).unwrap(), $read($input).unwrap());
            assert_eq!(format!("{read:?}"), format!("({0}, {0})", $expected));
        };
    }
    fn xml<'de, T: Deserialize<'de>>(text: &'de str) -> Result<T, quick_xml::DeError> {
        quick_xml::de::from_str(text).map(|element: Element<T>| element.value)
    }
    reads!(yaml_serde::from_str, "!High", "High");
    reads!(serde_json::from_str, r#"{"High":null}"#, "High");
    reads!(serde_json::from_str, r#""top""#, "High");
    reads!(serde_json::from_str, r#""Middle""#, "Unknown");
    reads!(rmp_serde::from_slice, b"\x81\x01\xc0", "High");
    reads!(postcard::from_bytes, &[7], "Unknown");
    reads!(xml, "<Element><High/></Element>", "High");
}

#[test]
fn catch_all_and_open_take_no_unknown_name() {
    #[derive(Debug, EnumStr)]
    #[enumstr(serde(compact))]
    enum Number {
        #[enumstr(catch_all)]
        Other(u32),
    }
    assert!(serde_json::from_str::<Number>(r#""Middle""#).is_err());
    assert!(serde_json::from_str::<enumstr::Open<Ours>>(r#""Middle""#).is_err());
}

#[test]
fn skip_writes_only_a_variant_without_fields_and_reads_nothing() {
    #[derive(Serialize, Deserialize)]
    enum Theirs {
        Kept,
        #[serde(skip_deserializing)]
        Unit,
        #[serde(skip)]
        Value(()),
    }
    #[derive(EnumStr)]
    #[enumstr(serde(variant))]
    enum Ours {
        Kept,
        #[enumstr(skip)]
        Unit,
        #[enumstr(skip)]
        Value(()),
    }

    let theirs = [Theirs::Unit, Theirs::Value(())].map(|value| serde_json::to_string(&value).ok());
    let ours = [Ours::Unit, Ours::Value(())].map(|value| serde_json::to_string(&value).ok());
    assert_eq!(ours, theirs);
    assert_eq!(ours, [Some(r#""Unit""#.into()), None]);
    assert!(serde_json::from_str::<Theirs>(r#""Unit""#).is_err());
    assert!(serde_json::from_str::<Ours>(r#""Unit""#).is_err());
}

#[test]
fn serdes_camel_case_keeps_underscores() {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    enum Theirs {
        X86_64,
    }

    #[derive(EnumStr)]
    #[enumstr(rename_all = "camelCase")]
    enum Ours {
        X86_64,
    }
    assert_eq!(
        serde_json::to_string(&Theirs::X86_64).unwrap(),
        r#""x86_64""#
    );
    assert_eq!(Ours::X86_64.to_str(), "x8664");
}

#[test]
fn repr_is_serde_repr() {
    #[derive(Debug, serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
    #[repr(i8)]
    enum Theirs {
        Low = -4,
        #[serde(other)]
        Unknown,
    }
    #[derive(Debug, EnumStr)]
    #[enumstr(serde(repr))]
    #[repr(i8)]
    enum Ours {
        Low = -4,
        #[enumstr(catch_all)]
        Unknown,
    }

    let theirs: Vec<Theirs> = serde_json::from_str("[-4, 9]").unwrap();
    let ours: Vec<Ours> = serde_json::from_str("[-4, 9]").unwrap();
    assert_eq!(format!("{theirs:?}"), format!("{ours:?}"));
    assert_eq!(postcard::to_stdvec(&theirs), postcard::to_stdvec(&ours));
}
