//! Each word of `only`, `without` and `set_without` compiles alone, on each kind of type.

use std::fmt::Write;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

const TEXT: &str = "Display AsRef to_str NAMES text";
const PARSING: &str = "FromStr TryFrom TryFrom<&str> from_str";
const NUMBERS: &str =
    "From Into<Repr> Value VARIANTS iter from_bytes to_repr from_repr from_u32 to_u32 numbers";
const ANY_NUMBER: &str = "Display FromStr to_str from_str name from_name NAMES iter Value text";
const ANY_SET: &str = "Display FromStr from_str to_str IntoIterator iter empty all bits from_bits \
    from_bits_truncate is_empty is_all contains intersects union intersection difference \
    symmetric_difference complement insert remove toggle set from_bits_retain from_name iter_names";
const DERIVED_SET: &str = "TryFrom From Default Debug open from_bytes to_repr from_repr from_u32 \
    to_u32 unknown_bits variants pieces clear TryFrom<&str> From<Repr> Into<Repr>";

/// Each has `OPTIONS` once, and `MORE` where it may get the variants that make it large.
const KINDS: &[(&str, &[&str])] = &[
    (
        "#[derive(EnumStr, Clone)] #[enumstr(OPTIONS)] pub enum T { A = 1 << 2, MORE #[enumstr(skip)] S }",
        &[TEXT, PARSING, NUMBERS, "TryFrom<Repr> Into<&str>"],
    ),
    (
        "#[derive(EnumStr, Clone)] #[enumstr(OPTIONS)] pub enum T { #[enumstr(other, catch_all)] A, MORE }",
        &[TEXT, PARSING, NUMBERS, "From<u32> Into<&str>"],
    ),
    (
        "#[derive(EnumStr, Clone)] #[enumstr(OPTIONS)] #[repr(u32)] pub enum T { A, MORE #[enumstr(catch_all)] R(u32), #[enumstr(catch_all = 5..=99)] P(u32) }",
        &[ANY_NUMBER, "TryFrom TryFrom<&str> From<Repr>", NUMBERS],
    ),
    (
        "#[derive(EnumStr, Clone)] #[enumstr(OPTIONS)] pub enum T { A, MORE #[enumstr(other)] R(String) }",
        &[TEXT, PARSING],
    ),
    (
        "#[derive(EnumStr, Clone)] #[enumstr(OPTIONS)] pub enum T<X> { A, MORE #[enumstr(skip)] S(X) }",
        &[TEXT, PARSING],
    ),
    (
        "#[derive(Clone)] pub struct T(pub u8); #[enumstr::constants(repr = u8, OPTIONS)] impl T { pub const A: Self = Self(1); CONSTANTS }",
        &[ANY_NUMBER],
    ),
    (
        "enumstr::flags! { #[derive(Clone)] #[enumstr(OPTIONS)] pub struct T: u8 { const A = 1; } }",
        &["Value text", ANY_SET],
    ),
];

#[test]
fn each_word_compiles_alone() {
    let (mut variants, mut constants) = (String::new(), String::new());
    for number in 10..35 {
        write!(variants, "V{number},").unwrap();
        write!(constants, "pub const V{number}: Self = Self({number});").unwrap();
    }
    let mut types = Vec::new();
    for (kind, words) in KINDS {
        let small = kind.replace("MORE", "").replace("CONSTANTS", "");
        let large = kind
            .replace("MORE", &variants)
            .replace("CONSTANTS", &constants);
        let words = words.iter().flat_map(|words| words.split(' '));
        let mut options = Vec::from_iter(words.clone().map(|word| format!("only({word})")));
        options.extend(
            ["", "serde(any)", "serde(text), schemars", "clap"]
                .map(|more| format!("only(), {more}")),
        );
        for options in options {
            types.push(small.replace("OPTIONS", &options));
            types.extend((large != small).then(|| large.replace("OPTIONS", &options)));
        }
        types.extend(words.map(|word| small.replace("OPTIONS", &format!("without({word})"))));
    }
    for word in [ANY_SET, DERIVED_SET].join(" ").split(' ') {
        types.push(format!("#[derive(EnumStr)] #[enumstr(flags, open, without(text, numbers, Value), set_without({word}))] pub enum T {{ A = 1 }}"));
    }

    for other in ["R", "R(String)", "R(std::borrow::Cow<'static, str>)"] {
        types.push(format!("#[derive(EnumStr)] #[enumstr(only(), impls(From<&str>))] pub enum T {{ A, #[enumstr(other)] {other} }}"));
    }

    let mut source = String::new();
    for (position, ty) in types.iter().enumerate() {
        let import = if ty.contains("EnumStr") {
            "use enumstr::EnumStr;"
        } else {
            ""
        };
        writeln!(source, "pub mod case_{position} {{ {import} {ty} }}").unwrap();
    }
    Scratch::library("only", All, &source).passes("build");
}
