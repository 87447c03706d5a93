//! A set that holds any bits.

use enumstr::{EnumStr, Open, Value};

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(flags = Mode, open, unnamed_bits = Self::RESERVED, serde(compact))]
#[repr(i8)]
enum ModeBit {
    None = 0,
    Read = 1,
    Write = 2,
    Both = 3,
    Sync = 4,
}

impl ModeBit {
    const RESERVED: i8 = i8::MIN;
}

#[test]
fn every_number_is_a_set() {
    const ALL: Mode = Mode::from_bits_retain(-1);
    assert_eq!(
        (Mode::from(-1), Mode::from_repr(-1), Mode::from_u32(255)),
        (ALL, Some(ALL), Some(ALL))
    );
    assert_eq!((Mode::from_bits(-1), Mode::from_u32(256)), (None, None));
    assert_eq!(
        format!("{ALL} {ALL:o} {ALL:?}"),
        "Both|Sync|248 377 Mode(Both|Sync|248)"
    );
    assert!(
        ALL.variants()
            .eq([ModeBit::Read, ModeBit::Write, ModeBit::Sync])
    );
    assert!(ALL.into_iter().map(i8::from).eq([1, 2, 4, -8]));
    assert!(ALL.iter().rev().map(i8::from).eq([-8, 4, 2, 1]));
    assert_eq!(
        [
            ALL.iter().len(),
            Mode::Both.iter().len(),
            Mode::None.iter().len()
        ],
        [4, 2, 0]
    );
    assert_eq!(Vec::from_iter(ALL.pieces().map(i8::from)), [3, 4, -8]);
    assert_eq!(
        Vec::from_iter(ALL.iter_names()),
        [("Both", Mode::Both), ("Sync", Mode::Sync)]
    );
}

#[test]
fn only_truncation_and_the_complement_drop_unknown_bits() {
    let set = Mode::from(0x11);
    assert_eq!(
        [Mode::from_bits_truncate(0x11), !set].map(i8::from),
        [1, i8::MIN | 6]
    );
    let kept = [
        set | Mode::Write,
        set & Mode::from(0x10),
        set - Mode::Read,
        set ^ Mode::Both,
    ];
    assert_eq!(kept.map(i8::from), [0x13, 0x10, 0x10, 0x12]);

    let mut names = set.iter_names();
    assert_eq!(names.by_ref().count(), 1);
    assert_eq!(names.remaining().bits(), 0x10);
}

#[test]
fn unnamed_bits_are_known_and_print_as_a_number() {
    assert_eq!(Mode::all().to_str(), "Both|Sync|128");
    assert_eq!(Mode::from_bits_retain(-1).unknown_bits(), 0x78);
    assert_eq!(Mode::open(-1).unknown_bits(), 0x78);
    assert_eq!(Mode::from_bits(i8::MIN), Some(!(Mode::Both | Mode::Sync)));
}

#[test]
fn any_number_the_zero_name_and_blank_text_parse() {
    for (text, bits) in [
        ("", 0),
        (" ", 0),
        ("0x0", 0),
        ("None | Read", 1),
        ("Read|0x4|None", 5),
        ("255", -1),
    ] {
        assert_eq!(Mode::from_str(text).map(i8::from), Ok(bits), "{text:?}");
        assert_eq!(text.parse().map(Open::<Mode>::raw), Ok(bits), "{text:?}");
        assert_eq!(Mode::TABLE.parse(text), Ok(bits.into()), "{text:?}");
    }
    for text in ["256", "Read|", "|", "read"] {
        assert!(Mode::from_str(text).is_err(), "{text:?}");
    }
}

#[test]
fn serde_keeps_unknown_bits() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Stored(Mode, #[serde(with = "enumstr::serde::list")] Mode);

    let stored = Stored(Mode::from(9), Mode::from(9));
    let json = serde_json::to_string(&stored).unwrap();
    assert_eq!(json, r#"["Read|8",["Read","8"]]"#);
    assert_eq!(serde_json::from_str::<Stored>(&json).unwrap(), stored);
    assert_eq!(postcard::from_bytes::<Mode>(&[9]), Ok(stored.0));
}
