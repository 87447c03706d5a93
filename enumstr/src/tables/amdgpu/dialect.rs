//! The attributes of MLIR's AMDGPU and ROCDL dialects.

use crate::EnumStr;

/// An address space of buffer pointers.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum AddressSpace {
    FatRawBuffer = 0,
    BufferRsrc = 1,
    FatStructuredBuffer = 2,
}

/// The level of the memory hierarchy that an access is coherent at.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Scope {
    Wgp = 0,
    Se = 1,
    Dev = 2,
    Sys = 3,
}

/// How a data-parallel primitive (DPP) moves values between lanes.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum DPPPerm {
    QuadPerm = 0,
    RowShl = 1,
    RowShr = 2,
    RowRor = 3,
    WaveShl = 4,
    WaveShr = 5,
    WaveRor = 6,
    WaveRol = 7,
    RowMirror = 8,
    RowHalfMirror = 9,
    RowBcast15 = 10,
    RowBcast31 = 11,
}

/// How long the caches should keep what a load reads.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoadTemporalHint {
    Rt = 0,
    Nt = 1,
    Ht = 2,
    Lu = 3,
    NtRt = 4,
    RtNt = 5,
    NtHt = 6,
}

/// How a matrix fused multiply-add (MFMA) permutes the lanes of its B operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MFMAPermB {
    None = 0,
    BcastFirst32 = 1,
    BcastSecond32 = 2,
    Rotate16Right = 3,
    BcastFirst16 = 4,
    BcastSecond16 = 5,
    BcastThird16 = 6,
    BcastFourth16 = 7,
}

/// The flags of [`SchedGroupMask`]: the kinds of instruction that a scheduling barrier applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SchedGroupMask, rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SchedGroupMaskBit {
    None = 0,
    #[enumstr(alias = "non_mem_non_sideffect")]
    NonMemNonSideeffect = 0x1,
    Valu = 0x2,
    Salu = 0x4,
    MfmaWmma = 0x8,
    AllVmem = 0x10,
    VmemRead = 0x20,
    VmemWrite = 0x40,
    AllDs = 0x80,
    DsRead = 0x100,
    DsWrite = 0x200,
    Transcendental = 0x400,
    Ldsdma = 0x800,
    All = 0xFFF,
}
