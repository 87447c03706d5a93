//! The types that a question can name, and what people call them.

use std::fmt::{self, Display, Formatter};

use enumstr::spirv::InstructionSet;
use enumstr::spirv::grammar::OperandKind;
use enumstr::{Entry, Table};

use super::packed::Packed;

#[derive(Clone, Copy)]
pub enum Type {
    Table(&'static Table),
    Packed(Packed),
}

/// Upstream's names, where no rule gives them. Some OpenCL types have no name in C.
const IRREGULAR: &[(&str, &[&str])] = &[
    ("amdgpu::CodeObjectVersion", &["EI_ABIVERSION"]),
    ("amdgpu::HipError", &["hipError_t"]),
    ("amdgpu::HsaStatus", &["hsa_status_t"]),
    ("amdgpu::Mach", &["EF_AMDGPU_MACH"]),
    ("amdgpu::OsAbi", &["EI_OSABI"]),
    ("opencl::AllocationTypeQcom", &[]),
    ("opencl::ApiFunction", &[]),
    ("opencl::CommandExecutionStatus", &[]),
    ("opencl::DeviceAffinityDomainExt", &[]),
    ("opencl::DeviceTopologyTypeAmd", &[]),
    ("opencl::ErrorCode", &["cl_int"]),
    ("opencl::FileFlagsAmd", &[]),
    ("opencl::FileInfoAmd", &[]),
    ("opencl::GlTextureTarget", &["cl_GLenum"]),
    ("opencl::HostCachePolicyQcom", &[]),
    ("opencl::MemAllocInfoIntel", &["cl_mem_info_intel"]),
    ("opencl::MemFlags", &["cl_mem_flags", "cl_svm_mem_flags"]),
    ("opencl::QueueSchedulingAlgorithmImg", &[]),
    (
        "opencl::SamplerInfo",
        &["cl_sampler_info", "cl_sampler_properties"],
    ),
    ("opencl::version", &["cl_version"]),
    ("spirv::Opcode", &["Op"]),
];

impl Type {
    /// Sorted by module.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = enumstr::tables()
            .map(Self::Table)
            .chain(Packed::iter().map(Self::Packed))
            .collect();
        all.sort_by_key(|ty| ty.module());
        all
    }

    /// The types of error code.
    pub fn statuses() -> Vec<Self> {
        Vec::from_iter(Self::all().into_iter().filter(|ty| ty.api().is_some()))
    }

    /// For a type of error code, the start of the names of the functions that return it.
    pub fn api(self) -> Option<&'static str> {
        match self.name() {
            "ErrorCode" => Some("cl"),
            "HipError" => Some("hip"),
            "HsaStatus" => Some("hsa"),
            _ => None,
        }
    }

    pub fn table(self) -> Option<&'static Table> {
        match self {
            Self::Table(table) => Some(table),
            Self::Packed(_) => None,
        }
    }

    pub fn module(self) -> &'static str {
        match self {
            Self::Table(table) => table.module().trim_start_matches("enumstr::"),
            Self::Packed(packed) => packed.module(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Table(table) => table.name(),
            Self::Packed(packed) => packed.name(),
        }
    }

    /// Upstream knows the values of the other types only by name.
    pub fn has_upstream_numbers(self) -> bool {
        !matches!(
            (self.module(), self.name()),
            ("opencl", "ApiFunction") | ("spirv", "Extension" | "InstructionSet" | "Version")
        )
    }

    /// Those that differ from ours.
    pub fn upstream_names(self) -> Vec<String> {
        let qualified = self.to_string();
        let name = self.name();
        if let Some((_, names)) = IRREGULAR.iter().find(|(ours, _)| *ours == qualified) {
            return names.iter().map(|&name| name.into()).collect();
        }
        match self.module() {
            "opencl" => {
                let letters = name.chars().flat_map(|letter| {
                    letter
                        .is_uppercase()
                        .then_some('_')
                        .into_iter()
                        .chain(letter.to_lowercase())
                });
                vec![format!("cl{}", letters.into_iter().collect::<String>())]
            }
            "spirv" => {
                let kinds =
                    OperandKind::iter().filter_map(|kind| Some((kind.to_str(), kind.table()?)));
                let sets = InstructionSet::iter().map(|set| (set.to_str(), set.table()));
                let others = kinds
                    .chain(sets)
                    .filter(|&(theirs, table)| table.name() == name && theirs != name);
                others.map(|(theirs, _)| theirs.into()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Ours, with and without the module, and upstream's.
    pub fn names(self) -> Vec<String> {
        [
            vec![self.name().into(), self.to_string()],
            self.upstream_names(),
        ]
        .concat()
    }

    /// All that people call it, each as [`loosely`] gives it.
    pub fn loose_names(self) -> Vec<String> {
        let mut names: Vec<_> = self.names().iter().map(|name| loosely(name)).collect();
        // The C and C++ headers of SPIR-V put `Spv` or `spv::` before a type, and `Mask` after a set.
        if self.module() == "spirv" {
            for name in names.clone() {
                names.extend([format!("spv{name}"), format!("spv{name}mask")]);
            }
        }
        // Logs call an error code an error.
        if self.name() == "ErrorCode" {
            names.push("error".into());
        }
        names
    }

    /// What only logs call it, each as [`loosely`] gives it.
    pub fn nicknames(self) -> Vec<String> {
        match (self, self.api()) {
            (Self::Packed(Packed::TargetVersion), _) => vec![loosely("HSA_OVERRIDE_GFX_VERSION")],
            (_, None) => Vec::new(),
            // `cl` is a module.
            (_, Some("cl")) => vec!["status".into()],
            (_, Some(api)) => {
                let names = ["", "status", "error", "errorcode"].map(|end| format!("{api}{end}"));
                [&names[..], &["status".into()]].concat()
            }
        }
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}::{}", self.module(), self.name())
    }
}

/// A name without letter case and without the marks between its words.
pub fn loosely(name: &str) -> String {
    name.replace(['_', '-', '.', ':'], "").to_lowercase()
}

pub fn entry(table: &Table, value: i128) -> Option<Entry> {
    table.entries().find(|entry| entry.value() == value)
}

pub fn is_same(left: &Table, right: &Table) -> bool {
    left.name() == right.name() && left.module() == right.module()
}

pub fn grammar_kind(table: &Table) -> Option<OperandKind> {
    OperandKind::iter().find(|kind| kind.table().is_some_and(|its| is_same(its, table)))
}
