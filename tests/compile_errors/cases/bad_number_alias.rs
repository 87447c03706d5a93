use enumstr::EnumStr;

#[derive(EnumStr)]
#[repr(u8)]
enum Ambiguous {
    #[enumstr(alias = 1..=4, alias = 9..=7, alias = 256)]
    A = 0,
    #[enumstr(alias = 4..=5, alias = 6..)]
    B = 2,
    C = 1 + 2,
    #[enumstr(skip, alias = 20)]
    D = 21,
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Flag {
    #[enumstr(alias = 2)]
    A = 1,
}

#[derive(EnumStr)]
enum Fields {
    #[enumstr(alias = 2)]
    A(u8),
}

fn main() {}
