use enumstr::EnumStr;

#[derive(EnumStr)]
enum Wide {
    Big = 1 << 40,
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Mode {
    #[enumstr(rename = "7")]
    Number = 1 << 2,
}

fn main() {}
