use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(serialize_all = "snake_case", ascii_case_insensitive)]
enum Mode {
    #[enumstr(serialize = "quick", to_string = "fast")]
    Fast,
    #[enumstr(disabled, message = "slow", props(speed = 1))]
    Slow,
    #[enumstr(default)]
    Other(String),
}

fn main() {}
