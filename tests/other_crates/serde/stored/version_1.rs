//! Types that format version 1 has, and values of them.

use enumstr::EnumStr;

use super::Stored;

/// The rows were written without `open`, which `Fancy` now needs.
#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(compact), flags = Styles, open, rename_all = "snake_case", separator = " | ", unknown = hex)]
#[repr(i16)]
pub enum Style {
    Plain = 0,
    Bold = 8,
    StruckOut = 2,
    Fancy = 0x30,
    Top = -0x8000,
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(compact))]
#[repr(u8)]
pub enum Protocol {
    Tcp = 6,
    #[enumstr(rename = "8")]
    Eight = 3,
    #[enumstr(catch_all)]
    Other(u8),
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde(compact))]
pub enum Method {
    Get,
    #[enumstr(other)]
    Other(String),
}

pub fn check(stored: &mut Stored) {
    let set = Styles::Bold | Styles::Top | Styles::from_bits_truncate(0x10);
    stored.in_every_format("plain", Style::StruckOut);
    stored.in_every_format("negative", Style::Top);
    stored.in_every_format("set", set);
    stored.in_every_format("empty set", Styles::empty());
    stored.in_every_format("open", Style::open(-77));
    stored.in_every_format("open set", Styles::open(0x109));
    stored.in_every_format("catch_all, named", Protocol::Tcp);
    stored.in_every_format("catch_all", Protocol::Other(8));
    stored.in_every_format("fields, named", Method::Get);
    stored.in_every_format("fields", Method::Other("a \"b\"".into()));
    stored.in_every_format("table", enumstr::opencl::ErrorCode::InvalidValue);
}
