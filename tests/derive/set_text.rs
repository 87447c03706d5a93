//! How a set prints and parses.

use enumstr::EnumStr;

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(flags = Access)]
enum AccessBit {
    None = 0,
    Volatile = 1,
    #[enumstr(alias = "align", alias = Lined)]
    Aligned = 2,
    Nontemporal = 4,
}

#[derive(EnumStr)]
#[enumstr(flags, open, separator = " || ", unknown = hex, dialect(loud, rename_all = "UPPERCASE"))]
#[repr(u16)]
enum Group {
    High = 0x100,
    Low = 1,
    Pair = 0x3,
    Overlap = 0x6,
    Wide = 0x70,
    Wider = 0xf0,
}

#[test]
fn prints_names_joined_by_the_separator() {
    let access = Access::Aligned | Access::Volatile;
    assert_eq!(access.to_str(), "Volatile|Aligned");
    assert_eq!(
        format!("{access:>18}|{access:.3}"),
        "  Volatile|Aligned|Vol"
    );
    assert_eq!(format!("{access:?}"), "Access(Volatile|Aligned)");
    assert_eq!(format!("{:x} {0:#X} {0:04b}", Access::all()), "7 0x7 0111");
}

#[test]
fn the_empty_set_prints_the_zero_name_or_nothing() {
    assert_eq!(Access::empty().to_str(), "None");
    assert_eq!(GroupSet::empty().to_str(), "");
}

#[test]
fn prints_widest_groups_then_single_bits_then_a_number() {
    let text = |bits| GroupSet::from_repr(bits).unwrap().to_string();
    assert_eq!(text(0x101), "High || Low");
    assert_eq!(text(0x007), "Pair || 0x4");
    assert_eq!(text(0x006), "Overlap");
    assert_eq!(text(0x173), "Wide || Pair || High");
    assert_eq!(text(0x1f5), "Wider || High || Low || 0x4");
    assert_eq!(
        GroupSet::all().to_loud_str(),
        "WIDER || PAIR || HIGH || 0x4"
    );
}

#[derive(EnumStr)]
#[enumstr(flags = Heat)]
enum HeatBit {
    None = 0,
    Hot = 1,
    Cold = 2,
    Both = 3,
    #[enumstr(alias = "Blower")]
    Fan = 4,
}

#[test]
fn a_group_stands_in_for_its_bits() {
    let texts = [0, 1, 3, 2].map(|bits| Heat::from_u32(bits).unwrap().to_string());
    assert_eq!(texts, ["None", "Hot", "Both", "Cold"]);
}

#[test]
fn parsing_is_free_in_order_repeats_and_white_space() {
    let both = Ok(Access::Volatile | Access::Aligned);
    for text in [
        "Aligned | Volatile",
        "Volatile|align|Lined",
        "\t\n\x0b\x0c\r Volatile|Aligned \x0b",
    ] {
        assert_eq!(Access::from_str(text), both, "{text:?}");
        assert_eq!(text.parse(), both);
        assert_eq!(Access::try_from(text), both);
        assert_eq!(Access::from_bytes(text.as_bytes()), both.ok());
    }
    assert_eq!(
        GroupSet::from_str("Low||HIGH"),
        Ok(GroupSet::Low | GroupSet::High)
    );
    assert!(GroupSet::from_str("Low|High").is_err());
    assert!(GroupSet::from_str("Low|||High").is_err());
    assert!(Access::from_str("Volatile\u{a0}").is_err());
}

#[test]
fn the_empty_set_parses_only_alone() {
    assert_eq!(Access::from_str(" None "), Ok(Access::empty()));
    assert_eq!(GroupSet::from_str(" \t"), Ok(GroupSet::empty()));
    for text in [
        "",
        " ",
        "None|None",
        "None|Volatile",
        "Volatile|None",
        "Volatile|",
        "|Volatile",
        "|",
    ] {
        assert!(Access::from_str(text).is_err(), "{text:?}");
    }
    assert!(GroupSet::from_str("||").is_err());
}

