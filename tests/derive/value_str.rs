//! `to_str` of a type that holds any number.

use enumstr::EnumStr;

#[derive(Debug, PartialEq, EnumStr)]
#[repr(u8)]
enum Message {
    Hello = 1,
    #[enumstr(display = "good bye")]
    Bye = 2,
    #[enumstr(skip)]
    Internal = 3,
    #[enumstr(catch_all)]
    Unknown(u8),
}

struct Port(u16);

#[enumstr::constants(repr = u16, unknown(format = "port {}"))]
impl Port {
    const SSH: Self = Self(22);
}

#[test]
fn it_gives_the_name_or_the_number_in_const_code() {
    const TEXTS: [&str; 4] = [
        Message::Hello.to_str().as_str(),
        Message::Unknown(42).to_str().as_str(),
        Port::SSH.to_str().as_str(),
        Port(8080).to_str().as_str(),
    ];
    assert_eq!(TEXTS, ["Hello", "42", "SSH", "port 8080"]);
    assert_eq!(Message::Internal.to_str(), "Internal");
    assert_eq!(Message::Unknown(1).to_str(), "Hello");
}

#[test]
fn display_does_not_affect_it() {
    assert_eq!(Message::Bye.to_string(), "good bye");
    assert_eq!(Message::Bye.to_str(), "Bye");
}

#[test]
fn it_borrows_a_name() {
    assert!(std::ptr::eq(
        Port::SSH.to_str().as_str(),
        Port::SSH.name().unwrap()
    ));
}

#[test]
fn it_acts_as_a_str() {
    fn is_eq_and_copy(_: impl Eq + Copy + AsRef<str>) {}

    let text = Message::Unknown(42).to_str();
    is_eq_and_copy(text);
    assert_eq!(format!("{text:>4}|{text:.1}|{text:?}"), r#"  42|4|"42""#);
    assert_eq!(text.len(), 2);
    assert_eq!(text, "42");
    assert_eq!("42", text);
    assert_eq!(text, *"42");
    assert_eq!(*"42", text);
    assert!(text != Port(42).to_str() && text == Message::from(42).to_str());
}

#[test]
fn a_fixed_word_makes_it_a_static_str() {
    #[derive(EnumStr)]
    #[enumstr(unknown = "other")]
    enum Record {
        Session,
        #[enumstr(catch_all)]
        Other(u32),
    }

    const TEXTS: [&str; 2] = [Record::Session.to_str(), Record::Other(9).to_str()];
    assert_eq!(TEXTS, ["Session", "other"]);
}

/// The longest texts of each integer, beside what `format!` makes of them.
macro_rules! fits {
    ($format:literal for $($integer:ty)*) => {$({
        struct Number($integer);

        #[enumstr::constants(repr = $integer, unknown(format = $format))]
        impl Number {
            const ONE: Self = Self(1);
        }

        for number in [<$integer>::MIN, <$integer>::MAX, <$integer>::MAX / 3, !0, 0] {
            let expected = format!($format, number);
            assert_eq!(Number(number).to_str(), &*expected);
            assert_eq!(Number(number).to_string(), expected);
        }
    })*};
}

#[test]
fn the_longest_number_fits_in_each_format() {
    fits!("{}" for u8 i8 i16 u32 i64 isize i128 u128 std::ffi::c_long);
    fits!("é{:b}é" for i8 u128);
    fits!("N{:#x}" for i16 u64);
    fits!("N{:X}" for i128);
    fits!("N{:0140}" for i8 i128);
    fits!("N{:#034b}" for i8 u64);
}

#[test]
fn a_number_that_is_spelled_like_a_name_gets_zeros() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(unknown = hex)]
    #[repr(i8)]
    enum Odd {
        #[enumstr(rename = "-0x80", alias = "-0x080")]
        A,
        #[enumstr(catch_all)]
        Other(i8),
    }

    assert_eq!(Odd::Other(-128).to_str(), "-0x0080");
    assert_eq!(Odd::from_str("-0x0080"), Ok(Odd::Other(-128)));
}

#[test]
fn a_to_str_in_the_block_takes_the_place_of_ours() {
    struct Own(u8);

    #[enumstr::constants(repr = u8)]
    impl Own {
        const A: Self = Self(1);

        fn to_str(&self) -> u8 {
            self.0
        }
    }

    struct LeftOut(u8);

    #[enumstr::constants(repr = u8, without(to_str))]
    impl LeftOut {
        const A: Self = Self(2);

        fn to_str(&self) -> u8 {
            self.0
        }
    }

    assert_eq!([Own::A.to_str(), LeftOut::A.to_str()], [1, 2]);
    assert_eq!(Own::A.to_string(), "A");
}
