//! `kind` and `kind_attr`.

use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(kind = MessageKind, kind_attr(derive(Default), enumstr(serde(repr), docs)))]
#[enumstr(rename_all = "snake_case", dialect(short), docs, property(cost: u8 = 1), without(Display))]
#[repr(u8)]
enum Message<'a, T> {
    /// Says hello.
    #[enumstr(alias = "hi", alias = Greet, alias = 9, rename(short = "h"), with(cost = 2))]
    SayHello(&'a T) = 4,
    #[enumstr(kind_attr(default))]
    Quit {},
}

#[test]
fn the_kind_has_the_names_numbers_properties_and_docs() {
    let quit: Message<'_, u8> = Message::Quit {};
    const HELLO: MessageKind = Message::SayHello(&1).kind();
    assert_eq!(
        (HELLO, MessageKind::from(&quit)),
        (MessageKind::Greet, MessageKind::default())
    );
    assert_eq!(MessageKind::NAMES, Message::<u8>::NAMES);
    assert_eq!(
        (MessageKind::from_str("hi"), MessageKind::from_repr(9)),
        (Ok(HELLO), Some(HELLO))
    );
    assert_eq!(
        (HELLO.to_short_str(), HELLO.cost(), HELLO.doc()),
        ("h", 2, "Says hello.")
    );
    assert_eq!(HELLO.to_string(), "say_hello");
    assert_eq!(
        serde_json::to_string(MessageKind::VARIANTS).unwrap(),
        "[4,5]"
    );
    assert!(matches!(Message::SayHello(&1), Message::SayHello(1)));
}

#[test]
fn the_kind_has_no_fallback_and_skips_nothing() {
    #[derive(EnumStr)]
    #[enumstr(kind = Kind, repr = i8, property(cost: i8 = Self::BASE))]
    enum Method {
        #[enumstr(skip, value = Self::BASE)]
        Hidden,
        #[enumstr(other, rename = "ext", value = 7)]
        Extension(String),
    }
    impl Method {
        const BASE: i8 = -3;
    }
    assert_eq!(Kind::NAMES, ["Hidden", "ext"]);
    assert!(Kind::from_str("PURGE").is_err());
    assert_eq!(Method::from_str("PURGE").unwrap().kind().to_repr(), 7);
    assert_eq!(
        (Method::Hidden.kind().to_repr(), Kind::Hidden.cost()),
        (-3, -3)
    );
}

#[test]
fn the_kind_of_flags_takes_the_same_bits() {
    mod c {
        pub const TOP: i32 = i32::MIN;
    }
    #[derive(EnumStr)]
    #[enumstr(kind = Kind, flags, values_from = c, rename_all = "UPPERCASE")]
    enum Flag {
        Top,
    }
    assert_eq!(Flag::Top.kind().to_repr(), 0x8000_0000);
}

#[test]
fn kind_attr_makes_room_for_a_property() {
    #[derive(EnumStr)]
    #[enumstr(kind = Kind, property(open: bool = false), kind_attr(enumstr(without(open))))]
    enum Door {
        #[enumstr(with(open = true))]
        Ajar(()),
    }
    assert!(Door::Ajar(()).open() && Kind::Ajar.open());
}
