use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(c_str)]
enum Method {
    #[enumstr(skip, alias = "hidden")]
    Skipped,
    #[enumstr(other, rename = "rest")]
    Other(String),
    #[enumstr(other)]
    Second(String),
    #[enumstr(skip, other)]
    Both(String),
}

#[derive(EnumStr)]
enum TwoFields {
    #[enumstr(other)]
    Other(String, u8),
}

#[derive(EnumStr)]
enum TwoWithoutFields {
    #[enumstr(other, catch_all)]
    First,
    #[enumstr(catch_all)]
    Second,
}

#[derive(EnumStr)]
#[enumstr(impls(From<&str>, Debug))]
enum NoOther {
    A,
}

fn main() {}
