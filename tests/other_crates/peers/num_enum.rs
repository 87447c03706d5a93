use enumstr::EnumStr;
use num_enum::{FromPrimitive, IntoPrimitive, TryFromPrimitive, TryFromPrimitiveError};

/// Declares the enum for each crate, and compares what `$convert` makes of every number.
macro_rules! same {
    ($derive:ident { $($theirs:tt)* } { $($ours:tt)* } $convert:ident) => {
        mod theirs {
            use super::*;
            #[derive(Debug, IntoPrimitive, $derive)]
            #[repr(u8)]
            $($theirs)*
        }
        mod ours {
            #[derive(Debug, super::EnumStr)]
            #[enumstr(without(text))]
            #[repr(u8)]
            $($ours)*
        }
        for number in 0..=u8::MAX {
            assert_eq!(format!("{:?}", theirs::E::$convert(number)), format!("{:?}", ours::E::$convert(number)));
        }
        assert_eq!(u8::from(theirs::E::A), u8::from(ours::E::A));
    };
}

#[test]
fn alternatives_and_own_errors_agree() {
    same!(TryFromPrimitive
        { #[num_enum(error_type(name = u16, constructor = u16::from))] pub enum E { #[num_enum(alternatives = [2, 3, 4])] A = 1, B = 20 } }
        { #[enumstr(error(number: u16 = u16::from))] pub enum E { #[enumstr(alias = 2, alias = 3..=4)] A = 1, B = 20 } }
        try_from);
}

#[test]
fn default_is_catch_all_without_a_field() {
    same!(FromPrimitive { pub enum E { A = 1, #[num_enum(default)] B } } { pub enum E { A = 1, #[enumstr(catch_all)] B } } from);
}

#[test]
fn catch_all_agrees() {
    same!(FromPrimitive { pub enum E { A = 1, #[num_enum(catch_all)] B(u8) } } { pub enum E { A = 1, #[enumstr(catch_all)] B(u8) } } from);
}

#[test]
fn both_errors_hold_the_number() {
    #[derive(Debug, TryFromPrimitive)]
    #[repr(u8)]
    enum Theirs {
        A,
    }
    #[derive(Debug, EnumStr)]
    enum Ours {
        A,
    }
    let error: TryFromPrimitiveError<Theirs> = Theirs::try_from(7).unwrap_err();
    assert_eq!(
        i128::from(error.number),
        Ours::try_from(7).unwrap_err().value()
    );
}
