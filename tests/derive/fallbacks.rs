//! `skip`, `other` and `catch_all`.

use enumstr::{EnumStr, Value};

#[test]
fn a_skipped_variant_prints_and_nothing_converts_to_it() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Stage {
        Vertex,
        #[enumstr(skip, rename = "(internal)")]
        Internal,
        Fragment,
    }
    assert_eq!(
        (Stage::Internal.to_str(), Stage::Internal.to_repr()),
        ("(internal)", 1)
    );
    assert!(Stage::from_str("(internal)").is_err());
    assert_eq!(
        [Stage::from_repr(1), Stage::from_repr(2)],
        [None, Some(Stage::Fragment)]
    );
    assert_eq!(Stage::open(1).to_string(), "1");
    assert_eq!(Stage::NAMES, ["Vertex", "Fragment"]);
    assert_eq!(Stage::VARIANTS, [Stage::Vertex, Stage::Fragment]);
    assert_eq!((Stage::iter().len(), Stage::TABLE.entries().len()), (2, 2));
}

#[test]
fn other_takes_any_text_without_a_name() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(rename_all = "UPPERCASE", dialect(quiet, rename_all = "lowercase"))]
    enum Method {
        #[enumstr(other)]
        Extension {
            token: Box<str>,
        },
        Get,
    }
    assert_eq!(Method::from_str("get"), Ok(Method::Get));
    for text in ["PURGE", "EXTENSION", ""] {
        let method = Method::from_str(text).unwrap();
        assert_eq!(method, Method::Extension { token: text.into() });
        assert_eq!(
            [method.to_str(), method.to_quiet_str(), &format!("{method}")],
            [text; 3]
        );
    }
    assert_eq!(Method::NAMES, ["GET"]);
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(unknown = hex)]
#[repr(u8)]
enum Protocol {
    Tcp = 6,
    #[enumstr(catch_all)]
    Other(u8),
    Egp,
}

#[test]
fn catch_all_takes_any_number_without_a_name() {
    assert_eq!(
        [6, 7, 8].map(Protocol::from),
        [Protocol::Tcp, Protocol::Other(7), Protocol::Egp]
    );
    assert_eq!(Protocol::from_repr(200), Some(Protocol::Other(200)));
    assert_eq!(Protocol::from_u32(256), None);
    assert_eq!(
        [Protocol::Egp, Protocol::Other(200)].map(u8::from),
        [8, 200]
    );
    assert_eq!(Protocol::VARIANTS, [Protocol::Tcp, Protocol::Egp]);
    assert_eq!(Protocol::NAMES, ["Tcp", "Egp"]);
}

#[test]
fn catch_all_prints_and_parses_as_open_does() {
    assert_eq!(
        format!(
            "{:>5} {} {}",
            Protocol::Other(17),
            Protocol::Egp,
            Protocol::Other(6)
        ),
        " 0x11 Egp Tcp"
    );
    assert_eq!(Protocol::Other(132).name(), None);
    assert_eq!(
        ["17", "6"].map(Protocol::from_str),
        [Ok(Protocol::Other(17)), Ok(Protocol::Tcp)]
    );
    assert!(Protocol::from_str("Other").is_err() && Protocol::from_str("256").is_err());
    assert_eq!(Protocol::from_bytes(b"Other"), None);
}

#[test]
fn catch_all_leaves_expressions_to_rustc() {
    const BASE: i16 = -4;

    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(i16)]
    enum Code {
        First = BASE * 2,
        #[enumstr(catch_all)]
        Other {
            raw: i16,
        },
        Third,
    }
    assert_eq!(
        [-8, -7, -6].map(Code::from),
        [Code::First, Code::Other { raw: -7 }, Code::Third]
    );
    assert_eq!(Code::Third.to_repr(), -6);
}

#[test]
fn a_macro_in_a_catch_all_enums_discriminant_may_name_self() {
    macro_rules! first {
        () => {
            Self::FIRST
        };
    }
    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(u8)]
    enum Code {
        First = first!(),
        Second,
        #[enumstr(catch_all)]
        Other(u8),
    }
    impl Code {
        const FIRST: u8 = 7;
    }
    assert_eq!(
        [7, 8, 9].map(Code::from),
        [Code::First, Code::Second, Code::Other(9)]
    );
}

