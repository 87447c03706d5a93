use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flag = Modes, rename_all = "snake-case", dialect(sql, renameall = "UPPERCASE"))]
enum Mode {
    #[enumstr(alais = "quick")]
    Fast = 1,
}

const _: Modes = Modes::Fast;

fn main() {}
