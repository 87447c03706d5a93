use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flags)]
enum Literal {
    Hot = 1,
    Both = 3,
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Computed {
    Hot = 1 << 0,
    #[enumstr(skip)]
    Cold = 1 << 1,
    Both = 1 | 2,
}

#[derive(EnumStr)]
#[enumstr(flags, repr = i8)]
enum Assigned {
    #[enumstr(value = -1)]
    All,
}

fn main() {}
