//! Images and samplers.

use crate::EnumStr;

/// The dimensionality of an `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Dim {
    /// `Dim1D` = 0, also `1D`
    #[doc(alias = "1D")]
    #[enumstr(rename(khronos = "1D"))]
    Dim1D = 0,
    /// `Dim2D` = 1, also `2D`
    #[doc(alias = "2D")]
    #[enumstr(rename(khronos = "2D"))]
    Dim2D = 1,
    /// `Dim3D` = 2, also `3D`
    #[doc(alias = "3D")]
    #[enumstr(rename(khronos = "3D"))]
    Dim3D = 2,
    /// `Cube` = 3
    Cube = 3,
    /// `Rect` = 4
    Rect = 4,
    /// `Buffer` = 5
    Buffer = 5,
    /// `SubpassData` = 6
    SubpassData = 6,
    /// `TileImageDataEXT` = 4173. Not in MLIR.
    TileImageDataEXT = 4173,
}

/// The Depth operand of `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageDepthInfo {
    /// `NoDepth` = 0
    NoDepth = 0,
    /// `IsDepth` = 1
    IsDepth = 1,
    /// `DepthUnknown` = 2
    DepthUnknown = 2,
}

/// The Arrayed operand of `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageArrayedInfo {
    /// `NonArrayed` = 0
    NonArrayed = 0,
    /// `Arrayed` = 1
    Arrayed = 1,
}

/// The MS operand of `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageSamplingInfo {
    /// `SingleSampled` = 0
    SingleSampled = 0,
    /// `MultiSampled` = 1
    MultiSampled = 1,
}

/// The Sampled operand of `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageSamplerUseInfo {
    /// `SamplerUnknown` = 0
    SamplerUnknown = 0,
    /// `NeedSampler` = 1
    NeedSampler = 1,
    /// `NoSampler` = 2
    NoSampler = 2,
}

/// The texel format of an `OpTypeImage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageFormat {
    /// `Unknown` = 0
    Unknown = 0,
    /// `Rgba32f` = 1
    Rgba32f = 1,
    /// `Rgba16f` = 2
    Rgba16f = 2,
    /// `R32f` = 3
    R32f = 3,
    /// `Rgba8` = 4
    Rgba8 = 4,
    /// `Rgba8Snorm` = 5
    Rgba8Snorm = 5,
    /// `Rg32f` = 6
    Rg32f = 6,
    /// `Rg16f` = 7
    Rg16f = 7,
    /// `R11fG11fB10f` = 8
    R11fG11fB10f = 8,
    /// `R16f` = 9
    R16f = 9,
    /// `Rgba16` = 10
    Rgba16 = 10,
    /// `Rgb10A2` = 11
    Rgb10A2 = 11,
    /// `Rg16` = 12
    Rg16 = 12,
    /// `Rg8` = 13
    Rg8 = 13,
    /// `R16` = 14
    R16 = 14,
    /// `R8` = 15
    R8 = 15,
    /// `Rgba16Snorm` = 16
    Rgba16Snorm = 16,
    /// `Rg16Snorm` = 17
    Rg16Snorm = 17,
    /// `Rg8Snorm` = 18
    Rg8Snorm = 18,
    /// `R16Snorm` = 19
    R16Snorm = 19,
    /// `R8Snorm` = 20
    R8Snorm = 20,
    /// `Rgba32i` = 21
    Rgba32i = 21,
    /// `Rgba16i` = 22
    Rgba16i = 22,
    /// `Rgba8i` = 23
    Rgba8i = 23,
    /// `R32i` = 24
    R32i = 24,
    /// `Rg32i` = 25
    Rg32i = 25,
    /// `Rg16i` = 26
    Rg16i = 26,
    /// `Rg8i` = 27
    Rg8i = 27,
    /// `R16i` = 28
    R16i = 28,
    /// `R8i` = 29
    R8i = 29,
    /// `Rgba32ui` = 30
    Rgba32ui = 30,
    /// `Rgba16ui` = 31
    Rgba16ui = 31,
    /// `Rgba8ui` = 32
    Rgba8ui = 32,
    /// `R32ui` = 33
    R32ui = 33,
    /// `Rgb10a2ui` = 34
    Rgb10a2ui = 34,
    /// `Rg32ui` = 35
    Rg32ui = 35,
    /// `Rg16ui` = 36
    Rg16ui = 36,
    /// `Rg8ui` = 37
    Rg8ui = 37,
    /// `R16ui` = 38
    R16ui = 38,
    /// `R8ui` = 39
    R8ui = 39,
    /// `R64ui` = 40
    R64ui = 40,
    /// `R64i` = 41
    R64i = 41,
}

/// Whether a kernel reads or writes an image or a pipe.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AccessQualifier {
    /// `ReadOnly` = 0
    ReadOnly = 0,
    /// `WriteOnly` = 1
    WriteOnly = 1,
    /// `ReadWrite` = 2
    ReadWrite = 2,
}

