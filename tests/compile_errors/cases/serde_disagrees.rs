use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(serde(variant))]
enum WithAField {
    Known,
    #[enumstr(other)]
    Other(String),
}

#[derive(schemars::JsonSchema, EnumStr)]
#[serde(rename_all = "snake_case")]
#[enumstr(serde(text))]
enum LeftOver {
    FirstOne,
    SecondOne,
    #[serde(rename = "3")]
    Third,
    #[serde(alias = "4")]
    #[enumstr(rename = "fourth")]
    Fourth,
}

#[derive(serde::Serialize, EnumStr)]
#[serde(rename_all = "snake_case")]
#[enumstr(rename_all = "snake_case")]
enum TwoNames {
    NotFound,
    HTTPError,
}

fn main() {}
