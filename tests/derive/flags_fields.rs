//! `mask` and `field`. `tests/generated_programs/bit_fields.rs` tries random layouts.

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[enumstr(serde(list))]
    pub struct OpenFlags: i32 {
        #[enumstr(mask)]
        const O_ACCMODE = 3;
        #[enumstr(field = O_ACCMODE)]
        const O_RDONLY = 0;
        const O_WRONLY = 1;
        const O_RDWR = 2;
        const O_CREAT = 0x40;
        #[enumstr(mask, alias = "HIGH")]
        const TOP = !0 << 20;
    }
}

#[test]
fn a_field_prints_once() {
    let text =
        [0, 0x40, 0x42, 0x143, i32::MIN].map(|bits| OpenFlags::from_bits_retain(bits).to_string());
    assert_eq!(
        text,
        [
            "O_RDONLY",
            "O_RDONLY | O_CREAT",
            "O_RDWR | O_CREAT",
            "O_ACCMODE=3 | O_CREAT | 0x100",
            "O_RDONLY | TOP=0x800"
        ]
    );
    assert_eq!(format!("{:?}", OpenFlags::empty()), "OpenFlags(O_RDONLY)");
}

#[test]
fn an_error_names_the_piece_and_the_field() {
    let error = |text| OpenFlags::from_str(text).unwrap_err().to_string();
    assert_eq!(
        error("O_RDONLY | O_WRONLY"),
        r#"OpenFlags "O_WRONLY" sets O_ACCMODE a second time; remove one"#
    );
    assert_eq!(
        error("O_ACCMODE = 4"),
        r#"OpenFlags "O_ACCMODE = 4" does not fit its field; write a number from 0 to 3"#
    );
    assert!(error("O_CREAT=1").starts_with(r#"unknown OpenFlags "O_CREAT=1""#));
    for text in [
        "O_ACCMODE=",
        "=1",
        "O_ACCMODE=-1",
        "O_ACCMODE=1=1",
        "O_ACCMODE=O_RDWR",
        "TOP=1 | HIGH=2",
    ] {
        assert!(OpenFlags::from_str(text).is_err(), "{text}");
    }
}

#[test]
fn a_list_holds_the_pieces_and_refuses_a_conflict() {
    let json = r#"["O_RDONLY","O_CREAT","TOP=0x1"]"#;
    let flags: OpenFlags = serde_json::from_str(json).unwrap();
    assert_eq!(
        (flags.bits(), &*serde_json::to_string(&flags).unwrap()),
        (0x10_0040, json)
    );
    let error =
        serde_json::from_str::<OpenFlags>(r#"["O_RDWR","O_CREAT","O_RDONLY"]"#).unwrap_err();
    assert!(error.to_string().contains("sets O_ACCMODE"));
}

#[test]
fn the_accessors_shift_without_a_sign() {
    const FULL: OpenFlags = OpenFlags::from_bits_retain(-1);
    assert_eq!((const { FULL.field(OpenFlags::TOP) }), 0xfff);
    assert_eq!(
        (const { FULL.with_field(OpenFlags::TOP, 1) })
            .unwrap()
            .bits(),
        0x1f_ffff
    );
    assert_eq!(
        [0x1000, -1].map(|number| FULL.with_field(OpenFlags::TOP, number)),
        [None; 2]
    );
    assert_eq!(OpenFlags::empty().with_field(FULL, -1), Some(FULL));

    let (empty, with_gap) = (OpenFlags::empty(), OpenFlags::from_bits_retain(0b1010));
    assert_eq!(
        (
            FULL.field(empty),
            FULL.with_field(empty, 0),
            FULL.with_field(empty, 1)
        ),
        (0, Some(FULL), None)
    );
    assert_eq!(
        (FULL.field(with_gap), empty.with_field(with_gap, 2)),
        (0b101, None)
    );
}

#[test]
fn a_space_separates_bit_fields_too() {
    enumstr::flags! {
        #[derive(Debug, PartialEq)]
        #[enumstr(separator = " ")]
        struct Word: u8 { const CARRY = 1; #[enumstr(mask)] const LEVEL = 0x30; }
    }

    let word = Word::from_bits_retain(0xa1);
    assert_eq!(word.to_str(), "CARRY LEVEL=2 0x80");
    assert_eq!(Word::from_str("\t0x80 \r\n LEVEL=2\x0bCARRY "), Ok(word));
    assert_eq!(Word::from_str(" \n"), Ok(Word::empty()));
    for text in ["LEVEL = 2", "LEVEL= 2", "LEVEL =2", "CARRY | LEVEL=2"] {
        assert!(Word::from_str(text).is_err(), "{text}");
    }
}

#[test]
fn a_mask_may_have_a_gap() {
    enumstr::flags! {
        #[derive(Clone, Copy, Debug, PartialEq)]
        struct Control: u32 {
            #[enumstr(mask)]
            const CBAUD = 0o10017;
            const B9600 = 0o15;
            const B115200 = 0o10002;
            #[enumstr(mask)]
            const SPLIT = 0xa0;
            const INSIDE_THE_GAP = 0x40;
        }
    }

    let control = Control::from_bits_retain(0o10001 | 0xc0);
    assert_eq!(control.to_str(), "CBAUD=0x1001 | SPLIT=4 | INSIDE_THE_GAP");
    assert_eq!(Control::from_str(&control.to_str()), Ok(control));
    assert_eq!(Control::B115200.to_str(), "B115200");
    assert_eq!(
        (
            control.field(Control::SPLIT),
            control.with_field(Control::SPLIT, 2)
        ),
        (4, None)
    );
    for text in ["SPLIT=2", "SPLIT=8", "CBAUD=0x10"] {
        let error = Control::from_str(text).unwrap_err().to_string();
        assert!(error.contains("only the bits of the mask"), "{error}");
    }
}

#[test]
fn replace_field_changes_only_the_bits_under_the_mask() {
    enumstr::flags! {
        #[derive(Debug, PartialEq)]
        struct Word: i8 { #[enumstr(mask)] const TOP = -64; const LOW = 1; }
    }

    const REPLACED: Word =
        Word::from_bits_retain(0x45).replace_field(Word::TOP, Word::from_bits_retain(-126));
    assert_eq!(REPLACED.bits() as u8, 0x85);
}
