//! The numbers in an ELF code object.

use crate::EnumStr;

/// The processor that a code object is for.
///
/// It is `e_flags & 0xff`. [`ElfFlags`](super::ElfFlags) knows the exception in code objects of V2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "kebab-case")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Mach {
    /// `none` = 0
    None = 0,
    /// `r600` = 0x1
    R600 = 0x1,
    /// `r630` = 0x2
    R630 = 0x2,
    /// `rs880` = 0x3
    Rs880 = 0x3,
    /// `rv670` = 0x4
    Rv670 = 0x4,
    /// `rv710` = 0x5
    Rv710 = 0x5,
    /// `rv730` = 0x6
    Rv730 = 0x6,
    /// `rv770` = 0x7
    Rv770 = 0x7,
    /// `cedar` = 0x8
    Cedar = 0x8,
    /// `cypress` = 0x9
    Cypress = 0x9,
    /// `juniper` = 0xA
    Juniper = 0xA,
    /// `redwood` = 0xB
    Redwood = 0xB,
    /// `sumo` = 0xC
    Sumo = 0xC,
    /// `barts` = 0xD
    Barts = 0xD,
    /// `caicos` = 0xE
    Caicos = 0xE,
    /// `cayman` = 0xF
    Cayman = 0xF,
    /// `turks` = 0x10
    Turks = 0x10,
    /// `gfx600` = 0x20, also `tahiti`
    #[doc(alias = "tahiti")]
    #[enumstr(alias = "tahiti")]
    Gfx600 = 0x20,
    /// `gfx601` = 0x21, also `pitcairn`, `verde`
    #[doc(alias("pitcairn", "verde"))]
    #[enumstr(alias = "pitcairn", alias = "verde")]
    Gfx601 = 0x21,
    /// `gfx700` = 0x22, also `kaveri`
    #[doc(alias = "kaveri")]
    #[enumstr(alias = "kaveri")]
    Gfx700 = 0x22,
    /// `gfx701` = 0x23, also `hawaii`
    #[doc(alias = "hawaii")]
    #[enumstr(alias = "hawaii")]
    Gfx701 = 0x23,
    /// `gfx702` = 0x24
    Gfx702 = 0x24,
    /// `gfx703` = 0x25, also `kabini`, `mullins`
    #[doc(alias("kabini", "mullins"))]
    #[enumstr(alias = "kabini", alias = "mullins")]
    Gfx703 = 0x25,
    /// `gfx704` = 0x26, also `bonaire`
    #[doc(alias = "bonaire")]
    #[enumstr(alias = "bonaire")]
    Gfx704 = 0x26,
    /// `gfx801` = 0x28, also `carrizo`
    #[doc(alias = "carrizo")]
    #[enumstr(alias = "carrizo")]
    Gfx801 = 0x28,
    /// `gfx802` = 0x29, also `iceland`, `tonga`
    #[doc(alias("iceland", "tonga"))]
    #[enumstr(alias = "iceland", alias = "tonga")]
    Gfx802 = 0x29,
    /// `gfx803` = 0x2A, also `fiji`, `polaris10`, `polaris11`
    #[doc(alias("fiji", "polaris10", "polaris11"))]
    #[enumstr(alias = "fiji", alias = "polaris10", alias = "polaris11")]
    Gfx803 = 0x2A,
    /// `gfx810` = 0x2B, also `stoney`
    #[doc(alias = "stoney")]
    #[enumstr(alias = "stoney")]
    Gfx810 = 0x2B,
    /// `gfx900` = 0x2C
    Gfx900 = 0x2C,
    /// `gfx902` = 0x2D
    Gfx902 = 0x2D,
    /// `gfx904` = 0x2E
    Gfx904 = 0x2E,
    /// `gfx906` = 0x2F
    Gfx906 = 0x2F,
    /// `gfx908` = 0x30
    Gfx908 = 0x30,
    /// `gfx909` = 0x31
    Gfx909 = 0x31,
    /// `gfx90c` = 0x32
    Gfx90c = 0x32,
    /// `gfx1010` = 0x33
    Gfx1010 = 0x33,
    /// `gfx1011` = 0x34
    Gfx1011 = 0x34,
    /// `gfx1012` = 0x35
    Gfx1012 = 0x35,
    /// `gfx1030` = 0x36
    Gfx1030 = 0x36,
    /// `gfx1031` = 0x37
    Gfx1031 = 0x37,
    /// `gfx1032` = 0x38
    Gfx1032 = 0x38,
    /// `gfx1033` = 0x39
    Gfx1033 = 0x39,
    /// `gfx602` = 0x3A, also `hainan`, `oland`
    #[doc(alias("hainan", "oland"))]
    #[enumstr(alias = "hainan", alias = "oland")]
    Gfx602 = 0x3A,
    /// `gfx705` = 0x3B
    Gfx705 = 0x3B,
    /// `gfx805` = 0x3C, also `tongapro`
    #[doc(alias = "tongapro")]
    #[enumstr(alias = "tongapro")]
    Gfx805 = 0x3C,
    /// `gfx1035` = 0x3D
    Gfx1035 = 0x3D,
    /// `gfx1034` = 0x3E
    Gfx1034 = 0x3E,
    /// `gfx90a` = 0x3F
    Gfx90a = 0x3F,
    /// `gfx940` = 0x40
    Gfx940 = 0x40,
    /// `gfx1100` = 0x41
    Gfx1100 = 0x41,
    /// `gfx1013` = 0x42
    Gfx1013 = 0x42,
    /// `gfx1150` = 0x43
    Gfx1150 = 0x43,
    /// `gfx1103` = 0x44
    Gfx1103 = 0x44,
    /// `gfx1036` = 0x45
    Gfx1036 = 0x45,
    /// `gfx1101` = 0x46
    Gfx1101 = 0x46,
    /// `gfx1102` = 0x47
    Gfx1102 = 0x47,
    /// `gfx1200` = 0x48
    Gfx1200 = 0x48,
    /// `gfx1250` = 0x49
    Gfx1250 = 0x49,
    /// `gfx1151` = 0x4A
    Gfx1151 = 0x4A,
    /// `gfx941` = 0x4B
    Gfx941 = 0x4B,
    /// `gfx942` = 0x4C
    Gfx942 = 0x4C,
    /// `gfx1201` = 0x4E
    Gfx1201 = 0x4E,
    /// `gfx950` = 0x4F
    Gfx950 = 0x4F,
    /// `gfx1310` = 0x50
    Gfx1310 = 0x50,
    /// `gfx9-generic` = 0x51
    #[doc(alias = "gfx9-generic")]
    Gfx9Generic = 0x51,
    /// `gfx10-1-generic` = 0x52
    #[doc(alias = "gfx10-1-generic")]
    #[enumstr(rename = "gfx10-1-generic")]
    Gfx10_1Generic = 0x52,
    /// `gfx10-3-generic` = 0x53
    #[doc(alias = "gfx10-3-generic")]
    #[enumstr(rename = "gfx10-3-generic")]
    Gfx10_3Generic = 0x53,
    /// `gfx11-generic` = 0x54
    #[doc(alias = "gfx11-generic")]
    Gfx11Generic = 0x54,
    /// `gfx1152` = 0x55
    Gfx1152 = 0x55,
    /// `gfx1154` = 0x57
    Gfx1154 = 0x57,
    /// `gfx1153` = 0x58
    Gfx1153 = 0x58,
    /// `gfx12-generic` = 0x59
    #[doc(alias = "gfx12-generic")]
    Gfx12Generic = 0x59,
    /// `gfx1251` = 0x5A
    Gfx1251 = 0x5A,
    /// `gfx12-5-generic` = 0x5B
    #[doc(alias = "gfx12-5-generic")]
    #[enumstr(rename = "gfx12-5-generic")]
    Gfx12_5Generic = 0x5B,
    /// `gfx1172` = 0x5C
    Gfx1172 = 0x5C,
    /// `gfx1170` = 0x5D
    Gfx1170 = 0x5D,
    /// `gfx1171` = 0x5E
    Gfx1171 = 0x5E,
    /// `gfx9-4-generic` = 0x5F
    #[doc(alias = "gfx9-4-generic")]
    #[enumstr(rename = "gfx9-4-generic")]
    Gfx9_4Generic = 0x5F,
    /// `gfx11-7-generic` = 0x62
    #[doc(alias = "gfx11-7-generic")]
    #[enumstr(rename = "gfx11-7-generic")]
    Gfx11_7Generic = 0x62,
    /// `gfx13-generic` = 0x63
    #[doc(alias = "gfx13-generic")]
    Gfx13Generic = 0x63,
    /// `gfx1250-strict` = 0xEB
    #[doc(alias = "gfx1250-strict")]
    Gfx1250Strict = 0xEB,
}

