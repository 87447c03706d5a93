//! What people type into each parser gives the clean result, or a message that names the cause.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use enumstr::{EnumStr, Open};

#[derive(Debug, EnumStr)]
#[enumstr(serde(any), rename_all = "UPPERCASE", flags = Closed)]
enum Bit {
    Read = 1,
    Write = 2,
}

#[derive(EnumStr)]
#[enumstr(flags = Spaced, open, separator = " ", rename_all = "UPPERCASE")]
enum SpacedBit {
    Read = 1,
    Write = 2,
}

#[derive(Debug, EnumStr)]
#[enumstr(rename_all = "UPPERCASE")]
#[repr(u32)]
enum Catching {
    Read = 1,
    #[enumstr(catch_all)]
    Other(u32),
}

#[derive(Debug)]
struct Newtype(u32);

#[enumstr::constants(repr = u32)]
impl Newtype {
    const READ: Self = Self(1);
}

enumstr::flags! {
    #[derive(Debug, serde::Deserialize)]
    struct Mode: u8 {
        #[enumstr(mask)]
        const ACC = 0x30;
        const WRONLY = 0x10;
        const READ_WRITE = 3;
        const READ = 1;
        const WRITE = 2;
    }
}

#[track_caller]
fn says<T: Debug + FromStr<Err: Display>>(texts: &[&str], cause: &str) {
    for text in texts {
        let error = text.parse::<T>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

macro_rules! all_say {
    ([$($ty:ty),*], $texts:expr, $cause:expr) => { $(says::<$ty>(&$texts, $cause);)* };
}

#[test]
fn quotes_and_letter_case() {
    all_say!([Bit, Closed, Spaced, Catching, Newtype, Mode, Open<Bit>, Open<Closed>], [r#""READ""#, "'READ'", "“READ”", "'0x1'"], "remove the quotes");
    all_say!([Closed, Mode], [r#""READ|WRITE""#], "remove the quotes");
    all_say!([Bit, Closed, Spaced, Catching, Newtype, Mode, Open<Bit>, Open<Closed>], ["read", "READ\u{a0}", "READ,"], r#"did you mean "READ"?"#);
}

#[test]
fn another_separator() {
    all_say!([Closed, Mode, Open<Closed>], ["READ,WRITE", "READ WRITE", "READ+WRITE", "read; write", "READ|WRITE,READ", "0x1,0x2"], "write `|` between flags");
    says::<Spaced>(
        &[
            "READ|WRITE",
            "READ,WRITE",
            "READ | WRITE",
            "READ , WRITE",
            "READ || WRITE",
        ],
        "write a space between flags",
    );
    says::<Mode>(&[&["READ"; 40].join(",")], "write `|` between flags");
}

#[test]
fn another_base_a_sign_or_stray_space() {
    let unusual = [
        "0b11", "0o7", "+1", "1_0", "1.0", "0x", "0xg", "#1f", "$ff", "1u32",
    ];
    says::<Mode>(&unusual, "write bits as `0x` and hex digits");
    all_say!([Catching, Newtype, Spaced, Open<Bit>, Open<Closed>], unusual, "plain decimal digits, or as `0x` and hex digits");
    says::<Closed>(&unusual, "it takes names and no number");
    says::<Bit>(&unusual, r#"expected one of "READ", "WRITE""#);
    all_say!([Closed, Mode], ["-1", "-0x1"], "bits have no sign");
    all_say!([Catching, Newtype, Spaced, Open<Bit>, Open<Closed>], ["-1", "-0x1"], "from 0 to 4294967295");
    all_say!([Catching, Newtype, Open<Bit>], [" 7", "0x7\n"], "remove the white space");
    all_say!([Bit, Catching, Newtype, Open<Bit>], [" READ", "READ\r\n"], r#"did you mean "READ"?"#);
}

#[test]
fn a_binary_format_takes_a_capital_and_is_named_in_the_advice() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(unknown(format = "{:#b}"))]
    enum Pins {
        #[enumstr(catch_all)]
        Other(u32),
    }

    assert_eq!(Pins::from_str("0B101"), Ok(Pins::Other(5)));
    all_say!([Pins, Open<Pins>], ["0b2", "0B", "+1"], "`0b` and binary digits");
}

#[test]
fn a_bit_field_without_a_number() {
    says::<Mode>(
        &["ACC=WRONLY", "ACC=", "ACC=-1", "ACC=0b1", "ACC=+1"],
        "needs a number after `=`",
    );
    says::<Mode>(&["ACC=4"], "write a number from 0 to 3");
}

#[test]
fn no_cause_comes_from_the_place_where_a_long_text_is_cut() {
    enumstr::flags! {
        #[derive(Debug)]
        struct Memory: u32 {
            #[enumstr(mask)]
            const MEMORY_PROPERTY_PRIORITY_MASK = 0xf;
            const READ = 0x10;
        }
    }

    says::<Memory>(
        &["MEMORY_PROPERTY_PRIORITY_MASK=0x00000010"],
        "does not fit",
    );
    says::<Memory>(
        &["MEMORY_PROPERTY_PRIORITY_MASK=0x000000zz"],
        "needs a number",
    );
    // The first 36 bytes end in a flag, in a quote and in a space.
    says::<Memory>(
        &[&format!("{} READY_OR_NOT", "x".repeat(31))],
        "expected one of",
    );
    says::<Bit>(
        &[&format!("{}'{}", "x".repeat(35), "x".repeat(300))],
        "expected one of",
    );
    says::<Catching>(
        &[&format!("{} {}", "0".repeat(35), "x".repeat(300))],
        "plain decimal",
    );
}

#[test]
fn serde_says_what_the_text_should_be() {
    for json in ["3", r#"{"bits":3}"#] {
        let error = serde_json::from_str::<Mode>(json).unwrap_err().to_string();
        assert!(
            error.contains(r#"expected Mode as a string of flags, such as "READ | WRITE""#),
            "{error}"
        );
    }
    let errors = [
        serde_json::from_str::<Bit>("2.0").unwrap_err(),
        serde_json::from_str::<Closed>("[2.0]").unwrap_err(),
    ];
    for error in errors.map(|error| error.to_string()) {
        assert!(
            error.contains("floating point `2.0`; a float is refused"),
            "{error}"
        );
    }
}

#[test]
fn a_wrong_separator_between_long_flags() {
    let error = enumstr::opencl::MemFlags::from_str(
        "CL_MEM_READ_WRITE,CL_MEM_COPY_HOST_PTR,CL_MEM_HOST_READ_ONLY",
    )
    .unwrap_err();
    assert!(
        error.to_string().ends_with("write `|` between flags"),
        "{error}"
    );
}
