pub struct Port(u16);

type Alias = Port;

macro_rules! port {
    ($name:ident = $number:literal) => {
        const $name: Self = Self($number);
    };
}

#[enumstr::constants(repr = u16)]
impl Port {
    const BY_PATH: crate::Port = Port(1);
    const BY_ALIAS: Alias = Port(2);
    port!(BY_MACRO = 3);
    #[enumstr(skip)]
    const SKIPPED: Alias = Port(4);
    #[enumstr(rename = "five")]
    const RENAMED: Alias = Port(5);
    const OTHER: Option<Self> = None;
}

fn main() {}
