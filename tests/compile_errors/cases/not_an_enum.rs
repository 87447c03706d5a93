use enumstr::EnumStr;

#[derive(EnumStr)]
struct Flags(u32);

#[derive(EnumStr)]
union Bits {
    raw: u32,
}

fn main() {}
