use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(serde(number))]
enum Unknown {
    A,
}

#[derive(EnumStr)]
#[enumstr(serde(list))]
enum NoSet {
    A,
}

#[derive(EnumStr)]
#[enumstr(serde(repr))]
enum NoNumbers {
    #[enumstr(other)]
    A(String),
}

#[derive(EnumStr)]
#[enumstr(serde(any))]
enum Ambiguous {
    #[enumstr(rename = "8")]
    Eight = 3,
    #[enumstr(alias = "+16")]
    Sixteen = 1 << 5,
    True = 40,
    #[enumstr(rename = "TRUE")]
    Yes = 41,
}

#[derive(EnumStr)]
#[enumstr(schemars)]
enum NoSerde {
    A,
}

#[derive(EnumStr)]
#[enumstr(serde)]
enum Bare {
    A,
}

#[derive(EnumStr)]
#[enumstr(serde(any), rename_all = "lowercase")]
enum Implicit {
    #[enumstr(rename = "0")]
    Zero,
    #[enumstr(rename = "1")]
    One,
    Tiny,
}

fn main() {}
