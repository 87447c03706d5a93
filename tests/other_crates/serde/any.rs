//! What `serde(any)` reads besides text.

use enumstr::{EnumStr, Open};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(any), flags = Styles, rename_all = "lowercase")]
#[repr(i8)]
enum Style {
    Bold = 1,
    Italic = 2,
    Top = -128,
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(any))]
#[repr(u8)]
enum Answer {
    True = 7,
    #[enumstr(rename = "8")]
    Eight = 8,
    NaN = 9,
    #[enumstr(catch_all)]
    Other(u8),
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(any))]
enum Word {
    #[enumstr(rename = "FALSE")]
    No,
    #[enumstr(other)]
    Other(String),
}

#[derive(Deserialize)]
struct Outer<T> {
    #[serde(flatten)]
    inner: Inner<T>,
}

#[derive(Deserialize)]
struct Inner<T> {
    field: T,
}

fn yaml<T: DeserializeOwned>(value: &str) -> Result<T, String> {
    let outer = yaml_serde::from_str::<Outer<T>>(&format!("field: {value}"));
    outer
        .map(|outer| outer.inner.field)
        .map_err(|error| error.to_string())
}

#[test]
fn an_integer_is_a_number() {
    assert_eq!(yaml("132"), Ok(Answer::Other(132)));
    assert_eq!(yaml("8"), Ok(Answer::Eight));
    assert_eq!(yaml("-128"), Ok(Style::Top));
    assert_eq!(yaml("-5"), Ok(Style::open(-5)));
    assert_eq!(
        [yaml("129"), yaml("-127")],
        [const { Ok(Styles::Top.union(Styles::Bold)) }; 2]
    );
    assert!(yaml::<Style>("3").unwrap_err().contains("unknown Style 3"));
    assert!(
        yaml::<Open<Style>>("128")
            .unwrap_err()
            .contains("from -128 to 127")
    );
    assert!(
        yaml::<Word>("0")
            .unwrap_err()
            .contains("invalid type: integer")
    );
}

#[test]
fn a_bool_is_a_name_in_any_case() {
    assert_eq!(yaml("true"), Ok(Answer::True));
    assert_eq!(yaml("false"), Ok(Word::No));
    assert!(
        yaml::<Answer>("false")
            .unwrap_err()
            .contains(r#"unknown Answer "false""#)
    );
}

#[test]
fn a_set_is_also_a_list_or_null() {
    assert_eq!(yaml("[italic, bold]"), Ok(Styles::Bold | Styles::Italic));
    assert_eq!(yaml("[bold, 8]"), Ok(Styles::open(9)));
    assert_eq!([yaml(""), yaml("[]")], [const { Ok(Styles::empty()) }; 2]);
    for wrong in ["", "[bold]", "{}", "{a: bold}", "{$text: bold, a: b}"] {
        assert!(
            yaml::<Style>(wrong).unwrap_err().contains("invalid type"),
            "{wrong}"
        );
    }
}

#[test]
fn a_float_is_refused() {
    assert!(
        yaml::<Answer>("8.0")
            .unwrap_err()
            .contains("floating point")
    );
    let mut reader = csv::Reader::from_reader("field\nNaN\n132\n".as_bytes());
    let mut rows = reader
        .deserialize::<Outer<Answer>>()
        .map(|row| row.map(|outer| outer.inner.field));
    assert!(
        rows.next()
            .unwrap()
            .unwrap_err()
            .to_string()
            .contains("floating point")
    );
    assert_eq!(rows.next().unwrap().unwrap(), Answer::Other(132));
}

fn csv_cell<T: DeserializeOwned>(cell: &str) -> Result<T, String> {
    let text = format!("field\n{cell}\n");
    let row: Result<(T,), _> = csv::Reader::from_reader(text.as_bytes())
        .deserialize()
        .next()
        .unwrap();
    row.map(|row| row.0).map_err(|error| error.to_string())
}

#[test]
fn without_numbers_an_integer_is_the_name_that_is_spelled_so() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any))]
    enum Code {
        #[enumstr(rename = "404", alias = "-1")]
        Missing,
        #[enumstr(other)]
        Other(String),
    }
    assert_eq!(
        ["404", "-1"].map(csv_cell),
        [Ok(Code::Missing), Ok(Code::Missing)]
    );
    let error = csv_cell::<Code>("007").unwrap_err();
    assert!(
        error.contains("integer `7`, which is no name of Code"),
        "{error}"
    );
}

#[test]
fn the_text_form_says_what_to_write_and_names_no_option() {
    #[derive(Debug, EnumStr)]
    #[enumstr(serde(text))]
    enum Code {
        #[enumstr(rename = "404")]
        Missing,
    }
    #[derive(Debug, serde::Deserialize)]
    struct Flattened {
        #[serde(flatten)]
        _cells: std::collections::HashMap<String, Code>,
    }
    let mut reader = csv::Reader::from_reader("field\n404\n".as_bytes());
    let error = reader
        .deserialize::<Flattened>()
        .next()
        .unwrap()
        .unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with(r#"expected Code as a string, such as "404""#),
        "{error}"
    );
}

#[test]
fn an_empty_xml_element_is_the_empty_name() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any))]
    enum Encoding {
        #[enumstr(rename = "")]
        Identity,
    }
    assert_eq!(
        quick_xml::de::from_str::<Encoding>("<field/>").unwrap(),
        Encoding::Identity
    );
}

#[test]
fn csv_decides_what_a_cell_is_before_we_see_it() {
    enumstr::flags! {
                #[derive(Debug, PartialEq)]
                #[enumstr(serde(any))]
                struct Mode: u16 { const EXECUTE = 1; }
    }
    let read = |text: &str| {
        csv::Reader::from_reader(text.as_bytes())
            .deserialize::<(u8, Option<Mode>)>()
            .next()
            .unwrap()
            .unwrap()
            .1
    };
    assert_eq!(read("id,mode\n1,0644\n"), Some(Mode::from_bits_retain(644)));

    let mut writer = csv::Writer::from_writer(b"id,mode\n".to_vec());
    writer.serialize((1, Some(Mode::empty()))).unwrap();
    assert_eq!(
        read(&String::from_utf8(writer.into_inner().unwrap()).unwrap()),
        None
    );
}

#[test]
fn a_bare_name_in_ron_is_an_error_and_no_empty_set() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any), flags = Block)]
    enum BlockBit {
        Ads = 1,
    }

    for text in ["Ads", "NONSENSE", "()", "[Ads]"] {
        let error = ron::from_str::<Block>(text).unwrap_err().to_string();
        assert!(error.contains("the Block in quotes"), "{error}");
    }
    let error = ron::from_str::<BlockBit>("Ads").unwrap_err().to_string();
    assert!(error.contains("the BlockBit in quotes"), "{error}");

    assert_eq!(ron::from_str(r#""Ads""#), Ok(Block::Ads));
    for text in ["None", "[]"] {
        assert_eq!(ron::from_str(text), Ok(Block::empty()));
    }
    assert_eq!(serde_json::from_str("null").ok(), Some(Block::empty()));
    assert_eq!(yaml_serde::from_str("~").ok(), Some(Block::empty()));
}
