//! Enums that between them take each path of the lookups.

use enumstr::EnumStr;

macro_rules! named {
    ($(#[$option:meta])* $name:ident: $($variant:ident $text:literal)*) => {
        #[derive(EnumStr)]
        $(#[$option])*
        pub enum $name { $(#[enumstr(rename = $text)] $variant),* }
    };
}

named!(Letters: A "a" B "b" Nul "\0");
named!(Blank: Empty "" A "a" Space " ");
named!(OnlyBlank: Empty "");
named!(Tiny: A "a" B "aa" C "aaa" D "ab" E "aab" F "aba" G "\0\0");
named!(Short: A "abcd" B "abcda" C "abcdabcd" D "abcdbcd");
named!(Medium: A "aaaaaaaa" B "aaaaaaaaa" C "aaaaaaaaaaaaaaaa" D "aaaaaaabaaaaaaaa" E "aaaaaaaabaaaaaaa");
named!(AnyLength: A "x" B "xxxx" C "xxxxxxx" D "xxxxxxxxxxxx" E "xxxxxxxxxxxxxxxxx" F "xxxxxxxxyxxxxxxxx");
named!(SameEnds:
    A "same start ....................0.................................................... same end"
    B "same start ....................1.................................................... same end"
    C "same start ....................1...................................................2 same end"
);
named!(OneLong:
    A "a" B "b" C "c" D "d" E "e" F "f" G "g" H "h" I "i" J "j" K "k" L "l" M "m" N "n" O "o" P "p"
    Long "a name that is far longer than the others, so that a loop reads it"
    Twin "a name that is far longer than the others, so THAT a loop reads it"
);
named!(#[enumstr(ignore_case)] Caseless:
    A "a" B "Zz" C "@[" D "`{" E "Élan" F "MiXeD case, and more than 16 BYTES of it"
);

/// Only an enum of over 24 variants gets a table, so 24 more count up from the last one given.
macro_rules! valued {
    ($name:ident: $repr:ty, $($variant:ident = $value:expr),*) => {
        #[derive(EnumStr)]
        #[repr($repr)]
        pub enum $name {
            $($variant = $value,)*
            D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Last,
        }
    };
}

valued!(Dense: i8, A = -1, B = 0, C = 1);
valued!(Shuffled: u8, A = 1, B = 0, C = 2);
valued!(Gaps: i16, A = -40, B = 3, C = 50);
valued!(Sparse: u64, A = 1, B = 0xffff_ffff_ffff_ffff, C = 0x100_0000_0000);
valued!(SparseSigned: i32, A = -2_000_000_000, B = -1, C = 77_777);
valued!(Computed: u32, A = 1 << 3, B = 1 << 30);
valued!(ComputedDense: i8, A = !1, B = !0);
valued!(ComputedGaps: i16, A = 1 << 7, B = !40);

#[derive(EnumStr)]
#[repr(i64)]
pub enum Small {
    A = i64::MIN,
    B = -1,
    C = 1 << 40,
}

#[derive(EnumStr)]
#[enumstr(flags = Overlapping, separator = " -> ", unknown = hex)]
#[repr(i8)]
pub enum OverlappingBit {
    Top = -128,
    Low = 1,
    Left = 0x0e,
    Right = 0x38,
    Pair = 0x03,
    B1 = 2,
    B2 = 4,
    B3 = 8,
    B4 = 0x10,
    B5 = 0x20,
}

#[derive(EnumStr)]
#[enumstr(flags = Spaced, separator = ",", ignore_case)]
#[repr(u32)]
pub enum SpacedBit {
    #[enumstr(rename = "0")]
    Zero = 0,
    #[enumstr(rename = "é is not ASCII and this name has spaces")]
    Long = 1,
    #[enumstr(rename = "2")]
    Two = 2,
    X = 0x8000_0000,
}

#[derive(EnumStr)]
#[enumstr(flags = Repeated, repr = core::ffi::c_short)]
pub enum RepeatedBit {
    #[enumstr(value = 8)]
    High,
    #[enumstr(value = 1)]
    Low,
    #[enumstr(value = 8, synonym)]
    HighAgain,
    #[enumstr(value = 6)]
    Pair,
    #[enumstr(value = 6, synonym)]
    PairAgain,
    #[enumstr(value = 4)]
    Upper,
    #[enumstr(value = 2)]
    Lower,
    #[enumstr(value = i16::MIN)]
    Top,
    #[enumstr(skip, value = 0x7fff)]
    Sentinel,
}

#[derive(EnumStr)]
#[enumstr(flags = Scopes, separator = " ", repr = u8)]
pub enum Scope {
    #[enumstr(rename = "read:user")]
    Read = 1,
    #[enumstr(rename = "a|b")]
    Write = 2,
    Both = 3,
    #[enumstr(rename = "é")]
    Admin = 0x80,
}
