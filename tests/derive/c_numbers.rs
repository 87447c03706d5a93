//! Numbers as C has them: of an alias's type, from constants, and sometimes equal.

use core::ffi::{c_int, c_uchar};

use enumstr::{EnumStr, Value};

#[test]
fn repr_sets_the_type_of_the_numbers_and_leaves_the_layout() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = c_int)]
    #[repr(i16)]
    enum Status {
        Failed = -300,
        Done = 0,
        Large = 1 << 14,
    }

    let number: <Status as Value>::Repr = -300 as c_int;
    assert_eq!(Status::try_from(number), Ok(Status::Failed));
    assert_eq!(Status::Large.to_repr(), 16384);
    assert_eq!(Status::from_repr(0x1_0000), None);
    assert_eq!(Status::from_u32(-300_i32 as u32), None);
    assert_eq!(size_of::<Status>(), 2);
}

#[test]
fn repr_serves_a_catch_all_enum_and_a_set() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = c_uchar)]
    #[repr(u8)]
    enum Protocol {
        Raw = 200,
        #[enumstr(catch_all)]
        Other(c_uchar),
    }

    #[derive(EnumStr)]
    #[enumstr(repr = c_int, flags = Bits)]
    #[repr(u32)]
    enum Bit {
        Low = 1,
        Top = 0x8000_0000,
    }

    assert_eq!(
        [200, 7].map(Protocol::from),
        [Protocol::Raw, Protocol::Other(7)]
    );
    assert!(Protocol::from_str("256").is_err());
    assert_eq!(Bits::all().bits(), c_int::MIN + 1);
    assert_eq!(Bits::all().to_str(), "Low|Top");
}

#[test]
fn to_u32_comes_with_a_spelled_type_even_through_a_macro() {
    macro_rules! declare {
        ($integer:ty) => {
            #[derive(EnumStr)]
            #[enumstr(repr = $integer)]
            #[repr(i64)]
            enum Narrow {
                Top = 255,
            }
        };
    }
    declare!(u8);

    assert_eq!((Narrow::Top.to_repr(), Narrow::Top.to_u32()), (255_u8, 255));
}

#[allow(non_upper_case_globals)]
mod sys {
    pub const AGAIN: i32 = 11;
    pub const WOULDBLOCK: u8 = 11;
    pub const NEGATIVE: i128 = -4;
    pub const LARGE: usize = 70_000;
    pub const TOP: u32 = 0x8000_0000;
    pub const r#type: u128 = u128::MAX;

    #[repr(u32)]
    pub enum Bound {
        Low = 2,
        High = 0x8000_0000,
    }

    pub struct Limits<T>(T);

    impl Limits<u8> {
        pub const MOST: u8 = 255;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(repr = c_int, values_from = sys, rename_all = "UPPERCASE")]
enum Errno {
    #[enumstr(skip, value = 11)]
    Hidden,
    Again,
    WouldBlock,
    Negative,
    Large,
    #[enumstr(value = Self::BASE + 1)]
    Own,
    #[cfg(any())]
    Absent,
}

impl Errno {
    const BASE: c_int = 500;
}

#[test]
fn each_variant_takes_the_constant_of_its_name_whatever_its_type() {
    assert_eq!(
        Vec::from_iter(Errno::iter().map(c_int::from)),
        [11, 11, -4, 70_000, 501]
    );
    assert_eq!(Errno::Hidden.to_repr(), 11);
    assert_eq!(Errno::Large as u8, 4, "a cast sees the position");
}

#[test]
fn equal_numbers_keep_their_names_and_the_first_listed_stands_for_them() {
    assert_eq!(Errno::WouldBlock.to_str(), "WOULDBLOCK");
    assert_eq!(Errno::from_str("WOULDBLOCK"), Ok(Errno::WouldBlock));
    assert_eq!(Errno::from_repr(11), Some(Errno::Again));
    assert_eq!(Errno::open(11).to_string(), "AGAIN");

    #[derive(Debug, PartialEq, EnumStr)]
    enum Literal {
        #[enumstr(value = 7)]
        First,
        #[enumstr(value = 7, synonym)]
        Second,
        #[enumstr(value = 2)]
        Third,
    }
    assert_eq!(
        Vec::from_iter(Literal::iter().map(|variant| variant.to_str())),
        Literal::NAMES
    );
    assert_eq!(
        [7, 2, 1].map(Literal::from_repr),
        [Some(Literal::First), Some(Literal::Third), None]
    );
}

#[test]
fn constants_come_from_enums_generic_types_and_keywords() {
    #[derive(EnumStr)]
    #[enumstr(repr = i32, values_from = sys::Bound, flags)]
    enum Bound {
        Low,
        High,
    }

    #[derive(EnumStr)]
    #[enumstr(values_from = sys::Limits<u8>, rename_all = "UPPERCASE")]
    enum Limit {
        Most,
    }

    #[derive(EnumStr)]
    #[enumstr(repr = u128, values_from = sys, rename_all = "lowercase")]
    enum Keyword {
        Type,
    }

    assert_eq!(BoundSet::all().bits(), i32::MIN + 2);
    assert_eq!(
        (Limit::Most.to_u32(), Keyword::Type.to_repr()),
        (255, u128::MAX)
    );
}

#[test]
fn a_catch_all_enum_needs_no_layout() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = c_int, values_from = sys, rename_all = "UPPERCASE")]
    enum Status {
        #[enumstr(catch_all)]
        Other(c_int),
        Negative,
        Again,
    }

    assert_eq!(
        [-4, 11, 0].map(Status::from),
        [Status::Negative, Status::Again, Status::Other(0)]
    );
    assert_eq!(Status::Other(-4).to_string(), "NEGATIVE");
}

#[test]
fn flags_may_be_equal_and_may_build_on_each_other() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = c_int, values_from = sys, rename_all = "UPPERCASE", flags = Mode)]
    enum ModeBit {
        #[enumstr(value = 0)]
        Nothing,
        #[enumstr(value = 0, synonym)]
        Zero,
        Top,
        #[enumstr(value = 1)]
        Read,
        #[enumstr(value = Mode::Read.bits())]
        Load,
        #[enumstr(value = 1 << 1)]
        Write,
        #[enumstr(value = Mode::Read.union(Mode::Write).bits())]
        Both,
        #[enumstr(value = 3)]
        Either,
    }

    let printed = [
        Mode::Zero,
        Mode::Load,
        Mode::Write,
        Mode::all(),
        Mode::Top | Mode::Load,
    ];
    assert_eq!(
        printed.map(|set| set.to_string()),
        ["NOTHING", "READ", "WRITE", "BOTH|TOP", "TOP|READ"]
    );
    assert_eq!(
        Vec::from_iter(Mode::all()),
        [ModeBit::Read, ModeBit::Write, ModeBit::Top]
    );
    assert_eq!(Mode::from_str("LOAD|EITHER"), Ok(Mode::Both));
}

#[test]
fn an_enum_that_cfg_empties_still_builds() {
    #[derive(EnumStr)]
    #[enumstr(repr = c_int, values_from = sys, strip_prefix = "O_", flags)]
    enum Gone {
        #[cfg(any())]
        O_DIRECT,
    }

    assert_eq!((Gone::NAMES.len(), GoneSet::all().bits()), (0, 0));
}
