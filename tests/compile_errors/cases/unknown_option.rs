use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(nmae = "x")]
enum Mode {
    Fast,
}

#[derive(EnumStr)]
#[enumstr(set = Styles)]
enum Style {
    Bold = 1,
}

const _: Styles = Styles::Bold;

fn uses_cause_no_further_errors() {
    let _ = (
        Mode::Fast.to_str(),
        Mode::Fast.to_string(),
        Mode::Fast.to_u32(),
    );
    let _ = (Mode::from_str(""), "".parse::<Mode>(), Mode::try_from(0));
    let _ = (
        Mode::iter(),
        Mode::NAMES,
        Mode::open(0),
        <Mode as enumstr::Value>::TABLE,
    );
}

fn main() {}
