use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(c_str, unknown = "")]
enum Mode {
    #[enumstr(rename = "a\0b")]
    Nul,
}

#[derive(EnumStr)]
#[enumstr(strip_prefix = "Kind")]
enum ByRule {
    Kind,
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Flag {
    #[enumstr(rename = "")]
    Empty = 0,
}

fn main() {}
