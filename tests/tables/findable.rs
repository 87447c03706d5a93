//! Each variant's docs repeat its names and its number, for rustdoc to show and to search.

use std::path::Path;

use enumstr::spirv::grammar::OperandKind;
use enumstr::{Entry, Value};

use support::sources::sources;

fn evaluate(number: &str) -> i128 {
    match (number.strip_prefix("1 << "), number.strip_prefix("0x")) {
        (Some(bit), _) => 1 << evaluate(bit),
        (_, Some(digits)) => i128::from_str_radix(digits, 16).unwrap(),
        _ => number.parse().unwrap(),
    }
}

#[track_caller]
fn check(declaration: &str, entry: Entry) {
    let line = declaration
        .lines()
        .next()
        .unwrap()
        .trim_end_matches(". Not in MLIR.");
    let also = entry
        .aliases()
        .iter()
        .map(|alias| format!("`{alias}`"))
        .collect::<Vec<_>>()
        .join(", ");
    let end = if also.is_empty() {
        also
    } else {
        format!(", also {also}")
    };
    let number = line
        .strip_prefix(&format!("{}` = ", entry.name()))
        .and_then(|rest| rest.strip_suffix(&end));
    assert_eq!(
        number.map(evaluate),
        Some(entry.value()),
        "write: /// `{}` = {}{end}",
        entry.name(),
        entry.value()
    );

    let searched = declaration
        .split_once("#[doc(")
        .map_or("", |(_, rest)| rest.split(']').next().unwrap());
    let searched = Vec::from_iter(searched.split('"').skip(1).step_by(2));
    let names = [&[entry.name()], entry.aliases()].concat();
    assert!(
        searched.iter().all(|alias| names.contains(alias)),
        "{declaration}"
    );
    let code = String::from_iter(
        declaration
            .lines()
            .skip(1)
            .filter(|line| !line.contains("///")),
    )
    .to_lowercase();
    for name in names {
        let is_an_identifier = [format!("    {name} = "), format!("alias = {name}")]
            .iter()
            .any(|form| code.contains(&form.to_lowercase()));
        assert!(
            name == "0" || is_an_identifier || searched.contains(&name),
            "add #[doc(alias = {name:?})]"
        );
    }
}

#[test]
fn the_docs_of_each_variant_agree_with_its_table() {
    let mut module = ("", String::new());
    for table in enumstr::tables().chain([OperandKind::TABLE]) {
        if module.0 != table.module() {
            module = (
                table.module(),
                sources(
                    &Path::new("enumstr/src/tables").join(&table.module()["enumstr::".len()..]),
                ),
            );
        }
        let start = format!(
            "pub enum {}{} {{",
            table.name(),
            if table.is_set() { "Bit" } else { "" }
        );
        let body = module
            .1
            .split_once(&start)
            .unwrap()
            .1
            .split_once("\n}")
            .unwrap()
            .0;
        let declarations = Vec::from_iter(body.split("\n    /// `").skip(1));
        assert_eq!(
            declarations.len(),
            table.entries().len(),
            "each variant of {table:?} needs its line of docs"
        );
        declarations
            .into_iter()
            .zip(table.entries())
            .for_each(|(declaration, entry)| check(declaration, entry));
    }
}
