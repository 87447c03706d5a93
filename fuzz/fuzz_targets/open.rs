//! `Open` reads a number as the standard library does, and any number prints and parses back.

#![no_main]

use enumstr::{EnumStr, Table, Value};

#[derive(EnumStr)]
#[enumstr(unknown = hex, ignore_case)]
#[repr(i8)]
enum Small {
    #[enumstr(rename = "0XA", alias = "0x0a", alias = "-0x1", alias = "7")]
    Numerals,
}

#[derive(EnumStr)]
#[enumstr(flags = Wides)]
#[repr(i128)]
enum Wide {
    #[enumstr(rename = "1")]
    One = 1,
    Top = i128::MIN,
}

struct Code(i8);

#[enumstr::constants(repr = i8, unknown(format = "a{:02x}f"), ignore_case)]
impl Code {
    #[enumstr(alias = "a0ff", alias = "a00ff", alias = "5")]
    const AFFF: Self = Self(1);
}

fn number(text: &str) -> Option<i128> {
    let (sign, rest) = text
        .strip_prefix('-')
        .map_or(("", text), |rest| ("-", rest));
    let (radix, digits) = rest
        .strip_prefix("0x")
        .map_or((10, rest), |digits| (16, digits));
    let is_plain = digits.chars().all(|digit| digit.is_digit(radix));
    i128::from_str_radix(&format!("{sign}{digits}"), radix)
        .ok()
        .filter(|_| is_plain)
}

fn round_trip(table: &Table, text: &str) -> Option<i128> {
    match table.parse(text) {
        Ok(value) => assert_eq!(table.parse(&table.display(value).to_string()), Ok(value)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    table.parse(text).ok()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let small = round_trip(Small::TABLE, text);
    if Small::from_str(text).is_err() {
        assert_eq!(
            small,
            number(text).filter(|&number| i8::try_from(number).is_ok())
        );
    }
    assert_eq!(
        round_trip(Wide::TABLE, text),
        number(text).or((text == "Top").then_some(i128::MIN))
    );
    assert_eq!(
        round_trip(Code::TABLE, text),
        Code::from_str(text).ok().map(|code| code.0.into())
    );
    round_trip(Wides::TABLE, text);
    round_trip(enumstr::opencl::DeviceType::TABLE, text);
});
