//! `Open`: numbers from the outside world.

use std::hash::{BuildHasher, RandomState};

use enumstr::opencl::{ErrorCode, MemFlags};
use enumstr::{EnumStr, Open};

#[test]
fn prints_a_name_or_else_the_number() {
    let (known, unknown) = (ErrorCode::open(-30), ErrorCode::open(-9999));
    assert_eq!(format!("{known} {unknown}"), "CL_INVALID_VALUE -9999");
    assert_eq!(
        format!("{known:?} {unknown:?}"),
        "ErrorCode(CL_INVALID_VALUE) ErrorCode(-9999)"
    );
    assert_eq!(
        (known.name(), unknown.name()),
        (Some("CL_INVALID_VALUE"), None)
    );
    assert_eq!(
        (known.known(), unknown.known()),
        (Some(ErrorCode::InvalidValue), None)
    );
    assert_eq!(
        MemFlags::open(1 | 1 << 13).to_string(),
        "CL_MEM_READ_WRITE|8192"
    );
}

#[test]
fn pads_as_one_string() {
    macro_rules! pads_alike {
        ($($format:literal),*) => {$(
            let open = MemFlags::open(1 | 1 << 13);
            assert_eq!(format!($format, open), format!($format, "CL_MEM_READ_WRITE|8192"));
            assert_eq!(format!($format, ErrorCode::open(-9999)), format!($format, "-9999"));
        )*};
    }
    pads_alike!(
        "{:30}", "{:>30}", "{:é^31}", "{:3}", "{:.20}", "{:->9.2}", "{:08}"
    );
}

#[test]
fn parses_any_number_that_fits() {
    let raw = |text: &str| text.parse::<Open<ErrorCode>>().ok().map(|open| open.raw());
    for text in ["-30", "-0x1e", "-0x1E", "-0030", "CL_INVALID_VALUE"] {
        assert_eq!(raw(text), Some(-30), "{text}");
    }
    assert_eq!(
        (raw("-2147483648"), raw("0x7fffffff")),
        (Some(i32::MIN), Some(i32::MAX))
    );
    let overflow = "9".repeat(50);
    for text in [
        "",
        "-",
        "0x",
        "+1",
        "1_0",
        " 1",
        "1a",
        "0xg",
        "--1",
        "2147483648",
        "-2147483649",
        &overflow,
    ] {
        assert_eq!(raw(text), None, "{text:?}");
    }
}

#[test]
fn a_set_takes_a_number_as_any_piece() {
    let raw = |text: &str| text.parse::<Open<MemFlags>>().ok().map(|open| open.raw());
    assert_eq!(raw("0x2000 | CL_MEM_READ_WRITE | 0 | 2"), Some(0x2003));
    assert_eq!(raw("CL_MEM_READ_WRITE|18446744073709551616"), None);
    assert_eq!(raw("1|"), None);
}

#[test]
fn unknown_picks_hex_or_a_word() {
    #[derive(EnumStr)]
    #[enumstr(unknown = hex)]
    #[repr(i8)]
    enum Hex {
        Zero,
    }
    #[derive(EnumStr)]
    #[enumstr(unknown = "{?}")]
    enum Word {
        Zero,
    }
    assert_eq!(
        [31, -30, -128].map(|raw| Hex::open(raw).to_string()),
        ["0x1f", "-0x1e", "-0x80"]
    );
    assert_eq!(Word::open(5).to_string(), "{?}");
    assert!("{?}".parse::<Open<Word>>().is_err());
}

#[test]
fn a_number_spelled_as_a_name_gains_zeros() {
    #[derive(EnumStr)]
    enum Decimal {
        #[enumstr(rename = "8", alias = "9", alias = "09")]
        Eight,
    }
    #[derive(EnumStr)]
    #[enumstr(unknown = hex, ignore_case)]
    enum Hex {
        #[enumstr(rename = "0XA")]
        Ten,
    }
    assert_eq!(
        [8, 9, 18].map(|raw| Decimal::open(raw).to_string()),
        ["08", "009", "18"]
    );
    assert_eq!(
        ["8", "08"].map(|text| text.parse::<Open<Decimal>>().unwrap().raw()),
        [0, 8]
    );
    assert_eq!(Hex::open(10).to_string(), "0x0a");
}

#[test]
fn set_operations_keep_unknown_bits() {
    const UNKNOWN: u64 = 1 << 13;
    let (read_write, read_only) = (MemFlags::ReadWrite, MemFlags::ReadOnly);
    let open = MemFlags::open(UNKNOWN | 1);
    assert_eq!(
        (open.known_bits(), open.unknown_bits(), open.known()),
        (read_write, UNKNOWN, None)
    );
    assert!(open.contains(read_write) && !open.contains(read_write | read_only));
    assert!(open.intersects(read_write | read_only) && !open.intersects(read_only));

    let both = read_write | read_only;
    let after = |change: fn(&mut Open<MemFlags>, MemFlags)| {
        let mut open = open;
        change(&mut open, both);
        open
    };
    assert_eq!(
        [open | both, after(|a, b| *a |= b), after(Open::insert)],
        [Open::new(UNKNOWN | 5); 3]
    );
    assert_eq!(
        [open - both, after(|a, b| *a -= b), after(Open::remove)],
        [Open::new(UNKNOWN); 3]
    );
    assert_eq!(
        [open & both, after(|a, b| *a &= b)].map(|masked| masked.raw()),
        [1; 2]
    );
}

#[test]
fn is_a_transparent_value() {
    const INVALID: Open<ErrorCode> = Open::new(-30);
    extern "C" fn identity(status: Open<ErrorCode>) -> Open<ErrorCode> {
        status
    }
    assert!(matches!(identity(ErrorCode::InvalidValue.into()), INVALID));
    assert_eq!(size_of::<Open<ErrorCode>>(), 4);
    assert!(INVALID < ErrorCode::open(0));
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(INVALID), hasher.hash_one(-30));
}

#[test]
fn zero_has_no_sign() {
    #[derive(EnumStr)]
    #[repr(i8)]
    enum Signed {
        Minus = -1,
    }
    assert_eq!(Signed::open(0).to_string(), "0");
}

#[test]
fn formats_as_its_number_in_any_radix() {
    #[derive(EnumStr)]
    #[repr(i8)]
    enum Small {
        Ten = 10,
    }

    let (ten, minus) = (Small::open(10), Small::open(-1));
    assert_eq!(
        format!("{ten:#04x} {ten:X} {ten:o} {ten:b} {minus:x}"),
        "0x0a A 12 1010 ff"
    );
}
