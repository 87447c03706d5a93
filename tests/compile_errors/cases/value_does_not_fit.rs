use enumstr::EnumStr;

#[derive(EnumStr)]
enum Negative {
    Error = -2,
    Implicit,
}

#[derive(EnumStr)]
enum Wide {
    Last = 0xffff_ffff,
    Implicit,
}

#[derive(EnumStr)]
#[repr(C)]
enum Unsigned {
    Top = 0x8000_0000,
}

fn main() {}
