use enumstr::EnumStr;

mod sys {
    pub const FINE: i32 = 1;
    pub const NEGATIVE: i32 = -1;
    pub const WIDE: u64 = 1 << 40;
    pub const HUGE: u128 = u128::MAX;
    pub const HALF: f32 = 0.5;
}

#[derive(EnumStr)]
#[enumstr(values_from = sys, rename_all = "UPPERCASE")]
enum Constants {
    Fine,
    Missing,
    Negative,
    Half,
    #[enumstr(rename = "no identifier")]
    Spaced,
}

#[derive(EnumStr)]
#[enumstr(repr = i32, values_from = sys, rename_all = "UPPERCASE", flags, open)]
enum OtherWidth {
    Wide,
    Huge,
}

#[derive(EnumStr)]
#[repr(u8)]
enum Mixed {
    #[enumstr(value = 1)]
    Both = 1,
    Written = 2,
    Neither,
    #[enumstr(value = 3_u16)]
    Suffixed,
    #[enumstr(value)]
    Bare,
    #[enumstr(catch_all, value = 4)]
    Other(u8),
}

#[derive(EnumStr)]
#[enumstr(repr = core::ffi::c_uchar)]
enum Narrow {
    Large = 256,
    Negative = -1,
}

#[derive(EnumStr)]
#[enumstr(repr = u8, values_from = sys, strip_prefix = "VK_")]
enum Fields {
    #[enumstr(value = 1)]
    Text(String),
}

#[derive(EnumStr)]
#[enumstr(repr = "u8", values_from = "sys")]
enum Quoted {
    FINE,
}

#[derive(EnumStr)]
#[enumstr(values_from = Self)]
enum FromItself {
    A,
}

fn main() {}
