//! `names_from = serde` beside serde's real derive, on generated identifiers and attributes.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

const RULES: [&str; 8] = [
    "lowercase",
    "UPPERCASE",
    "PascalCase",
    "camelCase",
    "snake_case",
    "SCREAMING_SNAKE_CASE",
    "kebab-case",
    "SCREAMING-KEBAB-CASE",
];
const WORDS: [&str; 14] = [
    "HTTP", "Error", "x", "86", "_", "__", "V2", "iOS", "Über", "Éa", "ß", "Дом", "名", "ǅ",
];

fn variant(position: usize, has_camel_case: bool, rng: &mut Rng) -> String {
    let mut ident = String::from_iter((0..rng.u8(1..5)).map(|_| rng.choice(WORDS).unwrap()));
    // serde's derive panics on `camelCase` if the first letter is not ASCII.
    if ident
        .starts_with(|first: char| first.is_ascii_digit() || (has_camel_case && !first.is_ascii()))
    {
        ident.insert(0, 'N');
    }
    let raw = if rng.u8(..6) == 0 { "r#" } else { "" };
    let options = match rng.u8(..12) {
        0 => format!(r#"rename = "both {position}""#),
        1 => format!(r#"rename(serialize = "out {position}")"#),
        2 => format!(r#"rename(deserialize = "in {position}")"#),
        3 => format!(r#"rename(deserialize = "in {position}", serialize = "out {position}")"#),
        4 => format!(r#"alias = "a {position}", alias = "b {position}""#),
        _ => String::new(),
    };
    format!("#[serde({options})] {raw}{ident}n{position},")
}

#[test]
fn names_are_those_that_serde_writes_and_reads() {
    let (mut main, mut rng) = (String::new(), Rng::with_seed(20));
    for round in 0..40 {
        let (rule, other) = (RULES[round % 8], rng.choice(RULES).unwrap());
        let rules = match round / 8 {
            0 => format!("rename_all(serialize = {rule:?})"),
            1 => format!("rename_all(deserialize = {rule:?})"),
            2 => format!("rename_all(serialize = {rule:?}, deserialize = {other:?})"),
            _ => format!("rename_all = {rule:?}"),
        };
        let variants = String::from_iter(
            (0..25).map(|position| variant(position, rules.contains("camel"), &mut rng)),
        );
        writeln!(main, "check!({rules}; r#type, {variants});").unwrap();
    }
    let source = format!(
        "{}fn main() {{\n{main}}}",
        include_str!("sources/serde_names.rs")
    );
    Scratch::program("serde_names", All, &source).passes("run");
}
