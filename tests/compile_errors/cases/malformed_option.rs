use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr]
#[enumstr("docs")]
#[enumstr(prefix = 1)]
#[enumstr(c_str = true)]
#[enumstr(flags = "Modes")]
#[enumstr(separator = "or")]
#[enumstr(unknown = decimal)]
#[enumstr(dialect("sql"))]
#[enumstr(property(size))]
#[enumstr(without(iter = 1))]
#[enumstr(crate = "enumstr")]
enum Mode {
    #[enumstr(rename = fast, alias = 3.5, with(size))]
    Fast = 1,
}

const _: Modes = Modes::Fast;

fn main() {}
