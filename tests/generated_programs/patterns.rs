//! `unknown(format = "...")` on every number of the small integers, beside names that look like its text.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::Dependencies::Few;
use crate::scratch::Scratch;

fn random_format(rng: &mut Rng) -> String {
    let width = rng.choice(["", "", "01", "03", "07"]).unwrap();
    let (alternate, letter) = rng
        .choice([
            ("", ""),
            ("", "x"),
            ("", "X"),
            ("#", "x"),
            ("", "b"),
            ("#", "b"),
        ])
        .unwrap();
    let placeholder = format!("{{:{alternate}{width}{letter}}}");
    if rng.u8(..3) == 0 {
        let prefix = match (alternate, letter) {
            ("", "x" | "X") => "0x",
            ("", "b") => "0b",
            _ => "",
        };
        return format!("{prefix}{placeholder}");
    }
    let before = rng
        .choice(["TYPE", "a", "x0", "n-", "{{", "é(", "U0x"])
        .unwrap();
    let after = rng.choice(["", "", ")", "0", "f", "}}", " z"]).unwrap();
    format!("{before}{placeholder}{after}")
}

/// Texts that `format` gives for small numbers, and the same with more zeros or in another case.
fn lookalikes(format: &str, rng: &mut Rng) -> Vec<String> {
    let colon = format.find("{:").unwrap();
    let end = colon + format[colon..].find('}').unwrap();
    let [before, after] = [&format[..colon], &format[end + 1..]]
        .map(|text| text.replace("{{", "{").replace("}}", "}"));
    let prefix = match (format.contains('#'), format.contains("b}")) {
        (true, true) => "0b",
        (true, false) => "0x",
        (false, _) => "",
    };
    let mut names = Vec::<String>::new();
    for digits in ["7", "-7", "a", "A", "ff", "0", "11"] {
        let (sign, digits) = digits.split_at(usize::from(digits.starts_with('-')));
        for zeros in (0..9).map(|count| "0".repeat(count)) {
            let name = format!("{before}{prefix}{sign}{zeros}{digits}{after}");
            let name = if rng.u8(..6) == 0 {
                name.to_ascii_uppercase()
            } else {
                name
            };
            if rng.u8(..5) > 0 && !names.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
                names.push(name);
            }
        }
    }
    names
}

#[test]
fn every_number_prints_as_format_does_and_parses_back() {
    let (mut main, mut rng) = (String::new(), Rng::with_seed(19));
    for round in 0..48 {
        let integer = ["u8", "i8", "u16", "i16"][round % 4];
        let (format, ignore_case) = (random_format(&mut rng), rng.bool());
        let names = lookalikes(&format, &mut rng);
        let aliases = String::from_iter(names.iter().map(|name| format!("alias = {name:?},")));
        let options = if ignore_case { "ignore_case" } else { "" };
        writeln!(
            main,
            "check!({integer}, {format:?}, [{options}], [{aliases}], {names:?}, {ignore_case});"
        )
        .unwrap();
    }
    let source = format!(
        "{}fn main() {{\n{main}}}",
        include_str!("sources/patterns.rs")
    );
    Scratch::program("patterns", Few, &source).passes("run");
}
