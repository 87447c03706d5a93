//! The macro lays out its lookups on the host, and the runtime reads them on the target.

#![no_std]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod libc_flags;
pub mod without_std;

use enumstr::EnumStr;

const fn is_same(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([ours, our_rest @ ..], [theirs, their_rest @ ..]) = (left, right) {
        if *ours != *theirs {
            return false;
        }
        (left, right) = (our_rest, their_rest);
    }
    left.is_empty() && right.is_empty()
}

/// Each variant is found by its name and by its number, and gives its name.
macro_rules! converts_both_ways {
    ($($ty:ty),*) => {$(
        const _: () = {
            let mut index = 0;
            while index < <$ty>::NAMES.len() {
                let (name, number) = (<$ty>::NAMES[index], <$ty>::VARIANTS[index].to_repr());
                assert!(<$ty>::from_bytes(name.as_bytes()).unwrap().to_repr() == number);
                assert!(is_same(<$ty>::from_repr(number).unwrap().to_str(), name));
                index += 1;
            }
            assert!(<$ty>::from_bytes(b"no such name").is_none());
        };
    )*};
}

/// Only an enum of over 24 variants gets a table of numbers, so this adds 24 that count up.
macro_rules! large {
    ($(#[$attribute:meta])* pub enum $name:ident { $($variants:tt)* }) => {
        #[derive(EnumStr)]
        $(#[$attribute])*
        pub enum $name {
            $($variants)*
            B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y,
        }
    };
}

#[derive(EnumStr)]
#[enumstr(ignore_case)]
#[repr(i8)]
pub enum Dense {
    A = -1,
    Bb,
    Ccc,
    #[enumstr(rename = "A name that is too long for all of its words to be read without a loop, é")]
    Long,
}

large! {
    #[repr(u16)]
    pub enum Direct {
        Workgroup = 0x100,
        Subgroup = 0x110,
        Invocation = 0x115,
    }
}

large! {
    #[repr(i64)]
    pub enum Hashed {
        Least = -0x8000_0000_0000_0000,
        #[enumstr(alias = "Broad")]
        Wide = 0x1_0000_0001,
        One = 1,
    }
}

#[derive(EnumStr)]
pub enum Empty {}

#[derive(EnumStr)]
pub enum Blank {
    #[enumstr(rename = "")]
    Nothing,
    Something,
}

#[derive(EnumStr)]
#[enumstr(flags = Bits)]
pub enum Bit {
    Low = 1,
    Top = 1 << 15,
}

large! {
    /// rustc lays this one out on the target.
    #[repr(i64)]
    pub enum Computed {
        Least = i64::MIN,
        Wide = 1 << 32,
        One = 1,
    }
}

converts_both_ways!(Dense, Direct, Hashed, Computed, Bit, Blank);

const _: () = {
    assert!(matches!(Dense::from_bytes(b"cCC"), Some(Dense::Ccc)));
    assert!(Direct::from_u32(0x1_0100).is_none() && Hashed::from_repr(0x1_0000_0000).is_none());
    assert!(Bit::from_bytes(b"To").is_none() && Bit::from_bytes(b"Tops").is_none());
    assert!(Direct::from_bytes(b"Subgrou").is_none() && Direct::from_bytes(b"subgroup").is_none());
    assert!(Direct::from_bytes(b"Subgroups").is_none() && Direct::from_bytes(b"").is_none());
    assert!(Empty::from_bytes(b"A").is_none());
    assert!(Bit::Top.to_u32() == 0x8000);
    assert!(Bits::from_bytes(b"Top | Low").unwrap().bits() == 0x8001);
    assert!(is_same(Bits::all().to_str().as_str(), "Low|Top"));
};

enumstr::flags! {
    pub struct Word: usize {
        const LOW = 1;
        #[enumstr(mask)]
        const TOP = 3 << (usize::BITS - 2);
    }
}

const _: () = {
    let Ok(word) = Word::from_str("TOP=2 | 0x11") else {
        panic!()
    };
    assert!(word.bits() == !(usize::MAX >> 1) | 0x11 && word.field(Word::TOP) == 2);
    assert!(is_same(word.to_str().as_str(), "LOW | TOP=2 | 0x10"));
};

pub struct Code(isize);

#[enumstr::constants(repr = isize, unknown(format = "CODE{:X}"))]
impl Code {
    pub const LEAST: Self = Self(isize::MIN);
    pub const ONE: Self = Self(1);
}

const _: () = {
    assert!(is_same(Code(isize::MIN).name().unwrap(), "LEAST") && Code(2).name().is_none());
    assert!(matches!(Code::from_str("ONE"), Ok(Code(1))));
    assert!(matches!(Code::from_str("CODE7fF"), Ok(Code(0x7ff))));
};

#[cfg(not(target_pointer_width = "16"))]
mod wide {
    use enumstr::{EnumStr, opencl, spirv};

    use super::is_same;

    #[derive(EnumStr)]
    #[allow(clippy::enum_clike_unportable_variant, reason = "that is the test")]
    enum Pattern {
        Top = 1 << 31,
    }

    const _: () = assert!(Pattern::Top.to_u32() == 0x8000_0000);

    converts_both_ways!(spirv::Capability, spirv::Opcode, opencl::ErrorCode);
}

#[cfg(not(target_pointer_width = "64"))]
const TOP_BIT: isize = isize::MIN;

/// Where `isize` is no wider than `u32`, a flag may have its top bit.
#[cfg(not(target_pointer_width = "64"))]
#[derive(EnumStr)]
#[enumstr(flags)]
pub enum Narrow {
    Top = TOP_BIT,
}

/// `.ci/run targets` expects an error here.
#[cfg(feature = "refused")]
#[derive(EnumStr)]
pub enum Negative {
    Least = TOP_BIT,
}
