//! Runs the recipe, and lists the header's enums for the tests without bindgen's help.

use std::error::Error;
use std::fmt::Write;
use std::{env, fs};

mod recipe {
    include!("recipe.rs");

    pub const RUN: fn() -> Result<(), Box<dyn Error>> = main;
}

fn main() -> Result<(), Box<dyn Error>> {
    recipe::RUN()?;
    let header = fs::read_to_string("/usr/include/vulkan/vulkan_core.h")?;
    let (mut enums, mut known_bits) = (String::new(), String::new());
    for name in header
        .lines()
        .filter_map(|line| line.strip_prefix("typedef enum ")?.strip_suffix(" {"))
    {
        write!(enums, "{name}::TABLE,")?;
        if name.contains("FlagBits") {
            write!(known_bits, "({name:?}, {name}::all().bits()),")?;
        }
    }
    let lists = format!(
        "const ENUMS: &[&Table] = &[{enums}]; const KNOWN_BITS: &[(&str, u32)] = &[{known_bits}];"
    );
    Ok(fs::write(env::var("OUT_DIR")? + "/lists.rs", lists)?)
}
