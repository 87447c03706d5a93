//! The attributes of MLIR's AMDGPU and ROCDL dialects.

use crate::EnumStr;

/// An address space of buffer pointers.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AddressSpace {
    /// `fat_raw_buffer` = 0
    #[doc(alias = "fat_raw_buffer")]
    FatRawBuffer = 0,
    /// `buffer_rsrc` = 1
    #[doc(alias = "buffer_rsrc")]
    BufferRsrc = 1,
    /// `fat_structured_buffer` = 2
    #[doc(alias = "fat_structured_buffer")]
    FatStructuredBuffer = 2,
}

/// The level of the memory hierarchy that an access is coherent at.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Scope {
    /// `WGP` = 0
    Wgp = 0,
    /// `SE` = 1
    Se = 1,
    /// `DEV` = 2
    Dev = 2,
    /// `SYS` = 3
    Sys = 3,
}

/// How a data-parallel primitive (DPP) moves values between lanes.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DPPPerm {
    /// `quad_perm` = 0
    #[doc(alias = "quad_perm")]
    QuadPerm = 0,
    /// `row_shl` = 1
    #[doc(alias = "row_shl")]
    RowShl = 1,
    /// `row_shr` = 2
    #[doc(alias = "row_shr")]
    RowShr = 2,
    /// `row_ror` = 3
    #[doc(alias = "row_ror")]
    RowRor = 3,
    /// `wave_shl` = 4
    #[doc(alias = "wave_shl")]
    WaveShl = 4,
    /// `wave_shr` = 5
    #[doc(alias = "wave_shr")]
    WaveShr = 5,
    /// `wave_ror` = 6
    #[doc(alias = "wave_ror")]
    WaveRor = 6,
    /// `wave_rol` = 7
    #[doc(alias = "wave_rol")]
    WaveRol = 7,
    /// `row_mirror` = 8
    #[doc(alias = "row_mirror")]
    RowMirror = 8,
    /// `row_half_mirror` = 9
    #[doc(alias = "row_half_mirror")]
    RowHalfMirror = 9,
    /// `row_bcast_15` = 10
    #[doc(alias = "row_bcast_15")]
    RowBcast15 = 10,
    /// `row_bcast_31` = 11
    #[doc(alias = "row_bcast_31")]
    RowBcast31 = 11,
}

/// How long the caches should keep what a load reads.
///
/// These numbers are MLIR's own, and are no instruction encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoadTemporalHint {
    /// `RT` = 0
    Rt = 0,
    /// `NT` = 1
    Nt = 1,
    /// `HT` = 2
    Ht = 2,
    /// `LU` = 3
    Lu = 3,
    /// `NT_RT` = 4
    #[doc(alias = "NT_RT")]
    NtRt = 4,
    /// `RT_NT` = 5
    #[doc(alias = "RT_NT")]
    RtNt = 5,
    /// `NT_HT` = 6
    #[doc(alias = "NT_HT")]
    NtHt = 6,
}

/// How a matrix fused multiply-add (MFMA) permutes the lanes of its B operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MFMAPermB {
    /// `none` = 0
    None = 0,
    /// `bcast_first_32` = 1
    #[doc(alias = "bcast_first_32")]
    BcastFirst32 = 1,
    /// `bcast_second_32` = 2
    #[doc(alias = "bcast_second_32")]
    BcastSecond32 = 2,
    /// `rotate_16_right` = 3
    #[doc(alias = "rotate_16_right")]
    Rotate16Right = 3,
    /// `bcast_first_16` = 4
    #[doc(alias = "bcast_first_16")]
    BcastFirst16 = 4,
    /// `bcast_second_16` = 5
    #[doc(alias = "bcast_second_16")]
    BcastSecond16 = 5,
    /// `bcast_third_16` = 6
    #[doc(alias = "bcast_third_16")]
    BcastThird16 = 6,
    /// `bcast_fourth_16` = 7
    #[doc(alias = "bcast_fourth_16")]
    BcastFourth16 = 7,
}

/// The kinds of instruction that a scheduling barrier applies to.
///
/// [`SchedGroupMaskBit`] is one flag, and [`SchedGroupMask`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SchedGroupMask, rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum SchedGroupMaskBit {
    /// `none` = 0
    None = 0,
    /// `non_mem_non_sideeffect` = 0x1, also `non_mem_non_sideffect`
    #[doc(alias("non_mem_non_sideeffect", "non_mem_non_sideffect"))]
    #[enumstr(alias = "non_mem_non_sideffect")]
    NonMemNonSideeffect = 0x1,
    /// `valu` = 0x2
    Valu = 0x2,
    /// `salu` = 0x4
    Salu = 0x4,
    /// `mfma_wmma` = 0x8
    #[doc(alias = "mfma_wmma")]
    MfmaWmma = 0x8,
    /// `all_vmem` = 0x10
    #[doc(alias = "all_vmem")]
    AllVmem = 0x10,
    /// `vmem_read` = 0x20
    #[doc(alias = "vmem_read")]
    VmemRead = 0x20,
    /// `vmem_write` = 0x40
    #[doc(alias = "vmem_write")]
    VmemWrite = 0x40,
    /// `all_ds` = 0x80
    #[doc(alias = "all_ds")]
    AllDs = 0x80,
    /// `ds_read` = 0x100
    #[doc(alias = "ds_read")]
    DsRead = 0x100,
    /// `ds_write` = 0x200
    #[doc(alias = "ds_write")]
    DsWrite = 0x200,
    /// `transcendental` = 0x400
    Transcendental = 0x400,
    /// `ldsdma` = 0x800
    Ldsdma = 0x800,
    /// `all` = 0xFFF
    All = 0xFFF,
}
