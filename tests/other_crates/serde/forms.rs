//! The `serde` option, and the `repr` and `list` modules.

use std::collections::BTreeMap;
use std::fmt::Debug;

use enumstr::opencl::ErrorCode;
use enumstr::{EnumStr, Open};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
#[enumstr(serde(compact), flags = Styles, rename_all = "lowercase")]
#[repr(u8)]
enum Style {
    Plain = 0,
    #[enumstr(alias = "strong")]
    Bold = 8,
    Italic = 2,
    Fancy = 0x30,
    Shadow = 0x10,
    Outline = 0x20,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
#[enumstr(serde(compact), unknown = "?")]
#[repr(u8)]
enum Protocol {
    Tcp = 6,
    #[enumstr(catch_all)]
    Other(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
#[enumstr(serde(compact))]
enum Method {
    Get,
    #[enumstr(other)]
    Other(String),
}

/// `value` is `text` in JSON and TOML, as a value and as a key, and `binary` in postcard.
#[track_caller]
fn round_trip<T>(value: T, text: &str, binary: &[u8])
where
    T: Clone + Debug + Ord + Serialize + DeserializeOwned,
{
    let map = BTreeMap::from([(value.clone(), value.clone())]);
    let json = serde_json::to_string(&map).unwrap();
    assert_eq!(json, json!({ text: text }).to_string());
    let read: [BTreeMap<T, T>; 4] = [
        serde_json::from_str(&json).unwrap(),
        serde_json::from_reader(json.as_bytes()).unwrap(),
        serde_json::from_value(json!({ text: text })).unwrap(),
        toml::from_str(&toml::to_string(&map).unwrap()).unwrap(),
    ];
    assert!(read.iter().all(|read| *read == map), "{read:?}");

    assert_eq!(postcard::to_stdvec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

fn json_error<T: Debug + DeserializeOwned>(json: serde_json::Value) -> String {
    serde_json::from_value::<T>(json).unwrap_err().to_string()
}

#[test]
fn text_where_humans_read_and_the_number_elsewhere() {
    round_trip(Style::Bold, "bold", &[8]);
    round_trip(Styles::Bold | Styles::Italic, "bold|italic", &[10]);
    round_trip(Styles::empty(), "plain", &[0]);
    round_trip(Styles::Shadow, "shadow", &[16]);
    round_trip(ErrorCode::InvalidValue, "CL_INVALID_VALUE", &[59]);
}

#[test]
fn unknown_numbers_survive() {
    #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
    #[enumstr(unknown = "?")]
    #[repr(u8)]
    enum Worded {
        Zero,
    }
    round_trip(Style::open(8), "bold", &[8]);
    round_trip(Styles::open(9), "bold|1", &[9]);
    round_trip(
        ErrorCode::open(-9999),
        "-9999",
        &postcard::to_stdvec(&-9999).unwrap(),
    );
    round_trip(Worded::open(7), "7", &[7]);
    round_trip(Protocol::Tcp, "Tcp", &[6]);
    round_trip(Protocol::Other(17), "17", &[17]);
}

#[test]
fn an_enum_with_fields_is_always_text() {
    round_trip(Method::Get, "Get", b"\x03Get");
    round_trip(Method::Other("a\"b".into()), "a\"b", b"\x03a\"b");
}

#[test]
fn aliases_and_blank_text_are_read() {
    assert_eq!(
        serde_json::from_str(r#""str\u006fng""#).ok(),
        Some(Style::Bold)
    );
    assert_eq!(serde_json::from_str(r#"" ""#).ok(), Some(Styles::empty()));
    assert_eq!(serde_json::from_str(r#""""#).ok(), Some(Styles::open(0)));
    assert!(serde_json::from_str::<Style>(r#""""#).is_err());
}

#[test]
fn errors_carry_our_message() {
    assert_eq!(
        json_error::<Style>(json!("bolt")),
        r#"unknown Style "bolt"; did you mean "bold"?"#
    );
    assert!(
        json_error::<Open<Styles>>(json!("bold|italics")).ends_with(r#"did you mean "italic"?"#)
    );
    let wrong_type = json_error::<Style>(json!(true));
    assert!(
        wrong_type.contains("boolean") && wrong_type.contains("Style"),
        "{wrong_type}"
    );
    assert!(postcard::from_bytes::<Style>(&[1]).is_err());
    assert!(postcard::from_bytes::<Styles>(&[1]).is_err());
}

#[test]
fn works_where_serde_buffers_its_input() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Either {
        Style(Style),
        Count(u8),
    }
    let read: Vec<Either> = serde_json::from_str(r#"["bold", 8]"#).unwrap();
    assert_eq!(read, [Either::Style(Style::Bold), Either::Count(8)]);
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Forms {
    #[serde(with = "enumstr::serde::repr")]
    number: Style,
    #[serde(with = "enumstr::serde::list")]
    pieces: Styles,
}

#[test]
fn a_field_may_be_a_number_or_a_list() {
    for (bits, pieces) in [
        (0, json!([])),
        (0x1a, json!(["bold", "italic", "shadow"])),
        (0x32, json!(["fancy", "italic"])),
    ] {
        let forms = Forms {
            number: Style::Bold,
            pieces: Styles::from_bits_truncate(bits),
        };
        let json = json!({ "number": 8, "pieces": pieces });
        assert_eq!(serde_json::to_value(&forms).unwrap(), json);
        assert_eq!(serde_json::from_value::<Forms>(json).unwrap(), forms);
        assert_eq!(
            toml::from_str::<Forms>(&toml::to_string(&forms).unwrap()).unwrap(),
            forms
        );
        assert_eq!(
            postcard::from_bytes::<Forms>(&postcard::to_stdvec(&forms).unwrap()).unwrap(),
            forms
        );
    }
}

#[test]
fn those_forms_refuse_what_the_type_refuses() {
    assert_eq!(
        json_error::<Forms>(json!({ "number": 1, "pieces": [] })),
        "unknown Style 1"
    );
    let not_a_list = json_error::<Forms>(json!({ "number": 8, "pieces": "bold" }));
    assert!(
        not_a_list.ends_with("expected a list of Styles flags"),
        "{not_a_list}"
    );
    for piece in ["bolt", "bold|italic", "1", ""] {
        let error = json_error::<Forms>(json!({ "number": 8, "pieces": ["bold", piece] }));
        assert!(error.contains(&format!("{piece:?}")), "{error}");
    }
}

#[test]
fn open_and_catch_all_take_a_toml_integer() {
    fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        let mut map: BTreeMap<String, T> =
            toml::from_str(text).map_err(|error| error.message().to_owned())?;
        Ok(map.remove("proto").unwrap())
    }
    assert_eq!(read("proto = 132"), Ok(Style::open(132)));
    assert_eq!(read("proto = 132"), Ok(Protocol::Other(132)));
    assert_eq!(read("proto = 6"), Ok(Protocol::Tcp));
    assert!(
        read::<Protocol>("proto = 256")
            .unwrap_err()
            .contains("from 0 to 255")
    );
    assert!(
        read::<Style>("proto = 8")
            .unwrap_err()
            .contains("invalid type")
    );
}

#[test]
fn the_field_modules_take_open_and_catch_all() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Fields {
        #[serde(with = "enumstr::serde::text")]
        text: Protocol,
        #[serde(with = "enumstr::serde::any")]
        any: Open<Style>,
        #[serde(with = "enumstr::serde::repr")]
        repr: Open<Styles>,
        #[serde(with = "enumstr::serde::list")]
        list: Open<Styles>,
    }
    let fields = Fields {
        text: Protocol::Other(17),
        any: Style::open(8),
        repr: Styles::open(9),
        list: Styles::open(9),
    };
    let written = json!({ "text": "17", "any": "bold", "repr": 9, "list": ["bold", "1"] });
    assert_eq!(serde_json::to_value(&fields).unwrap(), written);
    let typed = json!({ "text": "0x11", "any": 8, "repr": 9, "list": ["9"] });
    assert_eq!(serde_json::from_value::<Fields>(typed).unwrap(), fields);

    let bytes = b"\x0217\x08\x09\x02\x04bold\x011";
    assert_eq!(postcard::to_stdvec(&fields).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Fields>(bytes).unwrap(), fields);
}

#[test]
fn a_position_counts_skipped_variants() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(variant))]
    enum Stage {
        #[enumstr(skip)]
        Early(u8),
        Vertex,
        #[enumstr(skip)]
        Internal,
        Fragment,
    }
    let stages = [Stage::Vertex, Stage::Internal, Stage::Fragment];
    assert_eq!(postcard::to_stdvec(&stages).unwrap(), [1, 2, 3]);
    assert!(postcard::to_stdvec(&Stage::Early(9)).is_err());
    let read = [0, 1, 2, 3, 4].map(|position| postcard::from_bytes(&[position]).ok());
    assert_eq!(
        read,
        [None, Some(Stage::Vertex), None, Some(Stage::Fragment), None]
    );
}

#[test]
fn a_skipped_variant_with_fields_is_refused_as_by_serdes_derive() {
    let theirs = {
        #[derive(serde::Serialize)]
        enum Job {
            #[serde(skip)]
            Running(()),
        }
        serde_json::to_string(&Job::Running(()))
            .unwrap_err()
            .to_string()
    };

    #[derive(EnumStr)]
    #[enumstr(serde(text), schemars)]
    enum Job {
        #[enumstr(skip)]
        Running(()),
        #[enumstr(skip)]
        Internal,
        Done,
    }

    assert_eq!(
        serde_json::to_string(&Job::Running(()))
            .unwrap_err()
            .to_string(),
        theirs
    );
    assert_eq!(serde_json::to_value(Job::Internal).unwrap(), "Internal");

    let settings = schemars::generate::SchemaSettings::default().for_serialize();
    let schema = settings.into_generator().into_root_schema_for::<Job>();
    assert_eq!(schema.get("enum"), Some(&json!(["Done", "Internal"])));
}

#[test]
fn the_config_crate_matches_the_names_of_a_variant_by_itself() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(variant), ignore_case)]
    enum AsVariant {
        Warn,
    }
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(text), ignore_case)]
    enum AsText {
        Warn,
    }
    let value = || config::Value::from("WARN");
    assert!(value().try_deserialize::<AsVariant>().is_err());
    assert_eq!(value().try_deserialize::<AsText>().unwrap(), AsText::Warn);
}

#[test]
fn cbor_reads_back_a_text_that_is_longer_than_its_buffer() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(text))]
    enum Method {
        #[enumstr(other)]
        Other(String),
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(text), flags = Set)]
    enum Bit {
        A = 1,
    }

    fn through_cbor<T: serde::de::DeserializeOwned>(value: &impl Serialize) -> T {
        let mut bytes = Vec::new();
        ciborium::into_writer(value, &mut bytes).unwrap();
        ciborium::from_reader(&*bytes).unwrap()
    }

    let long = Method::Other("x".repeat(4097));
    assert_eq!(through_cbor::<Method>(&long), long);
    assert_eq!(through_cbor::<Set>(&["A"; 3000].join("|")), Set::A);
}
