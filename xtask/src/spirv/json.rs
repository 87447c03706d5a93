//! A grammar file, and what we call its types.

use std::path::Path;

use anyhow::{Context, Result};
use enumstr::spirv::InstructionSet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::report::table;

#[derive(Deserialize)]
pub struct Grammar {
    /// `None` for the core.
    #[serde(skip)]
    pub set: Option<InstructionSet>,
    pub instructions: Vec<Row>,
    #[serde(default)]
    pub operand_kinds: Vec<Kind>,
}

#[derive(Deserialize)]
pub struct Kind {
    pub kind: String,
    pub category: String,
    #[serde(default)]
    pub enumerants: Vec<Row>,
    #[serde(default)]
    pub bases: Vec<String>,
}

/// An instruction or an enumerant.
#[derive(Default, Deserialize)]
pub struct Row {
    #[serde(alias = "opname", alias = "enumerant")]
    pub name: String,
    #[serde(alias = "opcode", deserialize_with = "number")]
    pub value: u32,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default, alias = "parameters")]
    pub operands: Vec<Operand>,
    /// Only an instruction of the core has one.
    #[serde(default)]
    pub class: String,
    pub version: Option<String>,
    #[serde(rename = "lastVersion")]
    pub last_version: Option<String>,
    #[serde(default)]
    pub capabilities: Vec<String>,
    /// One row is spelled so.
    pub capability: Option<String>,
    #[serde(default)]
    pub extensions: Vec<String>,
}

#[derive(Deserialize)]
pub struct Operand {
    pub kind: String,
    #[serde(default)]
    pub quantifier: String,
    #[serde(default)]
    pub name: String,
}

/// A mask's bits are strings in hex.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let written = serde_json::Value::deserialize(deserializer)?.to_string();
    let digits = written.trim_matches('"');
    let number = digits
        .strip_prefix("0x")
        .map_or_else(|| digits.parse(), |hex| u32::from_str_radix(hex, 16));
    number.map_err(|_| D::Error::custom(format!("{written} is no 32-bit number")))
}

impl Grammar {
    pub fn read(path: &Path, set: Option<InstructionSet>) -> Result<Self> {
        let grammar = serde_json::from_str(&crate::read(path)?)
            .with_context(|| path.display().to_string())?;
        Ok(Self { set, ..grammar })
    }

    pub fn type_of_instructions(&self) -> &'static str {
        self.set.map_or("Opcode", |set| set.table().name())
    }

    /// The `OperandKind` for a kind that this grammar names: one of its own, or of the core.
    pub fn operand_kind(&self, kind: &str) -> String {
        match self.set {
            Some(set) if self.operand_kinds.iter().any(|own| own.kind == kind) => {
                let start = set.table().name().trim_end_matches("Reflection");
                format!(
                    "{start}{}",
                    kind.trim_start_matches("DebugInfo")
                        .trim_start_matches("Debug")
                )
            }
            _ => kind.into(),
        }
    }

    /// The enum or the set for a kind. MLIR ends a few in `KHR`.
    pub fn type_of(&self, kind: &Kind) -> String {
        let name = self.operand_kind(&kind.kind);
        table("spirv", &format!("{name}KHR")).map_or(name, |table| table.name().into())
    }

    pub fn enums(&self) -> impl Iterator<Item = &Kind> {
        self.operand_kinds
            .iter()
            .filter(|kind| kind.category.ends_with("Enum"))
    }
}

impl Kind {
    pub fn is_mask(&self) -> bool {
        self.category == "BitEnum"
    }
}