/// The type of a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "R_AMDGPU_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RelocationType {
    /// `R_AMDGPU_NONE` = 0
    #[doc(alias = "R_AMDGPU_NONE")]
    None = 0,
    /// `R_AMDGPU_ABS32_LO` = 1
    #[doc(alias = "R_AMDGPU_ABS32_LO")]
    Abs32Lo = 1,
    /// `R_AMDGPU_ABS32_HI` = 2
    #[doc(alias = "R_AMDGPU_ABS32_HI")]
    Abs32Hi = 2,
    /// `R_AMDGPU_ABS64` = 3
    #[doc(alias = "R_AMDGPU_ABS64")]
    Abs64 = 3,
    /// `R_AMDGPU_REL32` = 4
    #[doc(alias = "R_AMDGPU_REL32")]
    Rel32 = 4,
    /// `R_AMDGPU_REL64` = 5
    #[doc(alias = "R_AMDGPU_REL64")]
    Rel64 = 5,
    /// `R_AMDGPU_ABS32` = 6
    #[doc(alias = "R_AMDGPU_ABS32")]
    Abs32 = 6,
    /// `R_AMDGPU_GOTPCREL` = 7
    #[doc(alias = "R_AMDGPU_GOTPCREL")]
    Gotpcrel = 7,
    /// `R_AMDGPU_GOTPCREL32_LO` = 8
    #[doc(alias = "R_AMDGPU_GOTPCREL32_LO")]
    Gotpcrel32Lo = 8,
    /// `R_AMDGPU_GOTPCREL32_HI` = 9
    #[doc(alias = "R_AMDGPU_GOTPCREL32_HI")]
    Gotpcrel32Hi = 9,
    /// `R_AMDGPU_REL32_LO` = 10
    #[doc(alias = "R_AMDGPU_REL32_LO")]
    Rel32Lo = 10,
    /// `R_AMDGPU_REL32_HI` = 11
    #[doc(alias = "R_AMDGPU_REL32_HI")]
    Rel32Hi = 11,
    /// `R_AMDGPU_RELATIVE64` = 13
    #[doc(alias = "R_AMDGPU_RELATIVE64")]
    Relative64 = 13,
    /// `R_AMDGPU_REL16` = 14
    #[doc(alias = "R_AMDGPU_REL16")]
    Rel16 = 14,
}

