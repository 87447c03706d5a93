//! The bytes that an enum of 8 variants adds to firmware for a Cortex-M4, at `opt-level = "s"`.

use anyhow::Result;

use crate::image::{Image, Machine};
use crate::scratch::{self, Crate};

const VARIANTS: &str =
    "Idle, Sampling, Transmitting, Receiving, Sleeping, Charging, Updating, Fault";
const PRINT: &str = "black_box(<&str>::from(black_box(State::Idle)));";
const PARSE: &str = "black_box(black_box(\"\").parse::<State>().ok());";

pub fn run() -> Result<()> {
    let strum = "strum = { version = '0.28', default-features = false, features = ['derive'] }";
    let program = Crate::new(
        "firmware",
        &format!("{}\n{strum}", scratch::enumstr_with(&[])),
    )?;
    let image = Image {
        program: &program,
        machine: Machine::CortexM4,
        level: "s",
    };
    let empty = image.size("", "black_box(\"\");")?;

    println!("\n| Bytes added on a Cortex-M4 | `to_str` alone | With parsing |\n|---|---|---|");
    for (name, derives) in [
        ("enumstr", "enumstr::EnumStr"),
        ("strum", "strum::IntoStaticStr, strum::EnumString"),
    ] {
        let declaration = format!("#[derive({derives})] pub enum State {{ {VARIANTS} }}");
        let printing = image.size(&declaration, PRINT)? - empty;
        let parsing = image.size(&declaration, &format!("{PRINT} {PARSE}"))? - empty;
        println!("| {name} | {printing} | {parsing} |");
    }
    Ok(())
}
