//! `only`, `without` and `set_without` name single impls, and repeat.
//!
//! Each impl written here would conflict with ours, had ours been kept.

use enumstr::EnumStr;

macro_rules! own_try_from {
    ($ty:ty, $source:ty) => {
        impl TryFrom<$source> for $ty {
            type Error = &'static str;

            fn try_from(_: $source) -> Result<Self, &'static str> {
                Err("own")
            }
        }
    };
}

#[test]
fn only_keeps_one_impl_of_a_trait() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(only(TryFrom<&str>, Into<&'static str>))]
    enum Level {
        Low,
    }
    own_try_from!(Level, u32);
    impl From<Level> for u32 {
        fn from(_: Level) -> Self {
            99
        }
    }

    assert_eq!(Level::try_from("Low"), Ok(Level::Low));
    assert_eq!(<&str>::from(Level::Low), "Low");
    assert_eq!(Level::try_from(0), Err("own"));
    assert_eq!(u32::from(Level::Low), 99);
}

#[test]
fn the_integer_is_written_as_the_type_spells_it() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = core::ffi::c_int, without(TryFrom<core::ffi::c_int>))]
    enum Poll {
        Ready = 1,
    }
    own_try_from!(Poll, i32);

    assert_eq!(Poll::try_from(1), Err("own"));
    assert_eq!(Poll::try_from("Ready"), Ok(Poll::Ready));
    assert_eq!(i32::from(Poll::Ready), 1);
}

#[test]
fn a_set_loses_one_impl() {
    #[derive(EnumStr)]
    #[enumstr(flags = Access, set_without(TryFrom<&str>))]
    #[repr(u8)]
    enum Bit {
        Read = 1,
    }
    own_try_from!(Access, &str);

    assert_eq!(Access::try_from("Read"), Err("own"));
    assert_eq!(Access::try_from(1_u8), Ok(Access::Read));
}

#[test]
fn the_lists_of_a_macro_and_of_its_caller_add_up() {
    macro_rules! declare {
        ($repr:ty, $kept:ty, $($option:tt)*) => {
            #[derive(Debug, PartialEq, EnumStr)]
            #[enumstr(repr = $repr, only(Display, Into<$repr>, $kept), without(from_str))]
            #[enumstr($($option)*)]
            enum Level {
                Low,
            }
        };
    }
    declare!(
        core::primitive::u8,
        TryFrom<core::primitive::u8>,
        only(Display, FromStr),
        without(from_str)
    );
    own_try_from!(Level, &str);

    assert_eq!(Level::Low.to_string().parse(), Ok(Level::Low));
    assert_eq!(Level::try_from(u8::from(Level::Low)), Ok(Level::Low));
    assert_eq!(Level::try_from("Low"), Err("own"));
}

#[test]
fn impls_gives_from_for_each_kind_of_other() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(only(), impls(From<&str>))]
    enum Borrows<'a> {
        Get,
        #[enumstr(other)]
        Other(&'a str),
    }
    assert_eq!(Borrows::from("Get"), Borrows::Get);
    assert_eq!(Borrows::from("Purge"), Borrows::Other("Purge"));

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(impls(From<&str>))]
    enum Discards {
        #[enumstr(other)]
        Unknown,
        Opus,
        #[enumstr(catch_all)]
        Number(u32),
    }
    assert_eq!(Discards::from("Opus"), Discards::Opus);
    assert_eq!(Discards::from("9"), Discards::Number(9));
    assert_eq!(Discards::from("Flac"), Discards::Unknown);
}
