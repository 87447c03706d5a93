use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(kind_attr(derive(Default)))]
enum NoKind {
    #[enumstr(kind_attr(default))]
    A(u8),
}

#[derive(EnumStr)]
#[enumstr(kind = NumberKind)]
enum Number {
    #[enumstr(catch_all)]
    Other(u32),
}

#[derive(EnumStr)]
#[enumstr(kind = Same)]
enum Same {
    A(u8),
}

#[derive(EnumStr)]
#[enumstr(kind = ClashKind, prefx = "a")]
enum Clash {
    #[enumstr(rename = "b")]
    A(u8),
    #[enumstr(rename = "b")]
    B,
}

fn main() {}
