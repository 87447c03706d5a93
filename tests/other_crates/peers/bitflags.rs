//! The derive's sets beside bitflags. `tests/generated_programs/bitflags.rs` does the same for `flags!`.

use bitflags::parser::from_str;
use enumstr::EnumStr;
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(transparent)]
    struct Theirs: u8 { const NONE = 0; const READ = 1; const WRITE = 2; const BOTH = 3; }

    #[derive(Debug, Serialize)]
    struct Wrapped: u8 { const READ = 1; }
}

#[derive(EnumStr)]
#[enumstr(flags = Ours, open, serde(compact), separator = " | ", unknown = hex, rename_all = "UPPERCASE")]
#[repr(u8)]
enum Bit {
    None = 0,
    Read = 1,
    Write = 2,
    Both = 3,
}

#[derive(EnumStr)]
#[enumstr(flags = Closed, rename_all = "UPPERCASE")]
enum ClosedBit {
    Read = 1,
    Write = 2,
}

#[test]
fn only_an_open_set_reads_all_that_bitflags_does() {
    for text in ["0x0", "READ | 0x2", "NONE | READ", "0x10"] {
        assert_eq!(
            from_str::<Theirs>(text).unwrap().bits(),
            Ours::from_str(text).unwrap().bits()
        );
        assert!(Closed::from_str(text).is_err());
    }
}

#[test]
fn the_text_may_differ() {
    assert_eq!(
        format!("{:?} {:?}", Theirs::BOTH, Ours::Both),
        "Theirs(READ | WRITE) Ours(BOTH)"
    );
    assert_eq!(
        format!(
            "{:?} {:?} {:?}",
            Wrapped::empty(),
            Closed::empty(),
            Ours::empty()
        ),
        "Wrapped(0x0) Closed() Ours(NONE)"
    );
}

#[test]
fn their_iter_is_our_pieces() {
    let (theirs, ours) = (Theirs::from_bits_retain(0x11), Ours::from(0x11));
    assert!(
        theirs
            .iter()
            .map(|piece| piece.bits())
            .eq(ours.pieces().map(|piece| piece.bits()))
    );
}

#[test]
fn serde_agrees_under_transparent() {
    let (theirs, ours) = (Theirs::from_bits_retain(0x11), Ours::from(0x11));
    assert_eq!(ron::to_string(&theirs), ron::to_string(&ours));
    assert_eq!(postcard::to_stdvec(&theirs), postcard::to_stdvec(&ours));
    let wrapped = ron::to_string(&Wrapped::READ).unwrap();
    assert_eq!(wrapped, r#"("READ")"#);
    assert!(ron::from_str::<Ours>(&wrapped).is_err());
}

#[test]
fn the_traits_from_name_takes_what_the_inherent_one_does() {
    enumstr::flags! {
        #[derive(Debug, PartialEq)]
        #[enumstr(bitflags, ignore_case, without(from_name))]
        struct Loose: u8 {
            #[enumstr(alias = "r")]
            const READ = 1;
            const _ = 2;
        }
    }

    let found = ["READ", "read", "R", "", "x"].map(<Loose as bitflags::Flags>::from_name);
    assert_eq!(
        found.map(|flag| flag.map_or(0, |flag| flag.bits())),
        [1, 1, 1, 0, 0]
    );
}
