//! `synonym`: which of two variants with one number that number converts to.

use enumstr::EnumStr;

const SIX: u32 = 6;

/// The same declaration with a `match` and, by way of more variants, with a table.
macro_rules! yields_its_number {
    ($($test:ident: $($filler:ident = $number:literal)*;)*) => {$(
        #[test]
        fn $test() {
            #[derive(Debug, PartialEq, EnumStr)]
            #[enumstr(kind = Kind)]
            enum Code {
                #[enumstr(value = 6, synonym)]
                Early,
                #[enumstr(value = SIX, synonym)]
                Computed,
                #[enumstr(value = 7, synonym)]
                Alone,
                #[enumstr(value = 7, synonym)]
                Second,
                #[enumstr(value = 6)]
                Main,
                #[enumstr(value = 6, synonym)]
                Late,
                #[enumstr(value = 8, skip)]
                Skipped,
                #[enumstr(value = 8, synonym)]
                AfterSkipped,
                $(#[enumstr(value = $number)] $filler,)*
            }

            #[derive(Debug, PartialEq, EnumStr)]
            enum Any {
                #[enumstr(value = 6, synonym)]
                Early,
                #[enumstr(value = 6)]
                Main,
                $(#[enumstr(value = $number)] $filler,)*
                #[enumstr(catch_all)]
                Other(u32),
            }

            assert_eq!(Code::from_repr(6), Some(Code::Main));
            assert_eq!(Code::from_repr(7), Some(Code::Alone));
            assert_eq!(Code::from_repr(Code::Skipped.to_repr()), Some(Code::AfterSkipped));
            assert_eq!(Code::from_repr(9), None);
            $(assert_eq!(Code::from_repr($number), Some(Code::$filler));)*
            assert_eq!(Code::open(6).to_string(), "Main");
            assert_eq!(Code::NAMES[..5], ["Early", "Computed", "Alone", "Second", "Main"]);
            assert_eq!(Code::from_str("Early").map(|code| code.to_repr()), Ok(6));
            assert_eq!(Code::Early.to_str(), "Early");
            assert_eq!(Kind::from_repr(6), Some(Kind::Main));

            assert_eq!(Any::from(6), Any::Main);
            assert_eq!(Any::Early.to_string(), "Early");
            assert_eq!(Any::Other(6).to_string(), "Main");
        }
    )*};
}

yields_its_number! {
    in_a_small_enum: ;
    in_a_large_enum: A = 10 B = 11 C = 12 D = 13 E = 14 F = 15 G = 16 H = 17 I = 18 J = 19 K = 20 L = 21
        M = 22 N = 23 O = 24 P = 25 Q = 26 R = 27 S = 28 T = 29 U = 30 V = 31 W = 32 X = 1_000_000;
}

#[test]
fn a_set_prints_as_if_a_synonym_were_absent() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(flags = With)]
    enum WithBit {
        #[enumstr(value = 0, synonym)]
        Nothing,
        #[enumstr(value = 2, synonym)]
        Store,
        #[enumstr(value = 6, synonym)]
        Upper,
        #[enumstr(value = 8, synonym)]
        Alone,
        #[enumstr(value = 3)]
        Low,
        #[enumstr(value = 1)]
        Read,
        #[enumstr(value = 2)]
        Write,
        #[enumstr(value = 4)]
        Run,
        #[enumstr(value = 6)]
        High,
        #[enumstr(value = 0)]
        None,
    }

    #[derive(EnumStr)]
    #[enumstr(flags = Without)]
    enum WithoutBit {
        Alone = 8,
        Low = 3,
        Read = 1,
        Write = 2,
        Run = 4,
        High = 6,
        None = 0,
    }

    for bits in 0..16 {
        let with = With::from_bits(bits).unwrap();
        let without = Without::from_bits(bits).unwrap();
        assert_eq!(with.to_str(), without.to_str());
        let variants = with.iter().map(|flag| flag.to_str());
        assert!(variants.eq(without.iter().map(|flag| flag.to_str())));
    }
    assert_eq!(With::from_str("Store"), Ok(With::Write));
}

#[test]
fn constants_may_be_equal_and_a_synonym_chooses_between_them() {
    mod c {
        pub const EAGAIN: u32 = 11;
        pub const EWOULDBLOCK: u32 = 11;
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(values_from = c, rename_all = "UPPERCASE")]
    enum First {
        EAgain,
        EWouldBlock,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(values_from = c, rename_all = "UPPERCASE")]
    enum Chosen {
        #[enumstr(synonym)]
        EAgain,
        EWouldBlock,
    }

    assert_eq!(First::from_repr(11), Some(First::EAgain));
    assert_eq!(Chosen::from_repr(11), Some(Chosen::EWouldBlock));
}

#[test]
fn the_kind_of_automatic_bits_may_have_several_skipped_variants() {
    #[derive(EnumStr)]
    #[enumstr(flags, auto_bits, kind = Kind)]
    enum Bit {
        #[enumstr(skip)]
        _First,
        #[enumstr(skip)]
        _Second,
        Read,
    }

    assert_eq!(Bit::Read.kind().to_repr(), 1);
}
