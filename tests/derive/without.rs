//! `without` and `set_without`. Each test would not compile if the item were still generated.

use std::fmt::{self, Debug, Display, Formatter};

use enumstr::{EnumStr, Value};

#[test]
fn the_rest_still_works_beside_the_users_own_items() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(
        without(FromStr, AsRef, From),
        without(to_str, to_repr, iter, NAMES, VARIANTS)
    )]
    enum Side {
        Left = 3,
    }
    impl Side {
        const NAMES: u8 = 1;
        const VARIANTS: u8 = 2;
        fn from_str() -> u8 {
            3
        }
        fn iter() -> u8 {
            4
        }
        fn to_str(&self) -> u8 {
            5
        }
        fn to_repr(&self) -> u8 {
            6
        }
    }
    impl AsRef<str> for Side {
        fn as_ref(&self) -> &str {
            "own"
        }
    }
    impl From<Side> for u32 {
        fn from(_: Side) -> Self {
            7
        }
    }
    let own = [
        Side::NAMES,
        Side::VARIANTS,
        Side::from_str(),
        Side::iter(),
        Side::Left.to_str(),
        Side::Left.to_repr(),
    ];
    assert_eq!(
        (own, Side::Left.as_ref(), u32::from(Side::Left)),
        ([1, 2, 3, 4, 5, 6], "own", 7)
    );
    assert_eq!(
        (Side::Left.to_string(), Side::Left.to_u32()),
        ("Left".into(), 3)
    );
    assert_eq!(Side::try_from("Left"), Ok(Side::Left));
    assert_eq!(
        (<Side as EnumStr>::NAMES, Value::to_repr(&Side::Left)),
        (&["Left"][..], 3)
    );
}

#[test]
fn try_from_makes_room_for_from() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(without(TryFrom))]
    enum Switch {
        Off,
        On,
    }
    impl From<u32> for Switch {
        fn from(number: u32) -> Self {
            Self::from_u32(number).unwrap_or(Self::On)
        }
    }
    assert_eq!(Switch::from(9), Switch::On);
}

#[test]
fn a_set_may_drop_its_own_items() {
    #[derive(EnumStr)]
    #[enumstr(flags = Caps, set_without(Default, Debug, Display, all))]
    enum Cap {
        Read = 1,
        Write = 2,
    }
    impl Caps {
        fn all() -> Self {
            Self::Write
        }
    }
    impl Default for Caps {
        fn default() -> Self {
            Self::Read
        }
    }
    impl Debug for Caps {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            write!(f, "<{}>", self.to_str())
        }
    }
    impl Display for Caps {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            write!(f, "{self:02b}")
        }
    }
    assert_eq!(
        format!("{:?} {} {}", Caps::default(), Caps::all(), !Caps::empty()),
        "<Read> 10 11"
    );
    assert_eq!(Cap::Read.to_string(), "Read");
}

#[test]
fn numbers_go_in_one_word() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(without(numbers))]
    enum Side {
        Left = 3,
    }
    impl From<Side> for u32 {
        fn from(_: Side) -> u32 {
            7
        }
    }
    impl From<u32> for Side {
        fn from(_: u32) -> Self {
            Self::Left
        }
    }
    #[allow(dead_code, non_upper_case_globals)]
    impl Side {
        const to_repr: () = ();
        const from_repr: () = ();
        const to_u32: () = ();
        const from_u32: () = ();
        const open: () = ();
    }
    assert_eq!((u32::from(Side::Left), Value::to_repr(&Side::Left)), (7, 3));
    assert_eq!("Left".parse().map(<&str as From<Side>>::from), Ok("Left"));
}

#[test]
fn a_set_may_have_a_for_loop_of_its_own() {
    #[derive(EnumStr)]
    #[enumstr(flags = Access, open, set_without(IntoIterator))]
    enum AccessBit {
        Read = 1,
        Write = 2,
    }

    impl IntoIterator for Access {
        type Item = Self;
        type IntoIter = enumstr::FlagsIter<Self>;

        fn into_iter(self) -> Self::IntoIter {
            self.pieces()
        }
    }

    let access = Access::from_bits_retain(0x12);
    assert_eq!(access.into_iter().collect::<Access>(), access);
    assert_eq!(access.variants().count(), 1);
}
