use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(only(Displya, open), vis = "pub")]
enum Misspelt {
    A,
}

#[derive(EnumStr)]
#[enumstr(only, vis =)]
enum Empty {
    A,
}

#[derive(EnumStr)]
#[enumstr(flags, only(Display), vis = pub(crate))]
enum WithASet {
    A = 1,
}

#[derive(EnumStr)]
#[enumstr(only(numbers))]
enum NoNumbers {
    A(u8),
}

fn main() {}
