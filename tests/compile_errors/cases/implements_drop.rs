use enumstr::EnumStr;

#[derive(EnumStr)]
enum Guard {
    Held,
    Free,
}

impl Drop for Guard {
    fn drop(&mut self) {}
}

fn main() {}
