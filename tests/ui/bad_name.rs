use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(c_str, unknown = "")]
enum Mode {
    #[enumstr(rename = "")]
    Empty,
    #[enumstr(rename = "a\0b")]
    Nul,
}

fn main() {}
