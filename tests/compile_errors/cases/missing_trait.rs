use enumstr::{EnumStr, Value};

#[derive(EnumStr)]
enum Protocol {
    Tcp = 6,
    #[enumstr(catch_all)]
    Other,
}

#[derive(EnumStr)]
enum Message {
    Hello,
    #[enumstr(catch_all)]
    Other(u32),
}

#[derive(EnumStr)]
enum Token {
    Number(f64),
}

fn names<T: EnumStr>() {}

fn numbers<T: Value>() {}

fn main() {
    names::<Protocol>();
    names::<Message>();
    names::<Token>();
    numbers::<Token>();
}
