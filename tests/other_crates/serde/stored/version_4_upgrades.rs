//! Declarations of format version 4 that need an edit today. Each has the edit that the changelog gives.

use enumstr::{EnumStr, Open};
use serde::{Deserialize, Serialize};

use super::Stored;

pub fn check(stored: &mut Stored) {
    equal_numbers(stored);
    constants_without_a_name(stored);
    numbers_after_a_cfg(stored);
    untagged_enums(stored);
    empty_set_in_ron(stored);
}

fn equal_numbers(stored: &mut Stored) {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact), flags = Access)]
    enum AccessBit {
        #[enumstr(value = 1)]
        Read,
        #[enumstr(value = 2)]
        Write,
        #[enumstr(value = 1, synonym)]
        Load,
    }

    stored.holds("equal numbers: the first", AccessBit::Read);
    stored.as_text("equal numbers: the later", &AccessBit::Load);
    stored.holds("equal numbers: a set", Access::Load | Access::Write);
}

fn constants_without_a_name(stored: &mut Stored) {
    #[derive(Debug, PartialEq)]
    struct Port(u16);

    type Alias = Port;

    macro_rules! port {
        ($name:ident = $number:literal) => {
            const $name: Self = Self($number);
        };
    }

    #[enumstr::constants(repr = u16, serde(text))]
    impl Port {
        #[enumstr(skip)]
        const HTTP: Alias = Self(80);
        #[enumstr(skip)]
        port!(HTTPS = 443);
        const SSH: Self = Self(22);
    }

    stored.holds("constants: skipped alias", Port::HTTP);
    stored.holds("constants: skipped macro call", Port::HTTPS);
    stored.still_reads("constants: alias that became Self", Port::SSH);
}

fn numbers_after_a_cfg(stored: &mut Stored) {
    #[derive(EnumStr)]
    #[enumstr(serde(repr), flags = Rights)]
    enum Right {
        #[enumstr(value = 1)]
        Read,
        #[cfg(test)]
        #[enumstr(value = 2)]
        Audit,
        #[enumstr(value = 4)]
        Admin,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact))]
    enum Level {
        Info = 0,
        #[cfg(test)]
        Trace = 1,
        Error = 2,
    }

    stored.holds("cfg: automatic bits", Rights::Read | Rights::Admin);
    stored.holds("cfg: implicit discriminant", Level::Error);
}

/// In each enum, the stored number fits the first variant and was meant for the second.
fn untagged_enums(stored: &mut Stored) {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact))]
    enum Level {
        Low = 1,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(text))]
    enum Listed {
        Low = 1,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(repr))]
    enum Code {
        One = 1,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(compact), repr = u128)]
    enum Wide {
        Low = 1,
    }

    enumstr::flags! {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct Mode: u8 { const READ = 1; }
    }

    macro_rules! later_variant {
        ($label:literal, $(#[$step:meta])? $first:ty, $later:ty = $value:expr) => {{
            #[derive(Debug, PartialEq, Serialize, Deserialize)]
            #[serde(untagged)]
            enum Either {
                $(#[$step])?
                First($first),
                Later($later),
            }

            stored.in_buffering_formats(concat!("untagged: ", $label), Either::Later($value));
        }};
    }

    later_variant!(
        "an integer",
        #[serde(with = "enumstr::serde::text")]
        Level,
        u32 = 1
    );
    later_variant!(
        "a type of ours",
        #[serde(with = "enumstr::serde::text")]
        Level,
        Code = Code::One
    );
    later_variant!("after Open", #[serde(with = "enumstr::serde::text")] Open<Level>, u32 = 7);
    later_variant!(
        "after flags",
        #[serde(with = "enumstr::serde::text")]
        Mode,
        u32 = 7
    );
    later_variant!(
        "after 128 bits",
        #[serde(with = "enumstr::serde::text")]
        Wide,
        u32 = 1
    );
    later_variant!("in a list", Vec<Listed>, Vec<u32> = vec![1]);
}

fn empty_set_in_ron(stored: &mut Stored) {
    enumstr::flags! {
        #[derive(Debug, PartialEq)]
        #[enumstr(serde(any))]
        struct Block: u8 { const ADS = 1; }
    }

    stored.in_format("ron: no flags", super::Format::Ron, &Block::empty());
    stored.in_format("ron: a flag", super::Format::Ron, &Block::ADS);
}
