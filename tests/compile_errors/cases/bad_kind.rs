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

#[derive(EnumStr)]
#[enumstr(kind = DoorKind, property(open: bool = false))]
enum Door {
    Locked(u8),
}

#[derive(EnumStr)]
#[enumstr(kind = CellKind, property(size: usize = size_of::<T>()), property(label: &'a str = ""))]
enum Cell<'a, T> {
    Full(&'a T),
}

fn main() {}
