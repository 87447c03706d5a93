//! Every option, under every lint that a user may turn on.

#![forbid(
    unsafe_code,
    non_upper_case_globals,
    unused_qualifications,
    deprecated,
    dead_code
)]
#![forbid(
    unreachable_pub,
    unreachable_code,
    unreachable_patterns,
    trivial_numeric_casts
)]
#![deny(
    warnings,
    missing_docs,
    missing_debug_implementations,
    unused,
    unused_results
)]
#![deny(rust_2018_idioms)]
#![deny(clippy::all, clippy::pedantic, clippy::nursery)]

use enumstr::EnumStr;

/// A set.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(flags = Modes, serde(list), schemars, clap, docs, c_str, dialect(short), property(cost: u8 = 1))]
#[repr(i16)]
pub enum Mode {
    /// Old.
    #[deprecated = "use `Write`"]
    #[enumstr(alias = Ancient)]
    Read = 1,
    /// New.
    #[enumstr(alias = Store, rename(short = "w"), with(cost = 1 + 1))]
    Write = 1 << 1,
    /// Negative.
    Top = -0x8000,
}

/// Sparse, with a fallback.
#[derive(Debug, EnumStr)]
#[enumstr(serde(compact), unknown = hex, ignore_case)]
#[repr(u64)]
pub enum Number {
    /// Far.
    Far = 10_000_000_000,
    /// Near.
    Near = 1,
    /// The rest.
    #[enumstr(catch_all)]
    Other(u64),
    /// Holds a name, and meets the next range.
    #[enumstr(catch_all = 0..=9, catch_all = 5..=10, catch_all = 11)]
    Low(u64),
    /// Reaches the end.
    #[enumstr(catch_all = 12..=0xffff_ffff_ffff_ffff)]
    High(u64),
}

/// Stands for a `-sys` crate.
pub mod sys {
    /// Of another type than the `Repr`.
    pub const READ: u8 = 1;
    /// Of the `Repr`.
    pub const LOAD: i32 = 1;
}

/// Numbers from C.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(repr = core::ffi::c_int, values_from = sys, strip_prefix = "C", rename_all = "UPPERCASE")]
#[enumstr(flags = Wrapped, open, unnamed_bits = !0, set_attr(must_use))]
pub enum WrappedBit {
    /// From a constant.
    CRead,
    /// The same number.
    Load,
    /// From an expression.
    #[enumstr(value = Wrapped::Load.bits() | 2)]
    Both,
    /// A sentinel.
    #[enumstr(skip, value = 0x7fff_ffff)]
    Max,
}

/// With fields.
#[derive(Debug, EnumStr)]
#[enumstr(serde(compact))]
pub enum Text<T> {
    /// Left out.
    #[enumstr(skip)]
    Value(T),
    /// The rest.
    #[enumstr(other)]
    Other(String),
}

/// Fallbacks without fields, and further numbers.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(serde(repr), schemars, without(text))]
pub enum Codec {
    /// Many numbers.
    #[enumstr(alias = 2, alias = 4..=9)]
    Opus = 1,
    /// The rest.
    #[enumstr(other, catch_all)]
    Unknown = 10,
}

/// The user's errors.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(serde(variant), error(text: usize = str::len, number: u64 = |number| u64::from(number) + 1))]
pub enum Tag {
    /// The only one.
    Only,
}

/// Borrows, and has a kind.
#[derive(Debug, EnumStr)]
#[enumstr(serde(any), kind = TokenKind, kind_attr(derive(Default)))]
#[non_exhaustive]
pub enum Token<'a> {
    /// Old.
    #[deprecated = "gone"]
    If,
    /// The rest.
    #[enumstr(other, kind_attr(default))]
    Word(&'a str),
}

/// Fills and prints its fields.
#[derive(Debug, EnumStr)]
#[enumstr(default_fields, iter)]
pub enum Size<T> {
    /// Prints as its content.
    #[enumstr(display = "{0}")]
    Wrapped(T),
    /// Has a format.
    #[enumstr(display = "{width:>4} px")]
    Fixed {
        /// In pixels.
        width: u32,
    },
}

/// Empty.
#[derive(Debug, EnumStr)]
#[enumstr(flags, serde(compact), docs, c_str, dialect(short), property(cost: u8))]
pub enum Nothing {}

#[derive(EnumStr)]
#[enumstr(flags, docs, dialect(short))]
enum Private {
    #[enumstr(alias = Former)]
    Used = 1,
    OnlyParsed = 2,
}

/// As constants of libc can be.
#[deprecated = "gone"]
pub const OLD_BIT: u8 = 0x10;

enumstr::flags! {
    /// Has all that bitflags lets pass without a warning.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[enumstr(serde(text), schemars, clap)]
    pub struct Word: u8 {
        /// Old.
        #[deprecated = "use `lower`"]
        const OLD = (1 << 1);
        /// In lower case.
        const lower = Self::OLD.bits() | OLD_BIT;
        /// A field.
        #[enumstr(mask)]
        #[must_use]
        const FIELD = { 12 };
        /// Docs that go nowhere.
        const _ = !0;
    }

    struct Unused: core::ffi::c_int {
        const NEVER = 1;
    }
}

/// Packed.
#[repr(C, packed)]
#[derive(Clone, Copy, Debug)]
pub struct Packed(u32);

enumstr::flags! {
    impl Packed: u32 {
        /// The only one.
        const ONLY = 1;
    }
}

/// A newtype.
#[derive(Clone, Copy)]
pub struct Record(u16);

#[enumstr::constants(repr = u16, impls(Debug, From), serde(any), schemars, clap, unknown(format = "TYPE{}"))]
impl Record {
    /// Old.
    #[deprecated = "gone"]
    pub const OLD: Self = Self(1);
    const PRIVATE: Self = Self(2);
}

/// Publishes almost nothing.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(repr = u8, only(From, name, from_str), vis = pub(crate), serde(text), clap, dialect(short))]
#[enumstr(unknown(format = "0b{:04b}"))]
pub enum Chosen {
    /// Has the empty name.
    #[enumstr(value = 6, rename = "")]
    Blank,
    /// The rest.
    #[enumstr(catch_all)]
    Unknown(u8),
}

/// Takes its bits by position.
#[derive(Clone, Copy, Debug, EnumStr)]
#[enumstr(flags, auto_bits, separator = " ", repr = core::ffi::c_int, without(Value))]
pub enum Scope {
    /// The first bit.
    Read,
    /// No bit.
    #[enumstr(skip)]
    Gone,
}

/// Has the API of bitflags.
pub struct Control(u8);

enumstr::flags! {
    #[enumstr(only(to_str), vis = pub(self), impls(Debug))]
    impl Control: u8 {
        /// Has a gap.
        #[enumstr(mask)]
        const SPEED = 0b101;
    }
}

/// Names single impls.
#[derive(Debug, EnumStr)]
#[enumstr(only(Display, TryFrom<Repr>), only(Into<u32>), impls(From<&str>))]
pub enum Single {
    /// Takes any text.
    #[enumstr(other, value = 1)]
    Any,
    /// Has the same number.
    #[enumstr(value = 1, synonym)]
    Same,
}

struct Hidden(u8);

#[enumstr::constants(repr = u8)]
impl Hidden {}

/// Uses only `name`.
#[must_use]
pub const fn hidden_name(number: u8) -> Option<&'static str> {
    Hidden(number).name()
}

/// Uses only `to_str`.
#[must_use]
pub const fn names() -> [&'static str; 2] {
    #[derive(EnumStr)]
    enum Local {
        Used,
    }
    [Private::Used.to_str(), Local::Used.to_str()]
}
