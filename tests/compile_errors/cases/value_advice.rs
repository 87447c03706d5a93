use enumstr::EnumStr;

#[derive(EnumStr)]
enum Folded {
    Bad = -1 - 1,
    Implicit,
    Inverted = !(1 << 2),
}

#[derive(EnumStr)]
enum Last {
    Max = 0xffff_ffff,
    #[enumstr(catch_all)]
    Other(u32),
}

fn main() {}
