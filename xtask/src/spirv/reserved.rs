//! The command's table of the ranges that `spir-v.xml` sets aside for vendors.

use std::fmt::Write;

use anyhow::{Context, Result};
use roxmltree::Document;

pub const PATH: &str = "enumstr-cli/src/question/reserved/generated.rs";

pub fn generate(registry: &Document) -> Result<String> {
    let mut text = String::from(
        "//! Written by `xtask` from Khronos' `spir-v.xml`. Do not edit.\n\nuse super::Range;\n\npub const RANGES: &[Range] = &[\n",
    );
    for ids in registry
        .descendants()
        .filter(|node| node.has_tag_name("ids"))
    {
        let [of, vendor] = ["type", "vendor"].map(|name| ids.attribute(name).unwrap_or_default());
        // Generators have no ranges, and a range without a vendor is free.
        if of == "vendor" || ["", "N/A"].contains(&vendor) {
            continue;
        }
        let number = |name| {
            ids.attribute(name)
                .unwrap_or_default()
                .parse::<u32>()
                .with_context(|| format!("the {name} of a range of {vendor}"))
        };
        let (first, last) = (number("start")?, number("end")?);
        // The first range is that of the core specification.
        if first > 0 {
            writeln!(
                text,
                "    Range {{ of: {of:?}, first: {first}, last: {last}, vendor: {vendor:?} }},"
            )?;
        }
    }
    Ok(text + "];\n")
}
