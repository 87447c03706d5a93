//! What `ParseError` and `ValueError` say.

use std::error::Error;

use enumstr::spirv::Capability;
use enumstr::{EnumStr, Open, ParseError, ValueError};

#[derive(Debug, EnumStr)]
#[enumstr(flags = Styles)]
#[repr(i8)]
enum Style {
    Plain = 0,
    Bold = 1,
    #[enumstr(alias = "Slanted")]
    Italic = 2,
}

const EXPECTED: &str = r#"expected one of "Plain", "Bold", "Italic""#;

fn message<T: std::str::FromStr<Err = ParseError>>(text: &str) -> String {
    text.parse::<T>().err().expect("an error").to_string()
}

#[test]
fn errors_are_small_plain_values() {
    fn size<E: Copy + Eq + Error + Send + Sync + 'static>() -> usize {
        size_of::<E>()
    }
    assert!(size::<ParseError>() <= 96 && size::<ValueError>() <= 32);
}

#[test]
fn errors_are_equal_for_one_type_and_input() {
    let error = Style::from_str("x").unwrap_err();
    assert_eq!(error, Style::from_str("x").unwrap_err());
    assert_ne!(error, Style::from_str("y").unwrap_err());
    assert_ne!(error, Styles::from_str("x").unwrap_err());
}

