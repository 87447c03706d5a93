//! Types as a user of the first release declared them, and values of them.

use enumstr::EnumStr;

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde, flags = Styles, rename_all = "snake_case", separator = " | ", unknown = hex)]
#[repr(i16)]
pub enum Style {
    Plain = 0,
    Bold = 8,
    StruckOut = 2,
    Fancy = 0x30,
    Top = -0x8000,
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde)]
#[repr(u8)]
pub enum Protocol {
    Tcp = 6,
    #[enumstr(rename = "8")]
    Eight = 3,
    #[enumstr(catch_all)]
    Other(u8),
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(serde)]
pub enum Method {
    Get,
    #[enumstr(other)]
    Other(String),
}

/// Calls `$visit(label, value)` for each value.
macro_rules! for_each_value {
    ($visit:expr) => {
        $visit("plain", Style::StruckOut);
        $visit("negative", Style::Top);
        $visit(
            "set",
            Styles::Bold | Styles::Top | Styles::from_bits_truncate(0x10),
        );
        $visit("empty set", Styles::empty());
        $visit("open", Style::open(-77));
        $visit("open set", Styles::open(0x109));
        $visit("catch_all, named", Protocol::Tcp);
        $visit("catch_all", Protocol::Other(8));
        $visit("fields, named", Method::Get);
        $visit("fields", Method::Other("a \"b\"".into()));
        $visit("table", enumstr::opencl::ErrorCode::InvalidValue);
    };
}
pub(crate) use for_each_value;
