use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(auto_bits)]
enum NoSet {
    A,
}

#[derive(EnumStr)]
#[enumstr(flags, auto_bits)]
enum Numbered {
    A = 1,
    #[enumstr(value = 2)]
    B,
    C,
}

macro_rules! nine {
    ($name:ident, $repr:ty) => {
        #[derive(EnumStr)]
        #[enumstr(flags, auto_bits, repr = $repr)]
        enum $name {
            A,
            B,
            C,
            D,
            E,
            F,
            G,
            H,
            I,
        }
    };
}

nine!(TooMany, u8);
nine!(TooManyForAnAlias, core::ffi::c_uchar);

fn main() {}
