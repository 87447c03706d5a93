use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(rename = "mode")]
enum Mode {
    #[enumstr(ignore_case)]
    Fast,
    Custom(#[enumstr(skip)] u8),
}

fn main() {}
