//! The version, capabilities and extensions that a module's contents ask for.
//!
//! The grammar asks for more than spirv-val does. Such a need is listed only if the module meets it,
//! so a valid module is never told that it lacks something.

mod rules;

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use enumstr::spirv::grammar::{Availability, Category, OperandKind};
use enumstr::spirv::reader::{Instruction, Module, Operand};
use enumstr::spirv::{Capability, Extension, InstructionSet, Opcode, Version};

use self::rules::Choice;
use super::checks::{Defined, check_id};

pub fn needs(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    let module = Module::from_bytes(bytes)?;
    let (mut needs, mut defined, mut operands) =
        (Needs::default(), Defined::new(bytes), Vec::new());
    let minor = usize::from(module.header().minor_version);
    needs.declared.version = Version::iter().take(minor + 1).next_back();
    for instruction in module.instructions(&mut vec![0; module.space_needed()]) {
        let instruction = &instruction?;
        defined.add(instruction)?;
        operands.clear();
        for operand in instruction.operands() {
            if let Ok(Operand::Id(_, id)) = operand {
                check_id(id, instruction)?;
            }
            operands.push(operand?);
        }
        if let Some(opcode) = instruction.opcode().known() {
            needs.add_opcode(opcode, instruction);
            needs.add_declaration(opcode, &operands, instruction);
        }
        for operand in &operands {
            needs.add_operand(operand, instruction);
        }
    }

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
    declared: Declared,
    /// The highest that no extension can stand in for.
    version: Option<(Version, String)>,
    /// In order, each with the first instruction that asks.
    others: Vec<(String, String)>,
}

/// What the module has declared so far.
#[derive(Default)]
struct Declared {
    version: Option<Version>,
    /// With those that they imply.
    capabilities: HashSet<Capability>,
    extensions: HashSet<String>,
}

impl Declared {
    fn add_capability(&mut self, capability: Capability) {
        if self.capabilities.insert(capability) {
            let implied = capability.availability().capabilities();
            implied
                .iter()
                .for_each(|&implied| self.add_capability(implied));
        }
    }

    fn has_a_capability(&self, availability: Availability) -> bool {
        availability
            .capabilities()
            .iter()
            .any(|capability| self.capabilities.contains(capability))
    }

    fn has_version_or_extension(&self, availability: Availability) -> bool {
        let mut extensions = availability.extensions().iter();
        availability
            .min_version()
            .is_some_and(|first| Some(first) <= self.version)
            || extensions.any(|extension| self.extensions.contains(extension.to_khronos_str()))
    }
}

impl Needs {
    fn add_opcode(&mut self, opcode: Opcode, asker: &Instruction<'_>) {
        let availability = opcode.availability();
        let is_amd_ballot =
            (Opcode::OpGroupIAddNonUniformAMD..=Opcode::OpGroupSMaxNonUniformAMD).contains(&opcode);
        let stand_ins = if is_amd_ballot {
            rules::AMD_BALLOT
        } else {
            &[]
        };
        self.add_capabilities(Choice(availability.capabilities(), stand_ins), asker);
        self.add_last_version(availability, asker);

        // Where a capability came with the opcode, that capability says how to get both.
        let comes_with_capability = availability.extensions().is_empty()
            && availability.capabilities().iter().any(|capability| {
                capability.availability().min_version() == availability.min_version()
            });
        let is_enforced =
            availability.capabilities().is_empty() || opcode == Opcode::OpTerminateInvocation;
        if is_enforced
            || (!comes_with_capability && self.declared.has_version_or_extension(availability))
        {
            self.add_version_or_extension(availability, asker);
        }
    }

