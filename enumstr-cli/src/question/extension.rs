//! What a SPIR-V extension brings.

use enumstr::spirv::grammar::Availability;
use enumstr::spirv::{Capability, Extension, InstructionSet, Opcode};
use enumstr::{Table, Value};

use super::types::is_same;

/// A line for its capabilities and one for its instructions, if the value is an extension that has any.
pub fn contents(table: &Table, value: i128) -> Vec<String> {
    let extension = value.try_into().ok().and_then(Extension::from_u32);
    let Some(extension) = extension.filter(|_| is_same(table, Extension::TABLE)) else {
        return Vec::new();
    };
    let names_it = |availability: Availability| availability.extensions().contains(&extension);
    let capabilities =
        Vec::from_iter(Capability::iter().filter(|own| names_it(own.availability())));
    // The grammar gives a newer instruction only its capability.
    let comes_with_one = |availability: Availability| {
        availability.min_version().is_none()
            && availability.extensions().is_empty()
            && availability
                .capabilities()
                .iter()
                .any(|needed| capabilities.contains(needed))
    };
    let opcodes = Opcode::iter()
        .filter(|own| names_it(own.availability()) || comes_with_one(own.availability()));
    let mut instructions = Vec::from_iter(opcodes.map(|opcode| opcode.to_khronos_str()));
    for set in InstructionSet::iter() {
        for entry in set.table().entries() {
            if set.availability(entry.value() as u32).is_some_and(names_it) {
                instructions.push(entry.name());
            }
        }
    }

    let capabilities = Vec::from_iter(capabilities.iter().map(Capability::to_khronos_str));
    let lists = [
        ("capabilities", capabilities),
        ("instructions", instructions),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    lists
        .map(|(what, names)| format!("{what}: {}", names.join(", ")))
        .collect()
}
