//! AMD's sets.

use crate::EnumStr;

/// An instruction of the extended set `SPV_AMD_gcn_shader`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AmdGcnShader {
    /// `CubeFaceIndexAMD` = 1
    CubeFaceIndexAMD = 1,
    /// `CubeFaceCoordAMD` = 2
    CubeFaceCoordAMD = 2,
    /// `TimeAMD` = 3
    TimeAMD = 3,
}

/// An instruction of the extended set `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AmdShaderBallot {
    /// `SwizzleInvocationsAMD` = 1
    SwizzleInvocationsAMD = 1,
    /// `SwizzleInvocationsMaskedAMD` = 2
    SwizzleInvocationsMaskedAMD = 2,
    /// `WriteInvocationAMD` = 3
    WriteInvocationAMD = 3,
    /// `MbcntAMD` = 4
    MbcntAMD = 4,
}

/// An instruction of the extended set `SPV_AMD_shader_explicit_vertex_parameter`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AmdShaderExplicitVertexParameter {
    /// `InterpolateAtVertexAMD` = 1
    InterpolateAtVertexAMD = 1,
}

/// An instruction of the extended set `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AmdShaderTrinaryMinmax {
    /// `FMin3AMD` = 1
    FMin3AMD = 1,
    /// `UMin3AMD` = 2
    UMin3AMD = 2,
    /// `SMin3AMD` = 3
    SMin3AMD = 3,
    /// `FMax3AMD` = 4
    FMax3AMD = 4,
    /// `UMax3AMD` = 5
    UMax3AMD = 5,
    /// `SMax3AMD` = 6
    SMax3AMD = 6,
    /// `FMid3AMD` = 7
    FMid3AMD = 7,
    /// `UMid3AMD` = 8
    UMid3AMD = 8,
    /// `SMid3AMD` = 9
    SMid3AMD = 9,
}
