//! The extended instruction sets, whose numbers are operands of `OpExtInst`.

mod amd;
mod debug_info;
mod graph;
mod non_semantic;
mod opencl_debug_info;
mod shader_debug_info;
mod standard;

pub use self::amd::*;
pub use self::debug_info::*;
pub use self::graph::*;
pub use self::non_semantic::*;
pub use self::opencl_debug_info::*;
pub use self::shader_debug_info::*;
pub use self::standard::*;
use crate::{EnumStr, Table, Value};

/// An extended instruction set. Its name is the string of its `OpExtInstImport`, less any version
/// that may vary.
///
/// These numbers are ours, and never appear in a SPIR-V binary.
///
/// ```
/// use enumstr::spirv::InstructionSet;
///
/// let set = InstructionSet::from_import("NonSemantic.Shader.DebugInfo.100").unwrap();
/// assert_eq!(set.table().display(103).to_string(), "DebugLine");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum InstructionSet {
    /// `GLSL.std.450` = 0
    #[doc(alias = "GLSL.std.450")]
    #[enumstr(rename = "GLSL.std.450")]
    GlslStd450 = 0,
    /// `OpenCL.std` = 1
    #[doc(alias = "OpenCL.std")]
    #[enumstr(rename = "OpenCL.std")]
    OpenClStd = 1,
    /// `DebugInfo` = 2
    DebugInfo = 2,
    /// `OpenCL.DebugInfo.100` = 3
    #[doc(alias = "OpenCL.DebugInfo.100")]
    #[enumstr(rename = "OpenCL.DebugInfo.100")]
    OpenClDebugInfo = 3,
    /// `NonSemantic.Shader.DebugInfo` = 4
    #[doc(alias = "NonSemantic.Shader.DebugInfo")]
    #[enumstr(rename = "NonSemantic.Shader.DebugInfo")]
    ShaderDebugInfo = 4,
    /// `NonSemantic.ClspvReflection` = 5
    #[doc(alias = "NonSemantic.ClspvReflection")]
    #[enumstr(rename = "NonSemantic.ClspvReflection")]
    ClspvReflection = 5,
    /// `NonSemantic.VkspReflection` = 6
    #[doc(alias = "NonSemantic.VkspReflection")]
    #[enumstr(rename = "NonSemantic.VkspReflection")]
    VkspReflection = 6,
    /// `NonSemantic.DebugPrintf` = 7
    #[doc(alias = "NonSemantic.DebugPrintf")]
    #[enumstr(rename = "NonSemantic.DebugPrintf")]
    DebugPrintf = 7,
    /// `NonSemantic.DebugBreak` = 8
    #[doc(alias = "NonSemantic.DebugBreak")]
    #[enumstr(rename = "NonSemantic.DebugBreak")]
    DebugBreak = 8,
    /// `NonSemantic.Graph.DebugInfo` = 9
    #[doc(alias = "NonSemantic.Graph.DebugInfo")]
    #[enumstr(rename = "NonSemantic.Graph.DebugInfo")]
    GraphDebugInfo = 9,
    /// `SPV_AMD_gcn_shader` = 10
    #[doc(alias = "SPV_AMD_gcn_shader")]
    #[enumstr(rename = "SPV_AMD_gcn_shader")]
    AmdGcnShader = 10,
    /// `SPV_AMD_shader_ballot` = 11
    #[doc(alias = "SPV_AMD_shader_ballot")]
    #[enumstr(rename = "SPV_AMD_shader_ballot")]
    AmdShaderBallot = 11,
    /// `SPV_AMD_shader_explicit_vertex_parameter` = 12
    #[doc(alias = "SPV_AMD_shader_explicit_vertex_parameter")]
    #[enumstr(rename = "SPV_AMD_shader_explicit_vertex_parameter")]
    AmdShaderExplicitVertexParameter = 12,
    /// `SPV_AMD_shader_trinary_minmax` = 13
    #[doc(alias = "SPV_AMD_shader_trinary_minmax")]
    #[enumstr(rename = "SPV_AMD_shader_trinary_minmax")]
    AmdShaderTrinaryMinmax = 13,
    /// `TOSA.001000.1` = 14
    #[doc(alias = "TOSA.001000.1")]
    #[enumstr(rename = "TOSA.001000.1")]
    Tosa = 14,
    /// `Arm.MotionEngine.100` = 15
    #[doc(alias = "Arm.MotionEngine.100")]
    #[enumstr(rename = "Arm.MotionEngine.100")]
    ArmMotionEngine = 15,
    /// `Arm.ExperimentalMLOperations` = 16
    #[doc(alias = "Arm.ExperimentalMLOperations")]
    #[enumstr(rename = "Arm.ExperimentalMLOperations")]
    ArmExperimentalMlOperations = 16,
}

impl InstructionSet {
    /// The set that an `OpExtInstImport` names, with any version that the string may end in.
    pub const fn from_import(import: &str) -> Option<Self> {
        if let Some(set) = Self::from_bytes(import.as_bytes()) {
            return Some(set);
        }
        let mut rest = import.as_bytes();
        while let [start @ .., b'0'..=b'9'] = rest {
            rest = start;
        }
        match rest {
            [name @ .., b'.'] if rest.len() < import.len() => match Self::from_bytes(name) {
                Some(set) if set.is_imported_with_a_version() => Some(set),
                _ => None,
            },
            _ => None,
        }
    }

    const fn is_imported_with_a_version(self) -> bool {
        matches!(
            self,
            Self::ShaderDebugInfo
                | Self::ClspvReflection
                | Self::VkspReflection
                | Self::GraphDebugInfo
                | Self::ArmExperimentalMlOperations
        )
    }

    /// Its instructions.
    pub const fn table(self) -> &'static Table {
        match self {
            Self::GlslStd450 => GlslStd450::TABLE,
            Self::OpenClStd => OpenClStd::TABLE,
            Self::DebugInfo => DebugInfo::TABLE,
            Self::OpenClDebugInfo => OpenClDebugInfo::TABLE,
            Self::ShaderDebugInfo => ShaderDebugInfo::TABLE,
            Self::ClspvReflection => ClspvReflection::TABLE,
            Self::VkspReflection => VkspReflection::TABLE,
            Self::DebugPrintf => DebugPrintf::TABLE,
            Self::DebugBreak => DebugBreak::TABLE,
            Self::GraphDebugInfo => GraphDebugInfo::TABLE,
            Self::AmdGcnShader => AmdGcnShader::TABLE,
            Self::AmdShaderBallot => AmdShaderBallot::TABLE,
            Self::AmdShaderExplicitVertexParameter => AmdShaderExplicitVertexParameter::TABLE,
            Self::AmdShaderTrinaryMinmax => AmdShaderTrinaryMinmax::TABLE,
            Self::Tosa => <Tosa as Value>::TABLE,
            Self::ArmMotionEngine => ArmMotionEngine::TABLE,
            Self::ArmExperimentalMlOperations => ArmExperimentalMlOperations::TABLE,
        }
    }
}
