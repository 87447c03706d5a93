//! What a module is compiled for, as MLIR describes it.

use crate::EnumStr;

/// A version of SPIR-V.
///
/// These numbers are MLIR's own, and never appear in a SPIR-V binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Version {
    /// `v1.0` = 0
    #[doc(alias = "v1.0")]
    #[enumstr(rename = "v1.0")]
    V1_0 = 0,
    /// `v1.1` = 1
    #[doc(alias = "v1.1")]
    #[enumstr(rename = "v1.1")]
    V1_1 = 1,
    /// `v1.2` = 2
    #[doc(alias = "v1.2")]
    #[enumstr(rename = "v1.2")]
    V1_2 = 2,
    /// `v1.3` = 3
    #[doc(alias = "v1.3")]
    #[enumstr(rename = "v1.3")]
    V1_3 = 3,
    /// `v1.4` = 4
    #[doc(alias = "v1.4")]
    #[enumstr(rename = "v1.4")]
    V1_4 = 4,
    /// `v1.5` = 5
    #[doc(alias = "v1.5")]
    #[enumstr(rename = "v1.5")]
    V1_5 = 5,
    /// `v1.6` = 6
    #[doc(alias = "v1.6")]
    #[enumstr(rename = "v1.6")]
    V1_6 = 6,
}

impl Version {
    /// The version in a module's header.
    pub const fn from_word(word: u32) -> Option<Self> {
        match word.to_be_bytes() {
            [0, 1, minor, 0] => Self::from_u32(minor as u32),
            _ => None,
        }
    }

    /// The word for a module's header.
    pub const fn to_word(self) -> u32 {
        1 << 16 | self.to_u32() << 8
    }
}

/// The kind of device that a module targets.
///
/// These numbers are MLIR's own, and never appear in a SPIR-V binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceType {
    /// `CPU` = 0
    CPU = 0,
    /// `DiscreteGPU` = 1
    DiscreteGPU = 1,
    /// `IntegratedGPU` = 2
    IntegratedGPU = 2,
    /// `Other` = 3
    Other = 3,
    /// `Unknown` = 0xFFFFFFFF
    Unknown = 0xFFFF_FFFF,
}

/// The maker of the device that a module targets.
///
/// These numbers are MLIR's own, and never appear in a SPIR-V binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Vendor {
    /// `AMD` = 0
    AMD = 0,
    /// `Apple` = 1
    Apple = 1,
    /// `ARM` = 2
    ARM = 2,
    /// `Broadcom` = 3
    Broadcom = 3,
    /// `Imagination` = 4
    Imagination = 4,
    /// `Intel` = 5
    Intel = 5,
    /// `NVIDIA` = 6
    NVIDIA = 6,
    /// `Qualcomm` = 7
    Qualcomm = 7,
    /// `SwiftShader` = 8
    SwiftShader = 8,
    /// `Unknown` = 0xFFFFFFFF
    Unknown = 0xFFFF_FFFF,
}

/// The API that consumes a module.
///
/// These numbers are MLIR's own, and never appear in a SPIR-V binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ClientAPI {
    /// `Metal` = 0
    Metal = 0,
    /// `OpenCL` = 1
    OpenCL = 1,
    /// `Vulkan` = 2
    Vulkan = 2,
    /// `WebGPU` = 3
    WebGPU = 3,
    /// `Unknown` = 0xFFFFFFFF
    Unknown = 0xFFFF_FFFF,
}
