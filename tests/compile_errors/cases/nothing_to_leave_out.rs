use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flags, without(Dispaly), set_without(AsRef))]
enum Mode {
    Fast = 1,
}

fn main() {}
