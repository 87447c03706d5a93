//! `unknown(format = "...")`.

use enumstr::{EnumStr, Open, Value};

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(unknown(format = "Unknown({:#04x})"), serde(text))]
#[repr(i8)]
enum Code {
    Done = 1,
    #[enumstr(catch_all)]
    Other(i8),
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(unknown(format = "TYPE{}"), ignore_case)]
#[repr(u16)]
enum Record {
    A = 1,
}

#[test]
fn parsing_tries_a_name_then_the_format_then_a_plain_number() {
    let parse = |text: &str| text.parse::<Open<Record>>().map(Open::raw).ok();
    assert_eq!(
        ["a", "TYPE1", "type0099", "99", "0x63"].map(parse),
        [1, 1, 99, 99, 99].map(Some)
    );
    assert_eq!(
        ["TYPE", "TYPE0x63", "TYPE+1", "TYPE-1", "TYPE 1"].map(parse),
        [None; 5]
    );
    assert_eq!(Code::from_bytes(b"Unknown(0xFf)"), Some(Code::Other(-1)));
    assert_eq!(Code::from_str("-1"), Ok(Code::Other(-1)));
    assert!(Code::from_str("unknown(0x02)").is_err() && Record::from_str("TYPE1").is_err());
}

#[test]
fn a_number_that_does_not_fit_is_named_as_the_cause() {
    assert_eq!(
        Record::TABLE.parse("TYPE65536").unwrap_err().to_string(),
        r#"Record "TYPE65536" is out of range; a number must be from 0 to 65535"#
    );
}

#[test]
fn display_debug_and_serde_write_the_same_text() {
    assert_eq!(format!("{:>15}|", Code::Other(-2)), "  Unknown(0xfe)|");
    assert_eq!(format!("{:?}", Record::open(99)), "Record(TYPE99)");
    assert_eq!(
        serde_json::to_string(&Code::Other(2)).unwrap(),
        r#""Unknown(0x02)""#
    );
    assert_eq!(
        serde_json::from_str::<Code>(r#""Unknown(0x02)""#).unwrap(),
        Code::Other(2)
    );
}

#[test]
fn hex_that_a_format_takes_for_an_integer_reads_back() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(unknown(format = "{:#x}"), serde(any))]
    #[repr(i8)]
    enum Register {
        Status = 1,
    }

    assert_eq!(Register::open(-1).to_string(), "0xff");
    assert_eq!(
        yaml_serde::from_str::<Open<Register>>("0xff").unwrap(),
        Register::open(-1)
    );
}

#[test]
fn the_widest_integers_parse_back() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = i128, unknown(format = "N{:X}"))]
    enum Wide {
        Zero,
    }

    for number in [i128::MIN, -1, i128::MAX] {
        assert_eq!(Wide::open(number).to_string(), format!("N{number:X}"));
        assert_eq!(format!("N{number:X}").parse(), Ok(Wide::open(number)));
    }
}

#[test]
fn binary_prints_as_format_does_and_parses_back() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(unknown(format = "0b{:04b}"))]
    #[repr(i8)]
    enum Nibble {
        #[enumstr(catch_all)]
        Other(i8),
    }

    assert_eq!(
        [5, -2].map(|number| Nibble::Other(number).to_string()),
        ["0b0101", "0b11111110"]
    );
    assert_eq!(
        ["0b101", "0b11111110", "7"].map(Nibble::from_str),
        [5, -2, 7].map(|number| Ok(Nibble::Other(number)))
    );
    assert!(Nibble::from_str("0b2").is_err() && Nibble::from_str("0b100000000").is_err());
}

#[test]
fn an_upper_case_x_parses_wherever_a_lower_case_one_does() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(unknown(format = "Code({:#x})"))]
    #[repr(i8)]
    enum Code {
        #[enumstr(catch_all)]
        Other(i8),
    }

    enumstr::flags! {
        struct Word: u8 { #[enumstr(mask)] const LOW = 0xf; }
    }

    assert_eq!(
        ["Code(0XfF)", "-0X1"].map(Code::from_str),
        [Ok(Code::Other(-1)), Ok(Code::Other(-1))]
    );
    assert_eq!(Word::from_str("LOW=0XA | 0X10").unwrap().bits(), 0x1a);
}
