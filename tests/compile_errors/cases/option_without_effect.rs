use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(split_digits, separator = ",", set_without(Default))]
enum Plain {
    Row15,
}

#[derive(EnumStr)]
#[enumstr(rename_all = "UPPERCASE", split_digits)]
enum OnlyChangesCase {
    Row15,
}

#[derive(Clone, EnumStr)]
#[enumstr(ignore_case, serde(compact), unknown = hex, clap)]
enum DoesNotParse {
    #[enumstr(alias = "none")]
    Empty,
    Value(u8),
    #[enumstr(other)]
    Other(String),
}

fn main() {}