#[test]
fn a_slip_gets_the_nearest_name() {
    for slip in [
        "Shadr",
        "Shaders",
        "Shadre",
        "Shoder",
        "Sxadxr",
        "SHADER",
        "  Shader\n",
    ] {
        let expected = format!(r#"unknown Capability {slip:?}; did you mean "Shader"?"#);
        assert_eq!(message::<Capability>(slip), expected);
    }
    assert_eq!(
        message::<Style>("slanted"),
        r#"unknown Style "slanted"; did you mean "Slanted"?"#
    );
}

#[test]
fn other_text_gets_the_valid_names() {
    for text in ["", "x", "Underlined", "Bxxx"] {
        assert_eq!(
            message::<Style>(text),
            format!("unknown Style {text:?}; {EXPECTED}")
        );
    }
}

#[test]
fn a_long_list_of_names_is_cut() {
    #[derive(EnumStr)]
    #[rustfmt::skip]
    enum Eight { A, B, C, D, E, F, G, H }
    #[derive(EnumStr)]
    #[rustfmt::skip]
    enum Ten { A, B, C, D, E, F, G, H, I, J }
    #[derive(EnumStr)]
    enum One {
        A,
    }
    let first = r#"expected one of "A", "B", "C", "D", "E", "F", "G", "H""#;
    assert_eq!(
        message::<Eight>("wrong"),
        format!(r#"unknown Eight "wrong"; {first}"#)
    );
    assert_eq!(
        message::<Ten>("wrong"),
        format!(r#"unknown Ten "wrong"; {first} and 2 more"#)
    );
    assert_eq!(
        message::<One>("wrong"),
        r#"unknown One "wrong"; expected "A""#
    );
}

#[test]
fn input_is_escaped() {
    let expected = format!(r#"unknown Style "\u{{1b}}[2J\n\"{{}}\\"; {EXPECTED}"#);
    assert_eq!(message::<Style>("\x1b[2J\n\"{}\\"), expected);
}

#[test]
fn input_is_whole_or_cut_on_a_character_boundary() {
    for len in 0..300 {
        let text: String = ('0'..='9').cycle().take(len).collect();
        let shown = match len {
            ..=36 => format!("{text:?}"),
            37..255 => format!("{:?}...{:?}", &text[..24], &text[len - 8..]),
            _ => format!("{:?}...", &text[..36]),
        };
        assert_eq!(
            message::<Style>(&text),
            format!("unknown Style {shown}; {EXPECTED}")
        );
    }
    let expected = format!("unknown Style {:?}...; {EXPECTED}", "é".repeat(18));
    assert_eq!(message::<Style>(&"é".repeat(500_000)), expected);
    let expected = format!(
        r#"unknown Style "x{}"..."éééx"; {EXPECTED}"#,
        "é".repeat(11)
    );
    assert_eq!(message::<Style>(&format!("x{}x", "é".repeat(30))), expected);
    assert_eq!(
        size_of::<Result<Style, enumstr::ParseError>>(),
        40 + size_of::<usize>()
    );
}

#[test]
fn a_set_names_the_piece_at_fault() {
    assert_eq!(
        message::<Styles>("Bold | Italik"),
        r#"unknown Styles "Italik"; did you mean "Italic"?"#
    );
    assert_eq!(
        message::<Styles>("Bold|"),
        format!(r#"Styles "Bold|" has an empty flag; {EXPECTED}"#)
    );
    assert_eq!(
        message::<Styles>("Bold|Plain"),
        r#"Styles "Plain" means no flags, so it must stand alone"#
    );
    assert_eq!(
        message::<Styles>("Bold|8"),
        format!(r#"Styles does not take the number "8"; {EXPECTED}"#)
    );
    assert_eq!(
        message::<Styles>(""),
        format!(r#"unknown Styles ""; {EXPECTED}"#)
    );
}

#[test]
fn a_number_out_of_range_gets_the_range() {
    assert_eq!(
        message::<Open<Style>>("128"),
        r#"Style "128" is out of range; a number must be from -128 to 127"#
    );
    assert_eq!(
        message::<Open<Styles>>("Bold|-1"),
        r#"Styles "-1" is out of range; a number must be from 0 to 255"#
    );
}

#[test]
fn a_value_error_names_the_number_or_the_bits() {
    assert_eq!(
        Style::try_from(-7).unwrap_err().to_string(),
        "unknown Style -7"
    );
    assert_eq!(
        Styles::try_from(-127).unwrap_err().to_string(),
        "unknown Styles bits 0x80 (128) in 0x81 (129)"
    );
}

#[test]
fn debug_shows_the_message() {
    assert_eq!(
        format!("{:?}", Style::try_from(7).unwrap_err()),
        "ValueError(unknown Style 7)"
    );
    assert_eq!(
        format!("{:?}", Style::from_str("x").unwrap_err()),
        format!(r#"ParseError(unknown Style "x"; {EXPECTED})"#)
    );
}

#[test]
fn a_parse_error_gives_its_parts() {
    let error = Styles::from_str("Bold | Slantd").unwrap_err();
    assert_eq!(
        (error.type_name(), error.input(), error.suggestion()),
        ("Styles", "Slantd", Some("Slanted"))
    );
    assert_eq!(Style::from_str("Gothic").unwrap_err().suggestion(), None);
    assert_eq!(
        Styles::from_str("Plain|Bold").unwrap_err().suggestion(),
        None
    );

    let long = "é".repeat(100);
    let error = Style::from_str(&long).unwrap_err();
    assert!(error.input().len() == 24 && long.starts_with(error.input()));
}

#[test]
fn a_value_error_gives_the_whole_number() {
    #[derive(Debug, EnumStr)]
    #[enumstr(repr = u128)]
    enum Wide {
        Zero,
    }
    let parts = |error: ValueError| (error.type_name(), error.value());
    assert_eq!(parts(Style::try_from(-7).unwrap_err()), ("Style", -7));
    assert_eq!(parts(Styles::try_from(-127).unwrap_err()), ("Styles", -127));
    assert_eq!(parts(Wide::try_from(u128::MAX).unwrap_err()), ("Wide", -1));
}

#[derive(Debug, PartialEq)]
enum Own<T> {
    Text(String),
    Number(u8, std::marker::PhantomData<T>),
}

fn text<T>(text: &str) -> Own<T> {
    Own::Text(text.into())
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(flags = Rights, serde(compact))]
#[enumstr(error(text: Own<Self> = text, number: Own<Self> = |number| Own::Number(number, Default::default())))]
#[repr(u8)]
enum Right {
    Read = 1,
}

#[test]
fn the_users_errors_get_the_whole_input() {
    assert_eq!(Right::from_str("Raed"), Err(text("Raed")));
    assert_eq!(Right::try_from("Read"), Ok(Right::Read));
    assert_eq!("Read | x".parse::<Rights>(), Err(text::<Right>("Read | x")));
    assert!(matches!(Right::try_from(3), Err(Own::Number(3, _))));
    assert!(matches!(Rights::try_from(3), Err(Own::Number(3, _))));
}

#[test]
fn serde_and_open_keep_our_errors() {
    #[derive(Debug, EnumStr)]
    #[enumstr(serde(compact), error(text: usize = |text| text.len()))]
    enum Holder<T> {
        Read,
        #[enumstr(skip)]
        _Value(T),
    }
    assert_eq!(Holder::<u8>::from_str("Raed").unwrap_err(), 4);
    for message in [
        message::<Open<Right>>("Raed"),
        serde_json::from_str::<Rights>(r#""Raed""#)
            .unwrap_err()
            .to_string(),
        serde_json::from_str::<Holder<u8>>(r#""Raed""#)
            .unwrap_err()
            .to_string(),
    ] {
        assert!(message.contains(r#"did you mean "Read"?"#), "{message}");
    }
}