#[test]
fn a_closed_set_parses_a_number_only_within_groups() {
    assert_eq!(Heat::from_str("Fan | 0x2 | 1"), Ok(Heat::all()));
    for text in ["0", "0x4", "8", "-1", "+2", "0x", "0_2", "4294967298"] {
        assert!(Heat::from_str(text).is_err(), "{text}");
    }
    assert!(Access::from_str("1").is_err());
}

#[test]
fn a_flag_may_be_named_as_its_own_value() {
    #[derive(EnumStr)]
    #[enumstr(flags = Sizes)]
    enum Size {
        #[enumstr(rename = "4")]
        Four = 4,
        #[enumstr(rename = "8")]
        Eight = 1 << 3,
    }
    assert_eq!(Sizes::all().to_str(), "4|8");
    assert_eq!(Sizes::from_str("8|4"), Ok(Sizes::all()));
}

#[test]
fn a_signed_set_is_its_bit_pattern() {
    #[derive(EnumStr)]
    #[enumstr(flags = Signs, open)]
    #[repr(i8)]
    enum Sign {
        Low = 1,
        Top = -64,
    }
    let top_bit = Signs::from_repr(i8::MIN).unwrap();
    assert_eq!(top_bit.to_str(), "128");
    assert_eq!(Signs::from_str("128"), Ok(top_bit));
    assert!(Signs::from_str("-128").is_err());
    assert_eq!(Signs::from_u32(0xc1), Some(Signs::all()));
    assert_eq!(Signs::from_u32(0x101), None);
    assert_eq!(Signs::open(-1).to_string(), "Top|Low|62");
}

#[test]
fn the_text_behaves_as_a_string() {
    let text = Access::Lined.to_str();
    assert_eq!(
        [
            text == "Aligned",
            text == *"Aligned",
            "Aligned" == text,
            *"Aligned" == text
        ],
        [true; 4]
    );
    assert!(text != "Volatile" && text != Access::Volatile.to_str());
    assert_eq!(
        (text.len(), text.as_str(), text.as_ref()),
        (7, "Aligned", "Aligned")
    );
    assert_eq!(format!("{text:?} {text:>8}"), "\"Aligned\"  Aligned");
}

#[rustversion::since(1.89)]
#[test]
fn more_than_64_flags_print_as_declared() {
    macro_rules! descending {
        ($($flag:ident)*) => {
            enum Place { $($flag),* }

            #[derive(EnumStr)]
            #[enumstr(flags = Many)]
            #[repr(u128)]
            enum Flag { $($flag = 1 << (127 - Place::$flag as u32)),* }
        };
    }
    descending! {
        A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B0 B1 B2 B3 B4 B5 B6 B7 B8 B9 C0 C1 C2 C3 C4 C5 C6 C7 C8 C9
        D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 E0 E1 E2 E3 E4 E5 E6 E7 E8 E9 F0 F1 F2 F3 F4 F5 F6 F7 F8 F9
        G0 G1 G2 G3 G4 G5 G6 G7 G8 G9
    }
    assert_eq!(Many::all().to_str(), *Flag::NAMES.join("|"));
    assert_eq!(Many::from_str("G9|A0").unwrap().to_str(), "A0|G9");
}

#[test]
fn no_byte_of_a_name_passes_for_the_separator() {
    #[derive(EnumStr)]
    #[enumstr(flags = Letters)]
    enum Letter {
        // Its last byte is the complement of `|`.
        #[enumstr(rename = "a long name with Ã")]
        Tilde = 1,
        B = 2,
    }
    assert_eq!(
        Letters::from_str("a long name with Ã|B"),
        Ok(Letters::all())
    );
}

#[test]
fn the_pieces_are_those_that_print() {
    use enumstr::FlagSet;

    let mut heat = Heat::all();
    assert_eq!(
        Vec::from_iter(heat.pieces().map(|piece| piece.bits())),
        [3, 4]
    );
    assert_eq!(
        Vec::from_iter(heat.iter_names()),
        [("Both", Heat::Both), ("Fan", Heat::Fan)]
    );
    assert_eq!(
        ["Blower", "None", " Fan", "Hot|Fan", "2"].map(Heat::from_name),
        [Some(Heat::Fan), Some(Heat::None), None, None, None]
    );
    heat.clear();
    assert_eq!((heat, heat.pieces().count()), (Heat::None, 0));
}
