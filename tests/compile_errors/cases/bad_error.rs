use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(error(text: u8), error(name: u8 = f), error(number: u32 = |n| n, number: u32 = |n| n))]
enum Malformed {
    A,
}

#[derive(EnumStr)]
#[enumstr(error(text: () = |_| (), number: () = |_| ()))]
enum NeverFails {
    #[enumstr(other, catch_all)]
    A,
}

#[derive(EnumStr)]
#[enumstr(error(text: () = |_| (), number: () = |_| ()))]
enum NeverConverts {
    A(u8),
}

fn main() {}