    fn add_declaration(
        &mut self,
        opcode: Opcode,
        operands: &[Operand<'_>],
        asker: &Instruction<'_>,
    ) {
        match (opcode, operands) {
            (Opcode::OpCapability, &[Operand::Enum(_, value)]) => {
                Capability::from_u32(value)
                    .into_iter()
                    .for_each(|known| self.declared.add_capability(known));
            }
            (Opcode::OpExtension, &[Operand::String(name)]) => {
                let name = name.to_string();
                if let Ok(known) = Extension::from_str(&name) {
                    self.add_version(rules::of_extension(known), asker);
                }
                self.declared.extensions.insert(name);
            }
            (Opcode::OpExtInstImport, &[Operand::String(name)])
                if self.declared.version < Some(Version::V1_6)
                    && name.to_string().starts_with("NonSemantic.") =>
            {
                self.add(
                    "extension SPV_KHR_non_semantic_info, or version 1.6".into(),
                    asker,
                );
            }
            (Opcode::OpTypeInt, &[Operand::Integer(width), _]) => {
                self.add_capabilities(rules::of_integer(width), asker)
            }
            (Opcode::OpTypeFloat, &[Operand::Integer(width)]) => {
                self.add_capabilities(rules::of_float(width), asker)
            }
            (Opcode::OpTypeVector, &[_, Operand::Integer(count)]) => {
                self.add_capabilities(rules::of_vector(count), asker)
            }
            _ => {}
        }
    }

    fn add_operand(&mut self, operand: &Operand<'_>, asker: &Instruction<'_>) {
        match *operand {
            Operand::Enum(kind, word) => {
                for value in values_in(kind, word).filter(|&value| !rules::is_free(kind, value)) {
                    let Some(availability) = kind.availability(value) else {
                        continue;
                    };
                    // The capabilities of a capability are those that it implies.
                    if kind != OperandKind::Capability {
                        self.add_capabilities(
                            Choice(availability.capabilities(), rules::stand_ins(kind, value)),
                            asker,
                        );
                    }
                    self.add_last_version(availability, asker);
                    self.add_version_or_extension(availability, asker);
                }
            }
            Operand::ExtendedInstruction(set, number) => {
                if let Some(availability) = set.and_then(|set| set.availability(number)) {
                    if set == Some(InstructionSet::GlslStd450) {
                        self.add_capabilities(Choice(availability.capabilities(), &[]), asker);
                    }
                    self.add_what_is_met(availability, asker);
                }
            }
            Operand::Opcode(opcode) => {
                if let Some(opcode) = opcode.known() {
                    self.add_what_is_met(opcode.availability(), asker);
                }
            }
            _ => {}
        }
    }

    fn add_what_is_met(&mut self, availability: Availability, asker: &Instruction<'_>) {
        if self.declared.has_a_capability(availability) {
            self.add_capabilities(Choice(availability.capabilities(), &[]), asker);
        }
        if self.declared.has_version_or_extension(availability) {
            self.add_version_or_extension(availability, asker);
        }
    }

    fn add_capabilities(
        &mut self,
        Choice(capabilities, stand_ins): Choice,
        asker: &Instruction<'_>,
    ) {
        if !capabilities.is_empty()
            && !stand_ins
                .iter()
                .any(|&name| self.declared.extensions.contains(name))
        {
            let names = capabilities.iter().map(Capability::to_khronos_str);
            self.add(format!("capability {}", any_of(names)), asker);
        }
    }

    fn add_last_version(&mut self, availability: Availability, asker: &Instruction<'_>) {
        if let Some(last) = availability.last_version() {
            self.add(format!("at most version {}", number(last)), asker);
        }
    }

    fn add_version_or_extension(&mut self, availability: Availability, asker: &Instruction<'_>) {
        match (availability.min_version(), availability.extensions()) {
            (Some(Version::V1_0), _) | (None, []) => {}
            (Some(version), []) => self.add_version(version, asker),
            (Some(version), extensions) => self.add(
                format!(
                    "extension {}, or version {}",
                    any_of(extensions),
                    number(version)
                ),
                asker,
            ),
            (None, extensions) => self.add(format!("extension {}", any_of(extensions)), asker),
        }
    }

    fn add_version(&mut self, version: Version, asker: &Instruction<'_>) {
        if version
            > self
                .version
                .as_ref()
                .map_or(Version::V1_0, |(highest, _)| *highest)
        {
            self.version = Some((version, asker.to_string()));
        }
    }

    /// The grammar has a few hundred different needs, which bounds this search.
    fn add(&mut self, need: String, asker: &Instruction<'_>) {
        if self.others.iter().all(|(earlier, _)| *earlier != need) {
            self.others.push((need, asker.to_string()));
        }
    }
}

/// Each bit of a mask, or the one value of an enum.
fn values_in(kind: OperandKind, word: u32) -> impl Iterator<Item = u32> {
    let is_mask = kind.category() == Category::BitEnum;
    let len = if is_mask {
        u32::BITS - word.leading_zeros()
    } else {
        0
    };
    let bits = (0..len).map(move |bit| word & 1 << bit);
    bits.filter(|&bit| bit != 0)
        .chain((!is_mask).then_some(word))
}

fn any_of(choices: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(choices.into_iter().map(|choice| choice.to_string())).join(" or ")
}

fn number(version: Version) -> &'static str {
    version.to_str().trim_start_matches('v')
}
