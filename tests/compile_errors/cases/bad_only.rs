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

#[derive(enumstr::EnumStr)]
#[enumstr(only(to_str))]
enum Printed {
    #[enumstr(display = "{0}")]
    Number(u8),
}

#[derive(EnumStr)]
#[enumstr(only(TryFrom<u8>, From<Repr>, Into, TryFrom<String>))]
enum NoSuchImpl {
    A,
}

#[derive(EnumStr)]
#[enumstr(without(Into<&str>, Into<&'static str>, TryFrom<&str> Display))]
enum Twice {
    A,
}

fn main() {}
