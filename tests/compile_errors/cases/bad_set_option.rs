use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(open, unnamed_bits = !0)]
enum Plain {
    Read = 1,
}

#[derive(EnumStr)]
#[enumstr(flags, unnamed_bits = !0)]
enum Closed {
    Read = 1,
}

#[derive(EnumStr)]
#[enumstr(flags, open, unnamed_bits = "all")]
enum Text {
    Read = 1,
}

#[derive(EnumStr)]
#[enumstr(set_attr(must_use), set_attr = "derive(Pod)", set_attr("text"))]
enum NoSet {
    Read = 1,
}

fn main() {}
