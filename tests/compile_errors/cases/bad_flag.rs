use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flags, unknown = "?", dialect(short))]
enum Mode {
    Implicit,
    #[enumstr(rename = "x|y")]
    Split = 1,
    #[enumstr(alias = "spaced ")]
    Spaced = 2,
    #[enumstr(rename = "7")]
    Number = 4,
    #[enumstr(rename(short = "-8"))]
    Negative = 8,
    #[enumstr(skip, alias = "gone")]
    Skipped = 16,
}

#[derive(EnumStr)]
#[enumstr(flags = Same)]
enum Same {
    Only = 1,
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Fields {
    Value(u8),
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Fallback {
    #[enumstr(catch_all)]
    Other(u32),
}

#[derive(EnumStr)]
#[enumstr(flags)]
enum Generic<const N: usize> {
    Only = 1,
}

const _: ModeSet = ModeSet::Split.union(ModeSet::Implicit);

#[derive(EnumStr)]
#[enumstr(flags)]
enum SeveralWithoutValues {
    First,
    Second = 1 << 1,
    Third,
}

#[derive(EnumStr)]
#[enumstr(flags, separator = " ")]
enum Spaced {
    #[enumstr(rename = "read\tonly")]
    ReadOnly = 1,
}

fn main() {}
