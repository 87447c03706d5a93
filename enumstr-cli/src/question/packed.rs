//! Packed words: numbers that hold several fields.

use enumstr::EnumStr;
use enumstr::amdgpu::{CodeObjectVersion, ElfFlags, Mach, OsAbi};
use enumstr::opencl::ValueType;
use enumstr::spirv::{Generator, MAGIC_NUMBER, Opcode};
use serde_json::{Value as Json, json};

use super::target;

#[derive(Clone, Copy, PartialEq, EnumStr)]
#[enumstr(property(module: &'static str, name: &'static str))]
pub enum Packed {
    #[enumstr(with(module = "amdgpu", name = "e_flags"))]
    ElfFlags,
    #[enumstr(with(module = "amdgpu", name = "gfx_target_version"))]
    TargetVersion,
    #[enumstr(with(module = "opencl", name = "version"))]
    OpenClVersion,
    #[enumstr(with(module = "spirv", name = "version"))]
    SpirvVersion,
    #[enumstr(with(module = "spirv", name = "generator"))]
    Generator,
    #[enumstr(with(module = "spirv", name = "instruction"))]
    Instruction,
    #[enumstr(with(module = "spirv", name = "magic"))]
    Magic,
}

pub struct Unpacked {
    pub word: u32,
    pub text: String,
    pub fields: Json,
}

impl Packed {
    /// Whether real files have such a word. Only then is it offered to someone who did not ask for this type alone.
    pub fn is_likely(self, word: u32) -> bool {
        let high = word >> 16;
        let low = word & 0xffff;
        match self {
            Self::ElfFlags => word > 0xff && target::is_written(word),
            Self::TargetVersion => processor_of_version(word).is_some(),
            Self::OpenClVersion => matches!(word >> 22, 1..=3) && word >> 12 & 0x3ff < 10,
            Self::SpirvVersion => word & !0xf00 == 0x1_0000,
            Self::Generator => high > 0 && low < 0x100 && Generator::from_u32(high).is_some(),
            Self::Instruction => matches!(high, 1..0x100) && Opcode::from_u32(low).is_some(),
            Self::Magic => [word, word.swap_bytes()].contains(&MAGIC_NUMBER),
        }
    }

    /// The error says why the word is none of this type.
    pub fn unpack(self, word: u32, layout: CodeObjectVersion) -> Result<Unpacked, String> {
        let high = word >> 16;
        let low = word & 0xffff;
        let (text, fields) = match self {
            Self::ElfFlags => {
                let flags = ElfFlags::new(OsAbi::Hsa.to_repr(), layout.to_repr(), word);
                let processor = flags
                    .processor()
                    .known()
                    .filter(|&known| known != Mach::None);
                if processor.is_none() && (layout != CodeObjectVersion::V2 || word > 3) {
                    return Err(format!(
                        "no processor has the number {:#x}",
                        flags.processor()
                    ));
                }
                let fields = json!({
                    "processor": processor.map(|known| known.to_str()),
                    "xnack": flags.xnack().to_str(),
                    "sramecc": flags.sramecc().to_str(),
                    "generic_version": flags.generic_version(),
                });
                let text = if word == 0 {
                    "no flags".into()
                } else {
                    flags.to_string()
                };
                (text, fields)
            }
            Self::TargetVersion => {
                let processor =
                    processor_of_version(word).ok_or("no processor has that version")?;
                (
                    processor.to_string(),
                    json!({ "processor": processor.to_str() }),
                )
            }
            Self::OpenClVersion => (
                ValueType::Version.display(&word.to_ne_bytes()).to_string(),
                json!({ "major": word >> 22, "minor": word >> 12 & 0x3ff, "patch": word & 0xfff }),
            ),
            Self::SpirvVersion => {
                let [0, major @ 1..=u8::MAX, minor, 0] = word.to_be_bytes() else {
                    return Err("a version has the form 0x00MMmm00, as 0x10600 has".into());
                };
                (
                    format!("{major}.{minor}"),
                    json!({ "major": major, "minor": minor }),
                )
            }
            Self::Generator => {
                let tool = Generator::from_u32(high)
                    .ok_or_else(|| format!("no tool has the number {high}"))?;
                (
                    format!("{tool}, version {low}"),
                    json!({ "tool": tool.to_str(), "version": low }),
                )
            }
            Self::Magic if !self.is_likely(word) => {
                return Err(format!("the magic number is {MAGIC_NUMBER:#010x}"));
            }
            Self::Magic => {
                let is_swapped = word != MAGIC_NUMBER;
                let order = if is_swapped {
                    " with its bytes swapped"
                } else {
                    ""
                };
                (
                    format!("SPIR-V's magic number{order}"),
                    json!({ "is_swapped": is_swapped }),
                )
            }
            Self::Instruction if high == 0 => {
                return Err("its high half, the word count, is 0".into());
            }
            Self::Instruction => {
                let opcode = Opcode::from_u32(low)
                    .ok_or_else(|| format!("no opcode has the number {low}"))?
                    .to_khronos_str();
                let plural = if high == 1 { "" } else { "s" };
                (
                    format!("{opcode}, {high} word{plural}"),
                    json!({ "opcode": opcode, "word_count": high }),
                )
            }
        };
        Ok(Unpacked { word, text, fields })
    }
}

/// The kernel driver has two decimal digits each for the minor version and the stepping. A name has one hex digit.
fn processor_of_version(version: u32) -> Option<Mach> {
    let [major, minor, stepping] = [version / 10_000, version / 100 % 100, version % 100];
    let name = format!("gfx{major}{minor:x}{stepping:x}");
    Mach::from_str(&name)
        .ok()
        .filter(|_| (6..100).contains(&major) && minor < 16 && stepping < 16)
}
