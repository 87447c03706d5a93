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