/// The type of a note.
///
/// It means something only under its owner: `AMD` for `NT_AMD_*`, and `AMDGPU` for `NT_AMDGPU_*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "NT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum NoteType {
    /// `NT_AMD_HSA_CODE_OBJECT_VERSION` = 1
    #[doc(alias = "NT_AMD_HSA_CODE_OBJECT_VERSION")]
    AmdHsaCodeObjectVersion = 1,
    /// `NT_AMD_HSA_HSAIL` = 2
    #[doc(alias = "NT_AMD_HSA_HSAIL")]
    AmdHsaHsail = 2,
    /// `NT_AMD_HSA_ISA_VERSION` = 3
    #[doc(alias = "NT_AMD_HSA_ISA_VERSION")]
    AmdHsaIsaVersion = 3,
    /// `NT_AMD_HSA_METADATA` = 10
    #[doc(alias = "NT_AMD_HSA_METADATA")]
    AmdHsaMetadata = 10,
    /// `NT_AMD_HSA_ISA_NAME` = 11
    #[doc(alias = "NT_AMD_HSA_ISA_NAME")]
    AmdHsaIsaName = 11,
    /// `NT_AMD_PAL_METADATA` = 12
    #[doc(alias = "NT_AMD_PAL_METADATA")]
    AmdPalMetadata = 12,
    /// `NT_AMDGPU_METADATA` = 32
    #[doc(alias = "NT_AMDGPU_METADATA")]
    AmdgpuMetadata = 32,
}

/// The runtime that a code object is for: `EI_OSABI`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "ELFOSABI_AMDGPU_", rename_all = "UPPERCASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u8)]
pub enum OsAbi {
    /// `ELFOSABI_NONE` = 0
    #[doc(alias = "ELFOSABI_NONE")]
    #[enumstr(rename = "ELFOSABI_NONE")]
    None = 0,
    /// `ELFOSABI_AMDGPU_HSA` = 64
    #[doc(alias = "ELFOSABI_AMDGPU_HSA")]
    Hsa = 64,
    /// `ELFOSABI_AMDGPU_PAL` = 65
    #[doc(alias = "ELFOSABI_AMDGPU_PAL")]
    Pal = 65,
    /// `ELFOSABI_AMDGPU_MESA3D` = 66
    #[doc(alias = "ELFOSABI_AMDGPU_MESA3D")]
    Mesa3d = 66,
}

/// The version of a code object: `EI_ABIVERSION`, under [`OsAbi::Hsa`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "ELFABIVERSION_AMDGPU_HSA_")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u8)]
pub enum CodeObjectVersion {
    /// `ELFABIVERSION_AMDGPU_HSA_V2` = 0
    #[doc(alias = "ELFABIVERSION_AMDGPU_HSA_V2")]
    V2 = 0,
    /// `ELFABIVERSION_AMDGPU_HSA_V3` = 1
    #[doc(alias = "ELFABIVERSION_AMDGPU_HSA_V3")]
    V3 = 1,
    /// `ELFABIVERSION_AMDGPU_HSA_V4` = 2
    #[doc(alias = "ELFABIVERSION_AMDGPU_HSA_V4")]
    V4 = 2,
    /// `ELFABIVERSION_AMDGPU_HSA_V5` = 3
    #[doc(alias = "ELFABIVERSION_AMDGPU_HSA_V5")]
    V5 = 3,
    /// `ELFABIVERSION_AMDGPU_HSA_V6` = 4
    #[doc(alias = "ELFABIVERSION_AMDGPU_HSA_V6")]
    V6 = 4,
}

/// Whether code needs a feature such as `xnack` to be on or off. The numbers are those of its two
/// bits from code object V4 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "lowercase")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u8)]
pub enum FeatureSetting {
    /// `unsupported` = 0
    Unsupported = 0,
    /// `any` = 1
    Any = 1,
    /// `off` = 2
    Off = 2,
    /// `on` = 3
    On = 3,
}
