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
enum NoField {
    #[enumstr(other)]
    Other,
}

fn main() {}
