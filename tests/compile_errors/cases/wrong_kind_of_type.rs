use enumstr::EnumStr;

#[derive(EnumStr)]
enum Text {
    Known,
    #[enumstr(catch_all)]
    Other(String),
}

#[derive(EnumStr)]
enum Number {
    Known,
    #[enumstr(other)]
    Unknown(u8),
}

enumstr::flags! {
    #[derive(Debug)]
    struct Words: String {
        const A = 1;
    }

    #[derive(Clone, Copy, PartialEq)]
    struct Floats: f32 {
        const A = 1.0;
    }
}

#[derive(EnumStr)]
#[enumstr(repr = bool)]
enum Switch {
    Off,
}

#[derive(Clone, EnumStr)]
#[enumstr(clap)]
enum Borrowed<'a> {
    #[enumstr(other)]
    Word(&'a str),
}

fn main() {
    let _ = (Number::from(1_u8), Text::from_str("a"), Words::A);
}
