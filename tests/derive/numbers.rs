//! The compiler owns the numbers.

use enumstr::EnumStr;

/// Declares an enum, and holds each of its numbers equal to an `as` cast.
macro_rules! agrees_with_casts {
    ($test:ident, $(#[$repr:meta])? $integer:ty { $($variant:ident $(= $value:expr)?),* }) => {
        #[test]
        fn $test() {
            #[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
            $(#[$repr])?
            enum Sample { $($variant $(= $value)?),* }

            let casts = [$(Sample::$variant as $integer),*];
            let names = [$(stringify!($variant)),*];
            for ((variant, cast), name) in Sample::iter().zip(casts).zip(names) {
                assert_eq!((variant.to_repr(), variant.to_str()), (cast, name));
                for near in [cast.wrapping_sub(1), cast, cast.wrapping_add(1), !cast] {
                    let expected = casts.iter().position(|&cast| cast == near);
                    assert_eq!(Sample::from_repr(near), expected.map(|at| Sample::VARIANTS[at]));
                }
                let as_u32 = Sample::from_u32(cast as u32).map(|found| found.to_repr().to_string());
                let is_listed = casts.iter().any(|other| other.to_string() == (cast as u32).to_string());
                assert_eq!(as_u32, is_listed.then(|| (cast as u32).to_string()));
            }
        }
    };
}

const BASE: i16 = 100;

agrees_with_casts!(implicit, u32 { A, B, C });
agrees_with_casts!(implicit_after_explicit, u32 { A = 7, B, C = 2, D });
agrees_with_casts!(literals_in_any_radix, u32 { A = 0x_ff, B = 0o17, C = 0b101, D = 1_000 });
agrees_with_casts!(far_apart, u32 { A = 0, B = 70_000, C = 0x7fff_ffff });
agrees_with_casts!(negative, #[repr(i8)] i8 { A = -128, B, C = -1, D, E = 127 });
agrees_with_casts!(dense_through_zero, #[repr(i64)] i64 { A = -2, B, C, D });
agrees_with_casts!(c_is_i32, #[repr(C)] i32 { A = -5, B = 5 });
agrees_with_casts!(byte_literals, #[repr(u8)] u8 { A = b'a', B, C = 255u8 });
agrees_with_casts!(u64_ends, #[repr(u64)] u64 { A = 0, B = 0x1_0000_0001, C = 0xffff_ffff_ffff_ffff });
agrees_with_casts!(i64_ends, #[repr(i64)] i64 { A = -0x8000_0000_0000_0000, B = 0x7fff_ffff_ffff_ffff });
agrees_with_casts!(pointer_sized, #[repr(isize)] isize { A = -9, B = 90_000 });
agrees_with_casts!(shifts, u32 { A = 1 << 4, B, C = 1 << 20 });
agrees_with_casts!(constants, #[repr(i16)] i16 { A = BASE + 1, B, C = -BASE, D = i16::MIN });
agrees_with_casts!(blocks, #[repr(u8)] u8 { A = if BASE < 3 { 1 } else { 2 }, B = size_of::<Result<u8, u8>>() as u8 + 5 });

#[test]
fn a_value_may_name_other_variants() {
    #[derive(EnumStr)]
    #[repr(u32)]
    enum Access {
        Read = 1,
        Write = 4,
        Both = Self::Read as u32 | Self::Write as u32,
    }
    assert_eq!(Access::Both.to_u32(), 5);
    assert_eq!(
        Access::from_u32(5).map(|access| access.to_str()),
        Some("Both")
    );
}

#[test]
fn from_u32_never_truncates_or_wraps() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(i8)]
    enum Small {
        Minus = -1,
        One = 1,
    }
    assert_eq!(Small::from_u32(1), Some(Small::One));
    for number in [255, 257, u32::MAX] {
        assert_eq!(Small::from_u32(number), None);
    }
}

#[test]
fn to_u32_widens() {
    #[derive(EnumStr)]
    #[repr(u16, align(8))]
    enum Port {
        Top = 65_535,
    }
    assert_eq!(
        (Port::Top.to_repr(), Port::Top.to_u32()),
        (u16::MAX, 65_535)
    );
}

#[rustversion::since(1.89)]
agrees_with_casts!(u128_ends, #[repr(u128)] u128 { A = 1, B = 0x1_0000_0000_0000_0001, C = u128::MAX });
#[rustversion::since(1.89)]
agrees_with_casts!(i128_ends, #[repr(i128)] i128 { A = -170141183460469231731687303715884105728, B, C = i128::MAX });

#[test]
fn aliases_convert_to_their_variant_and_print_as_numbers() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(i8)]
    enum Sign {
        #[enumstr(alias = -128..=-2)]
        Minus = -1,
        Zero,
        #[enumstr(alias = 2, alias = b'+', alias = 4..=9)]
        Plus = 1 << 0,
    }
    for number in i8::MIN..=i8::MAX {
        let expected = match number {
            ..0 => Some(Sign::Minus),
            0 => Some(Sign::Zero),
            1 | 2 | 4..=9 | 43 => Some(Sign::Plus),
            _ => None,
        };
        assert_eq!(Sign::from_repr(number), expected);
        let open = Sign::open(number);
        assert_eq!(
            (open.known(), open.name().is_some()),
            (expected, (-1..=1).contains(&number))
        );
        assert_eq!(open.to_string().parse(), Ok(open));
        assert_eq!(
            <Sign as enumstr::Value>::TABLE
                .display(number.into())
                .to_string(),
            open.to_string()
        );
    }
}

#[test]
fn an_alias_comes_before_catch_all() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Port {
        #[enumstr(value = 80, alias = 8080)]
        Http,
        #[enumstr(catch_all)]
        Other(u32),
    }
    assert_eq!(
        [8080, 8081].map(Port::from),
        [Port::Http, Port::Other(8081)]
    );
    assert_eq!(Port::from_str("8080"), Ok(Port::Http));
}

#[test]
fn an_alias_is_any_literal_or_range_of_literals() {
    macro_rules! declare {
        ($first:literal, $last:literal, $single:expr) => {
            #[derive(Debug, PartialEq, EnumStr)]
            #[repr(i8)]
            enum Small {
                #[enumstr(alias = $first..=$last, alias = -$first, alias = $single)]
                Low = 0,
                #[enumstr(alias = 2..4, alias = -(20)..-19)]
                High = 1,
            }
        };
    }
    declare!(-9, -7, -128);
    let converting_to = |variant| {
        Vec::from_iter(
            (i8::MIN..=i8::MAX)
                .filter(|&number| Small::from_repr(number).as_ref() == Some(variant)),
        )
    };
    assert_eq!(converting_to(&Small::Low), [-128, -9, -8, -7, 0, 9]);
    assert_eq!(converting_to(&Small::High), [-20, 1, 2, 3]);
}

#[test]
fn an_alias_may_be_above_the_largest_i128() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = u128)]
    enum Wide {
        #[enumstr(value = 1 << 100, alias = 0xffff_ffff_ffff_ffff_ffff_ffff_ffff_ffff)]
        Last,
        #[enumstr(value = 0, alias = 0x7fff_ffff_ffff_ffff_ffff_ffff_ffff_ffff..0x8000_0000_0000_0000_0000_0000_0000_0001)]
        Middle,
    }
    assert_eq!(
        [u128::MAX, (1 << 127) - 1, 1 << 127, (1 << 127) + 1].map(Wide::from_repr),
        [
            Some(Wide::Last),
            Some(Wide::Middle),
            Some(Wide::Middle),
            None
        ]
    );
}
