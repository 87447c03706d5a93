enumstr::flags! {
    #[enumstr(separator = "=")]
    struct Word: u16 {
        #[enumstr(mask)]
        const ZERO = 0;
        #[enumstr(mask)]
        const KIND = 0x30;
        #[enumstr(mask)]
        const SHARED = 0x60;
        #[enumstr(field = KIND)]
        const UNSHIFTED = 2;
        #[enumstr(field = KINDS)]
        const SLIP = 0;
        #[enumstr(field = SLIP)]
        const NO_MASK = 0;
        #[enumstr(mask, field = KIND)]
        const BOTH = 0x100;
        #[enumstr(mask)]
        const _ = 0x200;
    }

    struct Equals: u8 {
        #[enumstr(mask, rename = "a=b")]
        const A = 1;
    }
}

#[derive(enumstr::EnumStr)]
#[enumstr(flags, open)]
enum Bit {
    #[enumstr(mask)]
    Kind = 3,
    #[enumstr(field = Kind)]
    None = 0,
}

fn main() {
    let _ = Word::all().field(Word::KIND);
}
