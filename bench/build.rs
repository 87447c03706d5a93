//! Declares each measured table for us and for the peers, from the same rows.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const REFERENCE: &str = "../tests/tables/reference";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={REFERENCE}");
    let read = |file| fs::read_to_string(format!("{REFERENCE}/{file}"));
    let tsv = read("spirv.tsv")? + &read("replay.tsv")?;
    let rows = |table: &str| -> Vec<(&str, &str)> {
        let rows = tsv.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let rows = rows.filter(|row| row[0] == table && row[5] == "name");
        rows.map(|row| (row[3], row[4])).collect()
    };

    let mut code = String::new();
    for (macro_name, table) in [
        ("plain", "Scope"),
        ("plain", "StorageClass"),
        ("plain", "Capability"),
        ("plain", "Opcode"),
        ("flags", "ImageOperands"),
    ] {
        write!(code, "{macro_name}! {{ {table}:")?;
        for (name, value) in rows(table) {
            write!(code, " {name} {name:?} = {value},")?;
        }
        code.push_str(" }\n");
    }
    code.push_str("peer! { PeerOperationCode:");
    for (_, value) in rows("OperationCode") {
        write!(code, " Code{value} = {value},")?;
    }
    code.push_str(" }\n");
    code.push_str("shifts! {");
    for bit in 0..u32::BITS {
        write!(code, " Bit{bit} = {bit},")?;
    }
    code.push_str(" }\n");
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("tables.rs"),
        code,
    )?)
}
