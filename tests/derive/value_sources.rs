//! `value` and `values_from`, where the number comes from an enum.

use enumstr::EnumStr;

mod c {
    pub const A: u8 = 7;
    pub const B: u8 = 9;
}

#[test]
fn values_from_a_derived_enum_gives_its_numbers() {
    #[derive(EnumStr)]
    #[enumstr(values_from = c, repr = i64)]
    enum Errno {
        #[enumstr(skip, value = -3)]
        Hidden,
        A,
        #[enumstr(alias = Old)]
        B,
    }
    #[derive(EnumStr)]
    #[enumstr(values_from = Errno, repr = i8)]
    enum Sub {
        B,
        Hidden,
        #[enumstr(rename = "Old")]
        ByAlias,
    }
    assert_eq!(Vec::from_iter(Sub::iter().map(i8::from)), [9, -3, 9]);
}

#[test]
fn a_value_may_use_the_number_of_another_variant() {
    const fn after(variant: Step) -> u32 {
        variant.to_u32() + 10
    }
    #[derive(Debug, PartialEq, EnumStr)]
    enum Step {
        #[enumstr(value = after(Self::B))]
        C,
        #[enumstr(value = 4)]
        A,
        #[enumstr(value = Self::A.to_repr() + 1)]
        B,
    }
    assert_eq!(Vec::from_iter(Step::iter().map(u32::from)), [15, 4, 5]);
    assert_eq!(Step::from_u32(5), Some(Step::B));
}

#[test]
fn values_from_may_name_the_enum_itself() {
    #[derive(EnumStr)]
    #[enumstr(values_from = Self, rename_all = "UPPERCASE", kind = PortKind)]
    enum Port {
        Ssh,
    }
    impl Port {
        const SSH: u16 = 22;
    }
    assert_eq!([Port::Ssh.to_u32(), PortKind::Ssh.to_u32()], [22; 2]);
}

#[test]
fn a_blanket_trait_does_not_disturb_values_from() {
    #[expect(dead_code)]
    trait Classify: Sized {
        fn kind(self) {}
    }
    impl<T> Classify for T {}

    enum Plain {
        A = 3,
    }
    #[derive(EnumStr)]
    #[enumstr(values_from = Plain)]
    enum Copied {
        A,
    }
    assert_eq!(Copied::A.to_u32(), 3);
}

#[test]
fn auto_bits_fills_a_signed_integer_and_reaches_the_kind() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(flags = Byte, auto_bits, repr = core::ffi::c_schar, kind = Kind)]
    enum Bit {
        A,
        B,
        C,
        D,
        #[enumstr(skip)]
        Gone,
        E,
        F,
        G,
        H,
    }

    assert!(Bit::iter().map(i8::from).eq([1, 2, 4, 8, 16, 32, 64, -128]));
    assert_eq!((Bit::Gone.to_repr(), Bit::H.kind().to_repr()), (0, -128));
    assert_eq!((Byte::all().bits(), Bit::from_repr(0)), (-1, None));
    assert_eq!(Byte::from_str("H|A"), Ok(Bit::A | Bit::H));
}
