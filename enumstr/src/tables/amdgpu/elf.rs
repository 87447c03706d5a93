//! The numbers in an ELF code object.

use crate::EnumStr;

/// The processor that a code object is for.
///
/// It is `e_flags & 0xff` from code object V3 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "kebab-case")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Mach {
    None = 0,
    R600 = 0x1,
    R630 = 0x2,
    Rs880 = 0x3,
    Rv670 = 0x4,
    Rv710 = 0x5,
    Rv730 = 0x6,
    Rv770 = 0x7,
    Cedar = 0x8,
    Cypress = 0x9,
    Juniper = 0xA,
    Redwood = 0xB,
    Sumo = 0xC,
    Barts = 0xD,
    Caicos = 0xE,
    Cayman = 0xF,
    Turks = 0x10,
    #[enumstr(alias = "tahiti")]
    Gfx600 = 0x20,
    #[enumstr(alias = "pitcairn", alias = "verde")]
    Gfx601 = 0x21,
    #[enumstr(alias = "kaveri")]
    Gfx700 = 0x22,
    #[enumstr(alias = "hawaii")]
    Gfx701 = 0x23,
    Gfx702 = 0x24,
    #[enumstr(alias = "kabini", alias = "mullins")]
    Gfx703 = 0x25,
    #[enumstr(alias = "bonaire")]
    Gfx704 = 0x26,
    #[enumstr(alias = "carrizo")]
    Gfx801 = 0x28,
    #[enumstr(alias = "iceland", alias = "tonga")]
    Gfx802 = 0x29,
    #[enumstr(alias = "fiji", alias = "polaris10", alias = "polaris11")]
    Gfx803 = 0x2A,
    #[enumstr(alias = "stoney")]
    Gfx810 = 0x2B,
    Gfx900 = 0x2C,
    Gfx902 = 0x2D,
    Gfx904 = 0x2E,
    Gfx906 = 0x2F,
    Gfx908 = 0x30,
    Gfx909 = 0x31,
    Gfx90c = 0x32,
    Gfx1010 = 0x33,
    Gfx1011 = 0x34,
    Gfx1012 = 0x35,
    Gfx1030 = 0x36,
    Gfx1031 = 0x37,
    Gfx1032 = 0x38,
    Gfx1033 = 0x39,
    #[enumstr(alias = "hainan", alias = "oland")]
    Gfx602 = 0x3A,
    Gfx705 = 0x3B,
    #[enumstr(alias = "tongapro")]
    Gfx805 = 0x3C,
    Gfx1035 = 0x3D,
    Gfx1034 = 0x3E,
    Gfx90a = 0x3F,
    Gfx940 = 0x40,
    Gfx1100 = 0x41,
    Gfx1013 = 0x42,
    Gfx1150 = 0x43,
    Gfx1103 = 0x44,
    Gfx1036 = 0x45,
    Gfx1101 = 0x46,
    Gfx1102 = 0x47,
    Gfx1200 = 0x48,
    Gfx1250 = 0x49,
    Gfx1151 = 0x4A,
    Gfx941 = 0x4B,
    Gfx942 = 0x4C,
    Gfx1201 = 0x4E,
    Gfx950 = 0x4F,
    Gfx1310 = 0x50,
    Gfx9Generic = 0x51,
    #[enumstr(rename = "gfx10-1-generic")]
    Gfx10_1Generic = 0x52,
    #[enumstr(rename = "gfx10-3-generic")]
    Gfx10_3Generic = 0x53,
    Gfx11Generic = 0x54,
    Gfx1152 = 0x55,
    Gfx1154 = 0x57,
    Gfx1153 = 0x58,
    Gfx12Generic = 0x59,
    Gfx1251 = 0x5A,
    #[enumstr(rename = "gfx12-5-generic")]
    Gfx12_5Generic = 0x5B,
    Gfx1172 = 0x5C,
    Gfx1170 = 0x5D,
    Gfx1171 = 0x5E,
    #[enumstr(rename = "gfx9-4-generic")]
    Gfx9_4Generic = 0x5F,
    #[enumstr(rename = "gfx11-7-generic")]
    Gfx11_7Generic = 0x62,
    Gfx13Generic = 0x63,
    Gfx1250Strict = 0xEB,
}

/// The type of a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "R_AMDGPU_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum RelocationType {
    None = 0,
    Abs32Lo = 1,
    Abs32Hi = 2,
    Abs64 = 3,
    Rel32 = 4,
    Rel64 = 5,
    Abs32 = 6,
    Gotpcrel = 7,
    Gotpcrel32Lo = 8,
    Gotpcrel32Hi = 9,
    Rel32Lo = 10,
    Rel32Hi = 11,
    Relative64 = 13,
    Rel16 = 14,
}

/// The type of a note.
///
/// It means something only under its owner: `AMD` for `NT_AMD_*`, and `AMDGPU` for `NT_AMDGPU_*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "NT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum NoteType {
    AmdHsaCodeObjectVersion = 1,
    AmdHsaHsail = 2,
    AmdHsaIsaVersion = 3,
    AmdHsaMetadata = 10,
    AmdHsaIsaName = 11,
    AmdPalMetadata = 12,
    AmdgpuMetadata = 32,
}

/// The runtime that a code object is for: `EI_OSABI`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "ELFOSABI_AMDGPU_", rename_all = "UPPERCASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u8)]
pub enum OsAbi {
    #[enumstr(rename = "ELFOSABI_NONE")]
    None = 0,
    Hsa = 64,
    Pal = 65,
    Mesa3d = 66,
}

/// The version of a code object: `EI_ABIVERSION`, under [`OsAbi::Hsa`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "ELFABIVERSION_AMDGPU_HSA_")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u8)]
pub enum CodeObjectVersion {
    V2 = 0,
    V3 = 1,
    V4 = 2,
    V5 = 3,
    V6 = 4,
}

/// Whether code needs a feature such as `xnack` to be on or off. The numbers are those of its two
/// bits from code object V4 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "lowercase")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u8)]
pub enum FeatureSetting {
    Unsupported = 0,
    Any = 1,
    Off = 2,
    On = 3,
}
