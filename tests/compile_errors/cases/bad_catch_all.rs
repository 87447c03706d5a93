use enumstr::EnumStr;

#[derive(EnumStr)]
enum NoNumbers {
    Value(u8),
    #[enumstr(catch_all)]
    Other,
}

#[derive(EnumStr)]
enum WrongInteger {
    #[enumstr(catch_all, alias = "rest")]
    Other(u8),
}

#[derive(EnumStr)]
enum MoreFields {
    Value(u32),
    #[enumstr(catch_all)]
    Other(u32),
    #[enumstr(other)]
    Text(&'static str),
}

#[derive(EnumStr)]
enum Generic<T> {
    #[enumstr(catch_all)]
    Other(T),
}

fn main() {}
