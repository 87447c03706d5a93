//! What the grammar asks for the instructions and values that a module uses.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use enumstr::spirv::grammar::{Availability, OperandKind};
use enumstr::spirv::{Opcode, Version};

use super::decode::{Operand, decode, values_in};
use super::module::{Instruction, Module};

pub fn needs(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let mut needs = Needs::default();
    decode(&Module::parse(bytes)?, |instruction, decoded| {
        decoded.ensure_consistent(instruction)?;
        let of_opcode = |opcode| Opcode::from_u32(opcode).map(|opcode| opcode.availability());
        needs.add(of_opcode(instruction.opcode), true, instruction);
        for operand in &decoded.operands {
            match *operand {
                Operand::Enum(kind, word) => {
                    for value in values_in(kind, word) {
                        // The capabilities of a capability are those that it implies.
                        needs.add(
                            kind.availability(value),
                            kind != OperandKind::Capability,
                            instruction,
                        );
                    }
                }
                Operand::ExtendedInstruction(import, number) => needs.add(
                    import.set.and_then(|set| set.availability(number)),
                    true,
                    instruction,
                ),
                Operand::Operation(opcode) => needs.add(of_opcode(opcode), true, instruction),
                _ => {}
            }
        }
        Ok(())
    })?;

    match needs.version {
        Some((version, asker)) => writeln!(out, "version {}: {asker}", number(version))?,
        None => writeln!(out, "version 1.0")?,
    }
    for (need, asker) in needs.others {
        writeln!(out, "{need}: {asker}")?;
    }
    Ok(())
}

#[derive(Default)]
struct Needs {
    /// The highest that no extension can stand in for.
    version: Option<(Version, String)>,
    /// In order, each with the first instruction that asks.
    others: Vec<(String, String)>,
    seen: HashSet<(Availability, bool)>,
}

impl Needs {
    fn add(
        &mut self,
        availability: Option<Availability>,
        asks_capabilities: bool,
        asker: &Instruction<'_>,
    ) {
        let Some(availability) =
            availability.filter(|&new| self.seen.insert((new, asks_capabilities)))
        else {
            return;
        };
        let mut need = |need: String| {
            if self.others.iter().all(|(earlier, _)| *earlier != need) {
                self.others.push((need, asker.to_string()));
            }
        };
        let capabilities = availability
            .capabilities()
            .iter()
            .map(|capability| capability.to_khronos_str());
        if asks_capabilities && capabilities.len() > 0 {
            need(format!("capability {}", any_of(capabilities)));
        }
        if let Some(last) = availability.last_version() {
            need(format!("at most version {}", number(last)));
        }
        match (availability.min_version(), availability.extensions()) {
            (Some(Version::V1_0), _) | (None, []) => {}
            (Some(version), []) => {
                if self
                    .version
                    .as_ref()
                    .is_none_or(|(highest, _)| version > *highest)
                {
                    self.version = Some((version, asker.to_string()));
                }
            }
            (Some(version), extensions) => need(format!(
                "extension {}, or version {}",
                any_of(extensions),
                number(version)
            )),
            (None, extensions) => need(format!("extension {}", any_of(extensions))),
        }
    }
}

fn any_of(choices: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(choices.into_iter().map(|choice| choice.to_string())).join(" or ")
}

fn number(version: Version) -> &'static str {
    version.to_str().trim_start_matches('v')
}
