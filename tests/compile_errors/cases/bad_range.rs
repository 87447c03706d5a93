use enumstr::EnumStr;

#[derive(EnumStr)]
enum NoRest {
    #[enumstr(catch_all = 1..=9)]
    Private(u32),
    #[enumstr(catch_all = 10)]
    Reserved(u32),
}

#[derive(EnumStr)]
enum RestWithoutField {
    #[enumstr(catch_all = 1..=9)]
    Private(u32),
    #[enumstr(catch_all)]
    Unknown,
}

#[derive(EnumStr)]
enum TwoBare {
    #[enumstr(value = 1)]
    Known,
    #[enumstr(catch_all)]
    Private(u32),
    #[enumstr(catch_all)]
    Unknown(u32),
}

#[derive(EnumStr)]
enum NoField {
    #[enumstr(catch_all = 1..=9, catch_all = 20)]
    Private,
}

#[derive(EnumStr)]
#[enumstr(repr = u8)]
enum BadNumbers {
    #[enumstr(catch_all = 5..=20, catch_all = 9..=3)]
    Private(u8),
    #[enumstr(catch_all = 1..=5, catch_all = 250..=256)]
    Reserved(u8),
    #[enumstr(catch_all = FIRST..=LAST)]
    Vendor(u8),
    #[enumstr(catch_all)]
    Unknown(u8),
}

#[derive(EnumStr)]
enum WrongInteger {
    #[enumstr(catch_all = 1..=9)]
    Private(u8),
    #[enumstr(catch_all)]
    Unknown(u8),
}

fn main() {}
