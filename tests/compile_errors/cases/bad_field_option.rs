use enumstr::EnumStr;

struct NoDefault;

#[derive(EnumStr)]
#[enumstr(default_fields, serde(compact))]
enum DropsFields {
    A(u8, NoDefault),
}

#[derive(EnumStr)]
#[enumstr(default_fields)]
enum NoFields {
    A,
}

#[derive(EnumStr)]
#[enumstr(iter)]
enum DoesNotParse {
    A(u8),
}

fn main() {}
