use enumstr::EnumStr;

const BASE: i32 = 8;

#[derive(EnumStr)]
#[enumstr(repr = core::ffi::c_int)]
enum Protocol {
    #[enumstr(value = 600)]
    Tcp,
    #[enumstr(value = (0x258))]
    Udp,
    #[enumstr(value = 600, skip)]
    Skipped,
    #[enumstr(value = 600, synonym)]
    Allowed,
    #[enumstr(value = (BASE + 1) * -2)]
    Computed,
    #[enumstr(value = (BASE+1)*-2)]
    Copied,
}

#[derive(EnumStr)]
#[enumstr(flags, repr = u8)]
enum Flag {
    #[enumstr(value = 0)]
    None,
    #[enumstr(value = b'\0')]
    Nothing,
}

#[derive(EnumStr)]
enum Discriminants {
    #[enumstr(synonym)]
    A,
}

#[derive(EnumStr)]
#[enumstr(flags, auto_bits)]
enum Automatic {
    #[enumstr(synonym)]
    A,
}

#[derive(EnumStr)]
enum Rest {
    #[enumstr(value = 1)]
    A,
    #[enumstr(catch_all, synonym)]
    Other(u32),
}

fn main() {}
