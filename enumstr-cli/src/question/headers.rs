//! Names as C and C++ headers spell them, with the type before the value.

use enumstr::Table;

use super::answer::Answer;
use super::search::names;
use super::types::{Type, loosely};

/// Such as `SpvCapabilityGroups`, `spv::MemoryAccessMask::Volatile` and `EF_AMDGPU_MACH_AMDGCN_GFX90A`.
pub fn find(tables: &[&'static Table], text: &str) -> Vec<Answer> {
    let text = loosely(text);
    let mut found = Vec::new();
    for &table in tables {
        let meant = value_names(Type::Table(table), &text);
        let entries = table.entries().filter(|entry| {
            !meant.is_empty() && names(entry).any(|name| meant.contains(&loosely(name)))
        });
        found.extend(entries.map(|entry| Answer::Value(table, entry.value())));
    }
    found
}

/// What may be left of a loose text, once all that a header adds for this type is taken off.
fn value_names(ty: Type, text: &str) -> Vec<String> {
    let text = match text.strip_prefix("spv") {
        Some(rest) if ty.module() == "spirv" => rest,
        _ => text,
    };
    let mut meant = Vec::new();
    for type_name in ty.names().iter().map(|name| loosely(name)) {
        let Some(rest) = text.strip_prefix(&type_name) else {
            continue;
        };
        // The name of an opcode starts with that of its type, and C++ repeats a type before a digit.
        let prefixes = ["", "mask", "amdgcn", "r600", &type_name];
        let rests = prefixes
            .into_iter()
            .filter_map(|prefix| rest.strip_prefix(prefix));
        meant.extend(
            rests
                .chain([text])
                .chain(rest.strip_suffix("mask"))
                .map(String::from),
        );
    }
    meant
}
