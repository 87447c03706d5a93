//! What a SPIR-V module needs in order to use a value.

use enumstr::spirv::grammar::Availability;
use enumstr::spirv::{Capability, InstructionSet, Opcode, Version};
use enumstr::{Table, Value};
use serde_json::{Value as Json, json};

use super::types::{grammar_kind, is_same};

pub struct Needs {
    availability: Availability,
    /// A capability does not need others, but declares them too.
    is_capability: bool,
}

impl Needs {
    /// `None` for a value that the grammar has no row for, such as several flags.
    pub fn of(table: &Table, value: i128) -> Option<Self> {
        let value = u32::try_from(value).ok()?;
        let availability = match InstructionSet::iter().find(|set| is_same(set.table(), table)) {
            Some(set) => set.availability(value),
            None if is_same(table, Opcode::TABLE) => Some(Opcode::from_u32(value)?.availability()),
            None => grammar_kind(table)?.availability(value),
        }?;
        Some(Self {
            availability,
            is_capability: is_same(table, Capability::TABLE),
        })
    }

    /// `None` if every module may use the value.
    pub fn to_text(&self) -> Option<String> {
        let availability = self.availability;
        let mut sources: Vec<_> = availability
            .extensions()
            .iter()
            .map(|extension| extension.to_string())
            .collect();
        match availability.min_version() {
            Some(Version::V1_0) => sources.clear(),
            Some(version) => sources.insert(0, format!("version {}", number(version))),
            None => {}
        }
        let capabilities: Vec<_> = availability
            .capabilities()
            .iter()
            .map(Capability::to_khronos_str)
            .collect();
        let clauses = [
            (!sources.is_empty()).then(|| format!("needs {}", sources.join(" or "))),
            (!capabilities.is_empty()).then(|| {
                if self.is_capability {
                    format!("implies {}", capabilities.join(" and "))
                } else {
                    format!("needs capability {}", capabilities.join(" or "))
                }
            }),
            availability
                .last_version()
                .map(|last| format!("dropped after version {}", number(last))),
        ];
        let text = clauses.into_iter().flatten().collect::<Vec<_>>().join("; ");
        (!text.is_empty()).then_some(text)
    }

    pub fn to_json(&self) -> Json {
        let availability = self.availability;
        json!({
            "version": availability.min_version().map(number),
            "last_version": availability.last_version().map(number),
            "extensions": availability.extensions().iter().map(|extension| extension.to_str()).collect::<Json>(),
            "capabilities": availability.capabilities().iter().map(Capability::to_khronos_str).collect::<Json>(),
        })
    }
}

fn number(version: Version) -> &'static str {
    version.to_str().trim_start_matches('v')
}