/// The optional operands of an image instruction.
///
/// [`ImageOperandsBit`] is one flag, and [`ImageOperands`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ImageOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageOperandsBit {
    /// `None` = 0
    None = 0,
    /// `Bias` = 0x1
    Bias = 0x1,
    /// `Lod` = 0x2
    Lod = 0x2,
    /// `Grad` = 0x4
    Grad = 0x4,
    /// `ConstOffset` = 0x8
    ConstOffset = 0x8,
    /// `Offset` = 0x10
    Offset = 0x10,
    /// `ConstOffsets` = 0x20
    ConstOffsets = 0x20,
    /// `Sample` = 0x40
    Sample = 0x40,
    /// `MinLod` = 0x80
    MinLod = 0x80,
    /// `MakeTexelAvailable` = 0x100, also `MakeTexelAvailableKHR`
    #[enumstr(alias = MakeTexelAvailableKHR)]
    MakeTexelAvailable = 0x100,
    /// `MakeTexelVisible` = 0x200, also `MakeTexelVisibleKHR`
    #[enumstr(alias = MakeTexelVisibleKHR)]
    MakeTexelVisible = 0x200,
    /// `NonPrivateTexel` = 0x400, also `NonPrivateTexelKHR`
    #[enumstr(alias = NonPrivateTexelKHR)]
    NonPrivateTexel = 0x400,
    /// `VolatileTexel` = 0x800, also `VolatileTexelKHR`
    #[enumstr(alias = VolatileTexelKHR)]
    VolatileTexel = 0x800,
    /// `SignExtend` = 0x1000
    SignExtend = 0x1000,
    /// `Offsets` = 0x10000
    Offsets = 0x1_0000,
    /// `ZeroExtend` = 0x2000
    ZeroExtend = 0x2000,
    /// `Nontemporal` = 0x4000
    Nontemporal = 0x4000,
}

/// The channel order that `OpImageQueryOrder` returns.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageChannelOrder {
    /// `R` = 0
    R = 0,
    /// `A` = 1
    A = 1,
    /// `RG` = 2
    RG = 2,
    /// `RA` = 3
    RA = 3,
    /// `RGB` = 4
    RGB = 4,
    /// `RGBA` = 5
    RGBA = 5,
    /// `BGRA` = 6
    BGRA = 6,
    /// `ARGB` = 7
    ARGB = 7,
    /// `Intensity` = 8
    Intensity = 8,
    /// `Luminance` = 9
    Luminance = 9,
    /// `Rx` = 10
    Rx = 10,
    /// `RGx` = 11
    RGx = 11,
    /// `RGBx` = 12
    RGBx = 12,
    /// `Depth` = 13
    Depth = 13,
    /// `DepthStencil` = 14
    DepthStencil = 14,
    /// `sRGB` = 15
    sRGB = 15,
    /// `sRGBx` = 16
    sRGBx = 16,
    /// `sRGBA` = 17
    sRGBA = 17,
    /// `sBGRA` = 18
    sBGRA = 18,
    /// `ABGR` = 19
    ABGR = 19,
}

/// The channel type that `OpImageQueryFormat` returns.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageChannelDataType {
    /// `SnormInt8` = 0
    SnormInt8 = 0,
    /// `SnormInt16` = 1
    SnormInt16 = 1,
    /// `UnormInt8` = 2
    UnormInt8 = 2,
    /// `UnormInt16` = 3
    UnormInt16 = 3,
    /// `UnormShort565` = 4
    UnormShort565 = 4,
    /// `UnormShort555` = 5
    UnormShort555 = 5,
    /// `UnormInt101010` = 6
    UnormInt101010 = 6,
    /// `SignedInt8` = 7
    SignedInt8 = 7,
    /// `SignedInt16` = 8
    SignedInt16 = 8,
    /// `SignedInt32` = 9
    SignedInt32 = 9,
    /// `UnsignedInt8` = 10
    UnsignedInt8 = 10,
    /// `UnsignedInt16` = 11
    UnsignedInt16 = 11,
    /// `UnsignedInt32` = 12
    UnsignedInt32 = 12,
    /// `HalfFloat` = 13
    HalfFloat = 13,
    /// `Float` = 14
    Float = 14,
    /// `UnormInt24` = 15
    UnormInt24 = 15,
    /// `UnormInt101010_2` = 16
    UnormInt101010_2 = 16,
    /// `UnormInt10X6EXT` = 17
    UnormInt10X6EXT = 17,
    /// `UnsignedIntRaw10EXT` = 19
    UnsignedIntRaw10EXT = 19,
    /// `UnsignedIntRaw12EXT` = 20
    UnsignedIntRaw12EXT = 20,
    /// `UnormInt2_101010EXT` = 21
    UnormInt2_101010EXT = 21,
    /// `UnsignedInt10X6EXT` = 22
    UnsignedInt10X6EXT = 22,
    /// `UnsignedInt12X4EXT` = 23
    UnsignedInt12X4EXT = 23,
    /// `UnsignedInt14X2EXT` = 24
    UnsignedInt14X2EXT = 24,
    /// `UnormInt12X4EXT` = 25
    UnormInt12X4EXT = 25,
    /// `UnormInt14X2EXT` = 26
    UnormInt14X2EXT = 26,
}

/// How an `OpConstantSampler` treats coordinates out of range.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum SamplerAddressingMode {
    /// `None` = 0
    None = 0,
    /// `ClampToEdge` = 1
    ClampToEdge = 1,
    /// `Clamp` = 2
    Clamp = 2,
    /// `Repeat` = 3
    Repeat = 3,
    /// `RepeatMirrored` = 4
    RepeatMirrored = 4,
}

/// How an `OpConstantSampler` filters.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum SamplerFilterMode {
    /// `Nearest` = 0
    Nearest = 0,
    /// `Linear` = 1
    Linear = 1,
}

/// The pattern of texels in Qualcomm's extended image gather.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GatherModes {
    /// `Gather4x1QCOM` = 0
    Gather4x1QCOM = 0,
    /// `GatherDQCOM` = 1
    GatherDQCOM = 1,
    /// `GatherH2QCOM` = 2
    GatherH2QCOM = 2,
    /// `GatherV2QCOM` = 3
    GatherV2QCOM = 3,
}
