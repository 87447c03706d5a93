//! Each row of the reference tables as code: its identifier, its integer type and its dialect.

use std::collections::HashMap;
use std::fmt::Write;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;
use support::rows::{MODULES, rows};

#[test]
fn each_row_converts_both_ways_under_its_identifier() {
    let mut source = String::from(include_str!("sources/rows.rs"));
    source += "fn main() {\n";
    for (module, table) in MODULES {
        let rows = rows::<8>(table);
        let khronos = rows.iter().filter(|row| row[5] == "khronos");
        let khronos: HashMap<_, _> = khronos
            .map(|[ty, _, _, name, value, ..]| ((ty, value), name))
            .collect();

        for rows in rows.chunk_by(|left, right| left[0] == right[0]) {
            let [ty, kind, repr, ..] = rows[0];
            let path = format!("enumstr::{module}::{ty}");
            let variants = if kind == "flags" {
                format!("{path}Bit")
            } else {
                path.clone()
            };
            let (mut printed, mut parsed) = (String::new(), String::new());
            for [ty, _, _, name, value, role, _, ident] in rows {
                if matches!(*role, "alias" | "khronos") {
                    let constant = if *ident == "-" {
                        "None".into()
                    } else {
                        format!("Some({path}::{ident})")
                    };
                    writeln!(parsed, "({constant}, {name:?}, {value}),").unwrap();
                } else {
                    let khronos = khronos.get(&(ty, value)).unwrap_or(&name);
                    writeln!(
                        printed,
                        "({variants}::{ident}, {path}::{ident}, {name:?}, {value}, {khronos:?}),"
                    )
                    .unwrap();
                }
            }
            let check = if module == "replay" { kind } else { module };
            writeln!(
                source,
                "check!({check} {path}, {variants}, {repr}, [{printed}], [{parsed}]);"
            )
            .unwrap();
        }
    }
    Scratch::program("identifiers", All, &(source + "}")).passes("run");
}
