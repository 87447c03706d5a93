//! Laws that need each shipped type by its name, which only generated source can have.

use std::fmt::Write;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

#[test]
fn every_shipped_type_keeps_its_data() {
    let mut types = String::new();
    let mut main = String::from("reads_back_from_serdes_buffer();");
    for table in enumstr::tables() {
        let path = format!("{}::{}", table.module(), table.name());
        write!(types, "{path}, ").unwrap();
        if table.is_set() {
            write!(types, "{path}Bit, ").unwrap();
            write!(main, "collecting_loses_no_bit(|bits| {path}::from_repr(bits as _).unwrap_or({path}::from_bits_truncate(bits as _)));").unwrap();
        }
    }
    let source = format!(
        "{}{}types!({types}enumstr::spirv::grammar::OperandKind);\nfn main() {{ {main} }}",
        include_str!("sources/shipped.rs"),
        include_str!("../support/collecting.rs"),
    );
    Scratch::program("shipped", All, &source).passes("run");
}
