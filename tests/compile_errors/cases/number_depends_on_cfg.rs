use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flags, auto_bits, serde(repr))]
enum Right {
    Read,
    #[cfg(all())]
    Audit,
    Admin,
    Owner,
}

#[derive(EnumStr)]
#[enumstr(serde(compact))]
enum Level {
    #[cfg(all())]
    Trace = 4,
    Info,
    Warn = 8,
    #[cfg_attr(all(), cfg(all()))]
    Severe,
    Error,
}

#[derive(EnumStr)]
#[enumstr(kind = TokenKind, kind_attr(enumstr(serde(any))))]
enum Token {
    #[cfg(all())]
    Number(u8),
    End,
}

#[derive(EnumStr)]
#[enumstr(flags, auto_bits, kind = BitKind, kind_attr(enumstr(serde(repr))))]
enum Bit {
    #[cfg(all())]
    First,
    Second,
}

fn main() {}