/// What the error in `tests/compile_errors/cases/value_advice.rs` says to write.
#[test]
fn a_catch_all_after_the_last_u32_builds_as_advised() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(u64)]
    enum Last {
        Max = 0xffff_ffff,
        #[enumstr(catch_all)]
        Other(u64),
    }
    assert_eq!(Last::from(0xffff_ffff), Last::Max);
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(any))]
#[repr(u8)]
enum Codec {
    Opus = 1,
    #[enumstr(other, alias = "?")]
    Unnamed = 2,
    #[enumstr(catch_all)]
    Unnumbered = 3,
}

#[test]
fn a_fallback_without_fields_is_listed_and_takes_the_rest() {
    assert_eq!(Codec::NAMES, ["Opus", "Unnamed", "Unnumbered"]);
    assert_eq!((const { Codec::from_str("1") }), Ok(Codec::Unnamed));
    assert_eq!(
        [1, 2, 9].map(Codec::from),
        [Codec::Opus, Codec::Unnamed, Codec::Unnumbered]
    );
    let read: [Codec; 3] = serde_json::from_str(r#"["Flac", 9, "Opus"]"#).unwrap();
    assert_eq!(read, [Codec::Unnamed, Codec::Unnumbered, Codec::Opus]);
    assert_eq!(postcard::from_bytes(&[9]), Ok(Codec::Unnumbered));
}

#[test]
fn the_exact_conversions_ignore_a_fallback_without_fields() {
    assert_eq!(
        [
            Codec::from_bytes(b"Flac"),
            Codec::from_repr(9),
            Codec::from_u32(9),
            Codec::open(9).known()
        ],
        [const { None }; 4]
    );
    assert!(Codec::TABLE.parse("Flac").is_err());
    assert!(serde_json::from_str::<enumstr::Open<Codec>>(r#""Flac""#).is_err());
    assert_eq!(serde_json::from_str("9").ok(), Some(Codec::open(9)));
}

#[test]
fn other_without_fields_goes_with_variants_that_have_some() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Port {
        #[enumstr(other)]
        Invalid,
        #[enumstr(catch_all)]
        Number(u32),
    }
    assert_eq!(
        ["80", "web"].map(Port::from_str),
        [Ok(Port::Number(80)), Ok(Port::Invalid)]
    );
}

#[test]
fn other_borrows_a_str() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact))]
    enum Token<'a> {
        If,
        #[enumstr(other)]
        Word(&'a str),
    }
    let text = String::from("then");
    assert!(matches!(Token::from_str(&text), Ok(Token::Word(word)) if std::ptr::eq(word, &*text)));
    assert_eq!(Token::try_from("If"), Ok(Token::If));
    assert_eq!(
        serde_json::from_str(r#"["x", "I\u0066"]"#).ok(),
        Some([Token::Word("x"), Token::If])
    );
    let escaped = serde_json::from_str::<Token<'_>>(r#""a\nb""#).unwrap_err();
    assert!(
        escaped
            .to_string()
            .contains("a string that the input can lend")
    );
}

