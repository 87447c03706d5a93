//! Laws that need each shipped type by its name, which only generated source can have.

use std::fmt::Write;

use crate::scratch::{Scratch, enumstr_as};

#[test]
fn every_shipped_type_keeps_its_data() {
    let mut types = String::new();
    for table in enumstr::tables() {
        let path = format!("{}::{}", table.module(), table.name());
        write!(types, "{path}, ").unwrap();
        if table.is_set() {
            write!(types, "{path}Bit, ").unwrap();
        }
    }
    let source = format!(
        "{}types!({types}enumstr::spirv::grammar::OperandKind);\nfn main() {{ reads_back_from_serdes_buffer(); }}",
        include_str!("sources/shipped.rs"),
    );
    let dependencies = enumstr_as("enumstr", &["serde", "spirv-grammar", "tables"])
        + "\nciborium = '0.2'\nrmp-serde = '1'\nserde = { version = '1', features = ['derive'] }";
    Scratch::new("shipped", 2024, &dependencies)
        .with("src/main.rs", &source)
        .passes("run");
}
