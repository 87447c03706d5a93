use enumstr::EnumStr;
use serde::Serialize;

#[derive(Serialize, EnumStr)]
#[serde(rename_all = "snake_case")]
#[enumstr(names_from = serde, rename_all = "lowercase", prefix = "x", kind = Kind)]
enum NamedTwice {
    #[enumstr(rename = "a")]
    One,
}

#[derive(Serialize, EnumStr)]
#[serde(untagged)]
#[enumstr(names_from = serde)]
enum Untagged {
    One,
}

#[derive(Serialize, EnumStr)]
#[enumstr(names_from = serde)]
enum UntaggedVariant {
    #[serde(rename = "")]
    Empty,
    #[serde(alias = "Taken")]
    One,
    Taken,
    #[serde(untagged)]
    Text(String),
}

#[derive(EnumStr)]
#[cfg_attr(any(), derive(Serialize), serde(rename_all = "lowercase"))]
#[enumstr(names_from = serde)]
enum Optional {
    One,
}

#[derive(EnumStr)]
#[serde(rename_all = "lowercase")]
#[enumstr(names_from = "serde")]
enum LeftOver {
    One,
}

fn main() {}
