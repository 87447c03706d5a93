//! The bytes that `Opcode` adds to a stripped release binary.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::Result;

use crate::scratch::{self, Crate};
use crate::tables::Opcode::ROWS;

/// Each program prints one opcode, which the optimiser cannot know.
const PRINT: &str = "println!(\"{}\", <&str>::from(black_box(Opcode::OpNop)));";
const PARSE: &str = "println!(\"{}\", black_box(\"\").parse::<Opcode>().is_ok());";

pub fn run() -> Result<()> {
    let dependencies =
        |features| format!("{}\n{}", scratch::enumstr_with(features), scratch::PEERS);
    let plain = Crate::new("size", &dependencies(&[]))?;
    let with_tables = Crate::new("size-tables", &dependencies(&["tables", "spirv-grammar"]))?;

    let variants: String = ROWS
        .iter()
        .map(|(name, value)| format!("{name} = {value},"))
        .collect();
    let declare =
        |derives| format!("#[derive({derives})] #[repr(u32)] pub enum Opcode {{ {variants} }}");
    let empty = binary_size(&plain, "", "println!(\"{}\", black_box(\"\"));")?;

    println!("\n| Bytes added by `Opcode` | `to_str` alone | With parsing |\n|---|---|---|");
    for (name, program, declaration) in [
        ("enumstr", &plain, declare("enumstr::EnumStr")),
        (
            "`enumstr::spirv`, with `tables` and `spirv-grammar` on",
            &with_tables,
            "use enumstr::spirv::Opcode;".into(),
        ),
        (
            "strum",
            &plain,
            declare("strum::IntoStaticStr, strum::EnumString"),
        ),
    ] {
        let printing = binary_size(program, &declaration, PRINT)? - empty;
        let parsing = binary_size(program, &declaration, &format!("{PRINT} {PARSE}"))? - empty;
        println!("| {name} | {printing} | {parsing} |");
    }
    Ok(())
}

fn binary_size(program: &Crate, declaration: &str, body: &str) -> Result<u64> {
    program.write(
        "main.rs",
        &format!("use std::hint::black_box; {declaration} fn main() {{ {body} }}"),
    )?;
    program.run(&["build", "--release"])?;
    Ok(fs::metadata(
        program
            .directory
            .join(format!("target/release/scratch{EXE_SUFFIX}")),
    )?
    .len())
}
