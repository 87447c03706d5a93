use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(property(bytes: usize), dialect(khronos))]
enum Element {
    Missing,
    #[enumstr(with(byte = 1), rename(kronos = "m"))]
    Misspelt,
}

#[derive(EnumStr)]
enum Bare {
    #[enumstr(with(bytes = 1), rename(sql = "x"))]
    Only,
}

const _: usize = Element::Misspelt.bytes();

fn main() {}
