//! A set parses as its pieces do one by one, and what it prints parses back.

#![no_main]

use std::fmt::Debug;
use std::str::FromStr;

use enumstr::{EnumStr, FlagSet, ParseError};

#[derive(EnumStr)]
#[enumstr(flags = Groups, separator = " -> ", unknown = hex, ignore_case)]
#[repr(i8)]
enum GroupsBit {
    Top = -128,
    A = 1,
    Left = 0x0e,
    #[enumstr(alias = "é")]
    Right = 0x38,
    B = 2,
    C = 4,
    D = 8,
    E = 0x10,
    F = 0x20,
}

#[derive(EnumStr)]
#[enumstr(flags = Numerals)]
enum NumeralsBit {
    #[enumstr(rename = "0", alias = "no")]
    Zero = 0,
    #[enumstr(rename = "2")]
    Two = 2,
    X = 0x11,
    Y = 1,
    Z = 0x10,
}

#[derive(EnumStr)]
#[enumstr(flags = Opened, open, unnamed_bits = 0x100, repr = core::ffi::c_int, unknown = hex)]
enum OpenedBit {
    #[enumstr(value = 0)]
    None,
    #[enumstr(value = 1)]
    A,
    #[enumstr(value = 1, synonym)]
    Again,
    #[enumstr(value = Opened::A.bits() | 6)]
    Group,
    #[enumstr(value = i32::MIN)]
    Top,
}

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Declared: i16 {
        const NONE = 0;
        const A = 1;
        const LEFT = 0x0e;
        const RIGHT = 0x38;
        const TOP = i16::MIN;
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Fields: i16 {
        #[enumstr(mask)]
        const K = 3;
        #[enumstr(field = K)]
        const Z = 0;
        const O = 1;
        const S = 6;
        #[enumstr(mask)]
        const W = !0 << 6;
    }
}

/// `is_open` says that the zero name and 0 may stand among other pieces.
fn check<T>(data: &[u8], punctuation: &str, is_open: bool)
where
    T: FlagSet + FromStr<Err = ParseError> + FromIterator<T> + ToString + Copy + Debug + PartialEq,
{
    let set = T::from_bytes(data);
    let Ok(text) = std::str::from_utf8(data) else {
        return assert_eq!(set, None);
    };
    match text.parse() {
        Ok(parsed) => assert_eq!(
            (set, T::to_string(&parsed).parse()),
            (Some(parsed), Ok(parsed))
        ),
        Err(error) => assert!(set.is_none() && !error.to_string().contains(char::is_control)),
    }
    if text.contains(punctuation) {
        let is_empty = |set: &T| set.to_repr() == T::Repr::default();
        let piece = |piece: &str| {
            let is_blank = piece.trim().is_empty();
            piece
                .parse()
                .ok()
                .filter(|set| !is_blank && (is_open || !is_empty(set)))
        };
        let is_conflict = text
            .parse::<T>()
            .is_err_and(|error| error.to_string().contains("a second time"));
        assert!(is_conflict || set == text.split(punctuation).map(piece).collect());
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check::<Groups>(data, "->", false);
    check::<Numerals>(data, "|", false);
    check::<Opened>(data, "|", true);
    check::<Declared>(data, "|", true);
    check::<Fields>(data, "|", true);
    check::<enumstr::spirv::ImageOperands>(data, "|", false);
});
