//! Ray tracing.

use crate::EnumStr;

/// How a ray is traced.
///
/// [`RayFlagsBit`] is one flag, and [`RayFlags`] a set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = RayFlags, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RayFlagsBit {
    /// `NoneKHR` = 0
    NoneKHR = 0,
    /// `OpaqueKHR` = 0x1
    OpaqueKHR = 0x1,
    /// `NoOpaqueKHR` = 0x2
    NoOpaqueKHR = 0x2,
    /// `TerminateOnFirstHitKHR` = 0x4
    TerminateOnFirstHitKHR = 0x4,
    /// `SkipClosestHitShaderKHR` = 0x8
    SkipClosestHitShaderKHR = 0x8,
    /// `CullBackFacingTrianglesKHR` = 0x10
    CullBackFacingTrianglesKHR = 0x10,
    /// `CullFrontFacingTrianglesKHR` = 0x20
    CullFrontFacingTrianglesKHR = 0x20,
    /// `CullOpaqueKHR` = 0x40
    CullOpaqueKHR = 0x40,
    /// `CullNoOpaqueKHR` = 0x80
    CullNoOpaqueKHR = 0x80,
    /// `SkipTrianglesKHR` = 0x100, also `SkipBuiltinPrimitivesNV`
    #[enumstr(alias = SkipBuiltinPrimitivesNV)]
    SkipTrianglesKHR = 0x100,
    /// `SkipAABBsKHR` = 0x200
    SkipAABBsKHR = 0x200,
    /// `ForceOpacityMicromap2StateKHR` = 0x400, also `ForceOpacityMicromap2StateEXT`
    #[enumstr(alias = ForceOpacityMicromap2StateEXT)]
    ForceOpacityMicromap2StateKHR = 0x400,
}

/// Which intersection of a ray query an instruction asks about.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RayQueryIntersection {
    /// `RayQueryCandidateIntersectionKHR` = 0
    RayQueryCandidateIntersectionKHR = 0,
    /// `RayQueryCommittedIntersectionKHR` = 1
    RayQueryCommittedIntersectionKHR = 1,
}

/// What a ray query's committed intersection hit.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RayQueryCommittedIntersectionType {
    /// `RayQueryCommittedIntersectionNoneKHR` = 0
    RayQueryCommittedIntersectionNoneKHR = 0,
    /// `RayQueryCommittedIntersectionTriangleKHR` = 1
    RayQueryCommittedIntersectionTriangleKHR = 1,
    /// `RayQueryCommittedIntersectionGeneratedKHR` = 2
    RayQueryCommittedIntersectionGeneratedKHR = 2,
}

/// What a ray query's candidate intersection hit.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RayQueryCandidateIntersectionType {
    /// `RayQueryCandidateIntersectionTriangleKHR` = 0
    RayQueryCandidateIntersectionTriangleKHR = 0,
    /// `RayQueryCandidateIntersectionAABBKHR` = 1
    RayQueryCandidateIntersectionAABBKHR = 1,
}
