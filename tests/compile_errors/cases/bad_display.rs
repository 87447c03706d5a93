use enumstr::EnumStr;

struct Opaque;

#[derive(EnumStr)]
enum Templates {
    #[enumstr(display = "{widht}")]
    Misspelt { width: u8 },
    #[enumstr(display = "{1}")]
    Missing(u8),
    #[enumstr(display = "{0")]
    Unmatched(u8),
    #[enumstr(display = "{}")]
    NoFields,
    #[enumstr(display = "({0})")]
    Unprintable(Opaque),
}

#[derive(EnumStr)]
enum Plain {
    #[enumstr(display = "a")]
    A,
}

#[derive(EnumStr)]
#[enumstr(without(Display))]
enum LeftOut {
    #[enumstr(display = "{0}")]
    A(u8),
}

fn main() {}
