//! The bytes that an enum of 8 variants adds to firmware for a Cortex-M4, at `opt-level = "s"`.

use std::fs;

use anyhow::{Result, ensure};

use crate::scratch::{self, Crate};

const TARGET: &str = "thumbv7em-none-eabi";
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
    let empty = image_size(&program, "", "black_box(\"\");")?;

    println!("\n| Bytes added on a Cortex-M4 | `to_str` alone | With parsing |\n|---|---|---|");
    for (name, derives) in [
        ("enumstr", "enumstr::EnumStr"),
        ("strum", "strum::IntoStaticStr, strum::EnumString"),
    ] {
        let declaration = format!("#[derive({derives})] pub enum State {{ {VARIANTS} }}");
        let printing = image_size(&program, &declaration, PRINT)? - empty;
        let parsing = image_size(&program, &declaration, &format!("{PRINT} {PARSE}"))? - empty;
        println!("| {name} | {printing} | {parsing} |");
    }
    Ok(())
}

fn image_size(program: &Crate, declaration: &str, body: &str) -> Result<u64> {
    let source = format!(
        "#![no_std] #![no_main] use core::hint::black_box; {declaration}
        #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}
        #[unsafe(no_mangle)] extern \"C\" fn _start() {{ {body} }}"
    );
    program.write("main.rs", &source)?;
    // Without `--nmagic`, the linker would put a gap between code and data.
    let link = ["--", "-Clink-arg=--oformat=binary", "-Clink-arg=--nmagic"];
    let mut cargo = program.cargo(&["rustc", "--release", "-Zbuild-std=core", "--target", TARGET]);
    cargo.args(link).envs([
        ("RUSTC_BOOTSTRAP", "1"),
        ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s"),
        ("CARGO_PROFILE_RELEASE_LTO", "true"),
    ]);
    ensure!(
        cargo.status()?.success(),
        "cargo failed; this needs the rust-src component"
    );
    Ok(fs::metadata(
        program
            .directory
            .join("target")
            .join(TARGET)
            .join("release/scratch"),
    )?
    .len())
}
