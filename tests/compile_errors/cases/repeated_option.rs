use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(ignore_case, prefix = "a", dialect(sql), property(size: u8 = 0))]
#[enumstr(ignore_case, prefix = "b", dialect(sql), property(size: u8 = 0), without(iter, iter))]
enum Mode {
    #[enumstr(
        rename = "a",
        rename = "b",
        rename(sql = "c", sql = "d"),
        with(size = 1, size = 2)
    )]
    Fast,
}

fn main() {}
