use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(dialect(c), c_str, property(iter: u8 = 0))]
enum Plain {
    NAMES,
    #[enumstr(rename = "renamed")]
    Old,
    #[enumstr(alias = Old)]
    New,
}

#[allow(non_camel_case_types)]
#[derive(EnumStr)]
#[enumstr(flags)]
enum Flag {
    all = 1,
    open = 2,
}

fn main() {}
