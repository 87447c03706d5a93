use enumstr::EnumStr;

#[derive(EnumStr)]
enum Alias {
    #[enumstr(rename = "x")]
    Left,
    #[enumstr(alias = "x")]
    Right,
}

#[derive(EnumStr)]
#[enumstr(ignore_case)]
enum Case {
    Mb,
    MB,
}

#[derive(EnumStr)]
#[enumstr(rename_all = "snake_case")]
enum Rule {
    HttpServer,
    HTTPServer,
}

#[derive(EnumStr)]
#[enumstr(dialect(sql, rename_all = "UPPERCASE"), unknown = "Other")]
enum Others {
    Int,
    #[enumstr(skip, rename = "INT")]
    Skipped,
    Other,
}

#[derive(EnumStr)]
enum Constants {
    Left,
    #[enumstr(alias = Left, alias = Old)]
    Right,
    #[enumstr(alias = Old)]
    Centre,
}

fn main() {}
