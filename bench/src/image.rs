//! The size of a program that is built to be small: with LTO and one codegen unit.

use std::fs;

use anyhow::{Result, ensure};
use object::{Object, ObjectSection, SectionKind};

use crate::scratch::Crate;

const CORTEX_M4: &str = "thumbv7em-none-eabi";

#[derive(Clone, Copy)]
pub enum Machine {
    CortexM4,
    Host,
}

impl Machine {
    pub fn name(self) -> &'static str {
        match self {
            Self::CortexM4 => "Cortex-M4",
            Self::Host => std::env::consts::ARCH,
        }
    }
}

pub struct Image<'a> {
    pub program: &'a Crate,
    pub machine: Machine,
    /// The `opt-level`.
    pub level: &'static str,
}

impl Image<'_> {
    /// The bytes in the sections of a program that declares `items` and runs `body`.
    pub fn size(&self, items: &str, body: &str) -> Result<u64> {
        let mut cargo = self.program.cargo(&["build", "--release"]);
        let mut path = self.program.directory.join("target");
        let source = match self.machine {
            Machine::Host => format!("use core::hint::black_box; {items} fn main() {{ {body} }}"),
            Machine::CortexM4 => {
                cargo
                    .args(["-Zbuild-std=core", "--target", CORTEX_M4])
                    .env("RUSTC_BOOTSTRAP", "1");
                path.push(CORTEX_M4);
                format!(
                    "#![no_std] #![no_main] use core::hint::black_box; {items}
                    #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}
                    #[unsafe(no_mangle)] extern \"C\" fn _start() {{ {body} }}"
                )
            }
        };
        self.program.write("main.rs", &source)?;
        cargo.envs([
            ("CARGO_PROFILE_RELEASE_OPT_LEVEL", self.level),
            ("CARGO_PROFILE_RELEASE_LTO", "true"),
            ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1"),
        ]);
        ensure!(
            cargo.status()?.success(),
            "cargo failed; firmware needs the rust-src component"
        );
        // The file's own size would count the padding between its segments.
        let bytes = fs::read(path.join("release/scratch"))?;
        let file = object::File::parse(&*bytes)?;
        let stored = file.sections().filter(|section| {
            section.address() != 0 && section.kind() != SectionKind::UninitializedData
        });
        Ok(stored.map(|section| section.size()).sum())
    }
}
