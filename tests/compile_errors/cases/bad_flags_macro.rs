enumstr::flags! {
    #[enumstr(serde, flags, renam_all = "lowercase", without(Debug), rename = "x", error(number: u8 = f))]
    struct Options: u8 {
        #[enumstr(rename = "a|b", alias = Old)]
        const A = 1;
        #[bitflags(flag_name = "C")]
        const B = 2;
        #[enumstr(other)]
        const C = 4;
        #[enumstr(skip, alias = "d")]
        const D = 8;
        #[bitflags(flag_name = "0x1")]
        const E = 16;
        const to_str = 32;
        #[bitflags(name = "f")]
        const F = 64;
    }

    struct NoInteger {
        const A = 1;
    }

    struct Syntax: u8 {
        pub const A: u8 = 1;
        B = 2;
        const C = "three";
        const D = 4
    }
}

fn main() {
    let _ = (Options::A | Options::D).iter_names();
    let _ = (Syntax::A | Syntax::D).to_string();
}