#[test]
fn a_cow_borrows_where_it_can() {
    use std::borrow::Cow;

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any))]
    enum Token<'a, T> {
        #[enumstr(skip)]
        _Value(T),
        #[enumstr(other)]
        Word(Cow<'a, str>),
    }
    #[derive(Debug, PartialEq, EnumStr)]
    enum Kept {
        #[enumstr(other)]
        Word(std::borrow::Cow<'static, str>),
    }
    assert!(matches!(
        Token::<u8>::from_str("x"),
        Ok(Token::Word(Cow::Borrowed("x")))
    ));
    let read: [Token<'_, u8>; 2] = serde_json::from_str(r#"["x", "a\nb"]"#).unwrap();
    assert!(
        matches!(&read, [Token::Word(Cow::Borrowed("x")), Token::Word(Cow::Owned(copy))] if copy == "a\nb")
    );
    assert_eq!(String::from("x").parse(), Ok(Kept::Word("x".into())));
}

#[test]
fn only_str_is_borrowed_text() {
    struct Symbol(String);
    impl From<&str> for &'static Symbol {
        fn from(text: &str) -> Self {
            Box::leak(Box::new(Symbol(text.into())))
        }
    }
    impl AsRef<str> for Symbol {
        fn as_ref(&self) -> &str {
            &self.0
        }
    }
    struct Cow<'a>(&'a Symbol);
    impl From<&str> for Cow<'static> {
        fn from(text: &str) -> Self {
            Self(text.into())
        }
    }
    impl AsRef<str> for Cow<'_> {
        fn as_ref(&self) -> &str {
            self.0.as_ref()
        }
    }

    #[derive(EnumStr)]
    enum Interned {
        #[enumstr(other)]
        Other(&'static Symbol),
    }
    #[derive(EnumStr)]
    enum OwnCow {
        #[enumstr(other)]
        Other(Cow<'static>),
    }
    let text = String::from("moo");
    assert_eq!(text.parse::<Interned>().unwrap().to_str(), "moo");
    assert_eq!(text.parse::<OwnCow>().unwrap().to_str(), "moo");
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(dialect(short), c_str)]
#[repr(u8)]
enum Transport {
    #[enumstr(rename(short = "t"), alias = "stream", alias = 60)]
    Tcp = 6,
    /// The variant that stores numbers has no name, so this one is free.
    #[enumstr(rename = "Other")]
    Udp = 17,
    #[enumstr(skip)]
    Reserved = 255,
    #[enumstr(catch_all)]
    Other(u8) = 0,
}

#[test]
fn a_number_without_a_name_has_none_in_any_method() {
    let names = |value: Transport| (value.name(), value.to_short_str(), value.to_c_str());
    let of_tcp = (Some("Tcp"), Some("t"), Some(c"Tcp"));
    assert_eq!(names(Transport::Tcp), of_tcp);
    assert_eq!(names(Transport::Other(6)), of_tcp);
    for number in [0, 60, 132, 255] {
        assert_eq!(names(Transport::Other(number)), (None, None, None));
    }
    const SKIPPED: Option<&str> = Transport::Reserved.name();
    assert_eq!(SKIPPED, Some("Reserved"));
}

#[test]
fn from_name_parses_no_number() {
    for text in ["Tcp", "t", "stream"] {
        assert_eq!(Transport::from_name(text), Some(Transport::Tcp));
    }
    const NAMED_OTHER: Option<Transport> = Transport::from_name("Other");
    assert_eq!(NAMED_OTHER, Some(Transport::Udp));
    for text in ["6", "132", "Reserved", ""] {
        assert_eq!(Transport::from_name(text), None);
    }
}

#[test]
fn a_catch_all_enum_and_an_open_are_values() {
    fn stored<T: enumstr::Value>(text: &str) -> serde_json::Value {
        let value = T::from_bytes(text.as_bytes()).unwrap();
        enumstr::serde::text::serialize(&value, serde_json::value::Serializer).unwrap()
    }

    for (text, written) in [("stream", "Tcp"), ("0x11", "Other"), ("132", "132")] {
        assert_eq!(stored::<Transport>(text), written);
        assert_eq!(stored::<enumstr::Open<Transport>>(text), written);
    }
    let table = <Transport as enumstr::Value>::TABLE;
    assert_eq!(table.display_in("short", 6).unwrap().to_string(), "t");
    assert_eq!(table.display(132).to_string(), "132");
}

#[test]
fn a_number_without_a_name_is_padded_and_cut_as_a_string_is() {
    macro_rules! check {
        ($($integer:ident)*) => {$({
            #[derive(EnumStr)]
            #[enumstr(repr = $integer)]
            enum Code {
                #[enumstr(value = 5)]
                Five,
                #[enumstr(catch_all)]
                Other($integer),
            }
            let powers = (0..20).map(|exponent| 10_i128.pow(exponent));
            let numbers = powers.flat_map(|power| [power - 1, power, -power]);
            let numbers = numbers.flat_map($integer::try_from).chain([$integer::MIN, $integer::MAX]);
            for number in numbers {
                let shown = |value: &dyn std::fmt::Display| {
                    format!("{value}|{value:4}|{value:é^8}|{value:>6.2}|{value:*<3.0}|{value:+07}")
                };
                assert_eq!(shown(&Code::from(number)), shown(&number.to_string()));
            }
        })*};
    }
    check!(u8 i8 u32 i32 i64);
}
