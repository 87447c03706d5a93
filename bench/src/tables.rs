//! The measured types: for each table, ours and the peers' with the same names and values.

#![allow(
    non_snake_case,
    non_upper_case_globals,
    reason = "named as the tables are"
)]
#![allow(
    clippy::enum_variant_names,
    clippy::upper_case_acronyms,
    reason = "likewise"
)]

macro_rules! computed {
    ($(#[$option:meta])? $($variant:ident = $value:expr,)*) => {
        #[derive(Clone, Copy, enumstr::EnumStr)]
        $(#[$option])?
        #[repr(u32)]
        pub enum OursComputed { $($variant = $value,)* }

        #[derive(Clone, Copy, num_enum::TryFromPrimitive, num_enum::IntoPrimitive, strum::IntoStaticStr, strum::FromRepr)]
        #[repr(u32)]
        pub enum PeerComputed { $($variant = $value,)* }
    };
}

macro_rules! peer {
    ($table:ident: $($variant:ident = $value:literal,)*) => {
        #[derive(Clone, Copy, num_enum::TryFromPrimitive, num_enum::IntoPrimitive)]
        #[repr(u32)]
        pub enum $table { $($variant = $value,)* }
    };
}

macro_rules! shifts {
    ($($variant:ident = $bit:literal,)*) => {
        pub mod Shifts {
            computed! { #[enumstr(flags)] $($variant = 1 << $bit,)* }
        }

        pub mod PlainShifts {
            computed! { $($variant = 1 << $bit,)* }
        }
    };
}

macro_rules! plain {
    ($table:ident: $($variant:ident $name:literal = $value:literal,)*) => {
        pub mod $table {
            #[derive(Clone, Copy, enumstr::EnumStr)]
            #[enumstr(serde(text))]
            #[repr(u32)]
            pub enum Ours { $($variant = $value,)* }

            #[derive(Clone, Copy, enumstr::EnumStr)]
            #[enumstr(ignore_case)]
            #[repr(u32)]
            pub enum OursAnyCase { $($variant = $value,)* }

            #[derive(Clone, Copy, num_enum::TryFromPrimitive, num_enum::IntoPrimitive, serde::Deserialize)]
            #[derive(strum::EnumString, strum::IntoStaticStr, strum::Display, strum::FromRepr)]
            #[repr(u32)]
            pub enum Peer { $($variant = $value,)* }

            #[derive(Clone, Copy, num_enum::IntoPrimitive, strum::EnumString)]
            #[strum(ascii_case_insensitive)]
            #[repr(u32)]
            pub enum PeerAnyCase { $($variant = $value,)* }

            mod sys { $(pub const $variant: u32 = $value;)* }

            computed! { $($variant = sys::$variant,)* }

            #[derive(Clone, Copy, enumstr::EnumStr)]
            #[enumstr(values_from = sys)]
            pub enum OursAssigned { $($variant,)* }

            #[inline]
            pub fn parse_by_hand(text: &str) -> Option<Peer> {
                match text { $($name => Some(Peer::$variant),)* _ => None }
            }

            #[inline]
            pub fn name_by_hand(variant: Peer) -> &'static str {
                match variant { $(Peer::$variant => $name,)* }
            }

            #[inline]
            pub fn convert_by_hand(number: u32) -> Option<Peer> {
                match number { $($value => Some(Peer::$variant),)* _ => None }
            }

            #[inline]
            pub fn hashify(text: &str) -> Option<Peer> {
                hashify::map!(text.as_bytes(), Peer, $($name => Peer::$variant,)*).copied()
            }

            #[inline]
            pub fn hashify_any_case(text: &str) -> Option<Peer> {
                hashify::map_ignore_case!(text.as_bytes(), Peer, $($name => Peer::$variant,)*).copied()
            }

            pub const ROWS: &[(&str, u32)] = &[$(($name, $value),)*];
        }
    };
}

macro_rules! flags {
    ($table:ident: $($variant:ident $name:literal = $value:literal,)*) => {
        pub mod $table {
            #[derive(Clone, Copy, enumstr::EnumStr)]
            #[enumstr(flags = Ours, separator = " | ")]
            #[repr(u32)]
            pub enum OursBit { $($variant = $value,)* }

            #[derive(Clone, Copy, enumstr::EnumStr)]
            #[enumstr(flags = OursOpen, open, separator = " | ")]
            pub enum OursOpenBit { $($variant = $value,)* }

            enumstr::flags! {
                #[derive(Clone, Copy, Debug, serde::Serialize)]
                pub struct OursDeclared: u32 { $(const $variant = $value;)* }

                #[derive(Clone, Copy)]
                pub struct OursReversed: u32 { $(const $variant = u32::reverse_bits($value);)* }
            }

            bitflags::bitflags! {
                #[derive(Clone, Copy)]
                pub struct PeerReversed: u32 { $(const $variant = u32::reverse_bits($value);)* }

                #[derive(Clone, Copy, Debug, serde::Serialize)]
                pub struct Peer: u32 { $(const $variant = $value;)* }
            }

            impl OursDeclared {
                pub fn field(self) -> impl std::fmt::Display { self.0 }
            }

            impl Peer {
                pub fn field(self) -> impl std::fmt::Display { self.0 }
            }

            pub const ROWS: &[(&str, u32)] = &[$(($name, $value),)*];
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
