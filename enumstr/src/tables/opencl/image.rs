//! Images and samplers.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The channels of an image format, and their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ChannelOrder {
    R = 0x10B0,
    A = 0x10B1,
    Rg = 0x10B2,
    Ra = 0x10B3,
    Rgb = 0x10B4,
    Rgba = 0x10B5,
    Bgra = 0x10B6,
    Argb = 0x10B7,
    Intensity = 0x10B8,
    Luminance = 0x10B9,
    #[enumstr(rename = "CL_Rx")]
    Rx = 0x10BA,
    #[enumstr(rename = "CL_RGx")]
    Rgx = 0x10BB,
    #[enumstr(rename = "CL_RGBx")]
    Rgbx = 0x10BC,
    Depth = 0x10BD,
    DepthStencil = 0x10BE,
    #[enumstr(rename = "CL_sRGB")]
    Srgb = 0x10BF,
    #[enumstr(rename = "CL_sRGBx")]
    Srgbx = 0x10C0,
    #[enumstr(rename = "CL_sRGBA")]
    Srgba = 0x10C1,
    #[enumstr(rename = "CL_sBGRA")]
    Sbgra = 0x10C2,
    Abgr = 0x10C3,
    YuyvIntel = 0x4076,
    UyvyIntel = 0x4077,
    YvyuIntel = 0x4078,
    VyuyIntel = 0x4079,
    #[enumstr(alias = "CL_NV21")]
    Nv21Img = 0x40D0,
    #[enumstr(alias = "CL_YV12")]
    Yv12Img = 0x40D1,
    Nv12Intel = 0x410E,
}

/// The data type of an image format's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ChannelType {
    SnormInt8 = 0x10D0,
    SnormInt16 = 0x10D1,
    UnormInt8 = 0x10D2,
    UnormInt16 = 0x10D3,
    #[enumstr(rename = "CL_UNORM_SHORT_565")]
    UnormShort565 = 0x10D4,
    #[enumstr(rename = "CL_UNORM_SHORT_555")]
    UnormShort555 = 0x10D5,
    #[enumstr(rename = "CL_UNORM_INT_101010")]
    UnormInt101010 = 0x10D6,
    SignedInt8 = 0x10D7,
    SignedInt16 = 0x10D8,
    SignedInt32 = 0x10D9,
    UnsignedInt8 = 0x10DA,
    UnsignedInt16 = 0x10DB,
    UnsignedInt32 = 0x10DC,
    HalfFloat = 0x10DD,
    Float = 0x10DE,
    UnormInt24 = 0x10DF,
    #[enumstr(rename = "CL_UNORM_INT_101010_2")]
    UnormInt101010_2 = 0x10E0,
    UnormInt10x6Ext = 0x10E1,
    UnsignedIntRaw10Ext = 0x10E3,
    UnsignedIntRaw12Ext = 0x10E4,
    #[enumstr(rename = "CL_UNORM_INT_2_101010_EXT")]
    UnormInt2_101010Ext = 0x10E5,
    UnsignedInt10x6Ext = 0x10E6,
    UnsignedInt12x4Ext = 0x10E7,
    UnsignedInt14x2Ext = 0x10E8,
    UnormInt12x4Ext = 0x10E9,
    UnormInt14x2Ext = 0x10EA,
}

/// A query of `clGetImageInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageInfo {
    #[enumstr(with(value_type = ValueType::ImageFormat))]
    Format = 0x1110,
    #[enumstr(with(value_type = ValueType::Size))]
    ElementSize = 0x1111,
    #[enumstr(with(value_type = ValueType::Size))]
    RowPitch = 0x1112,
    #[enumstr(with(value_type = ValueType::Size))]
    SlicePitch = 0x1113,
    #[enumstr(with(value_type = ValueType::Size))]
    Width = 0x1114,
    #[enumstr(with(value_type = ValueType::Size))]
    Height = 0x1115,
    #[enumstr(with(value_type = ValueType::Size))]
    Depth = 0x1116,
    #[enumstr(with(value_type = ValueType::Size))]
    ArraySize = 0x1117,
    #[enumstr(with(value_type = ValueType::Handle))]
    Buffer = 0x1118,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumMipLevels = 0x1119,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumSamples = 0x111A,
    #[enumstr(with(value_type = ValueType::Size))]
    BytePitchAmd = 0x4059,
    #[enumstr(with(value_type = ValueType::Uint))]
    D3d10SubresourceKhr = 0x4016,
    #[enumstr(with(value_type = ValueType::Uint))]
    Dx9MediaPlaneKhr = 0x202A,
    #[enumstr(with(value_type = ValueType::Uint))]
    D3d11SubresourceKhr = 0x401F,
    #[enumstr(with(value_type = ValueType::Uint))]
    Dx9PlaneIntel = 0x4075,
    #[enumstr(with(value_type = ValueType::Uint))]
    VaApiPlaneIntel = 0x4099,
}

/// How a sampler treats coordinates out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ADDRESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum AddressingMode {
    None = 0x1130,
    ClampToEdge = 0x1131,
    Clamp = 0x1132,
    Repeat = 0x1133,
    MirroredRepeat = 0x1134,
}

/// How a sampler filters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_FILTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FilterMode {
    Nearest = 0x1140,
    Linear = 0x1141,
}

/// A query of `clGetSamplerInfo`, or a key in the property list of a sampler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SAMPLER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SamplerInfo {
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1150,
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1151,
    #[enumstr(with(value_type = ValueType::Bool))]
    NormalizedCoords = 0x1152,
    #[enumstr(with(value_type = ValueType::AddressingMode))]
    AddressingMode = 0x1153,
    #[enumstr(with(value_type = ValueType::FilterMode))]
    FilterMode = 0x1154,
    #[enumstr(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    #[enumstr(with(value_type = ValueType::FilterMode))]
    MipFilterMode = 0x1155,
    #[enumstr(alias = "CL_SAMPLER_LOD_MIN_KHR", with(value_type = ValueType::Float))]
    LodMin = 0x1156,
    #[enumstr(alias = "CL_SAMPLER_LOD_MAX_KHR", with(value_type = ValueType::Float))]
    LodMax = 0x1157,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Sampler)))]
    Properties = 0x1158,
}

/// A query of `clGetImageRequirementsInfoEXT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_REQUIREMENTS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageRequirementsInfoExt {
    #[enumstr(with(value_type = ValueType::Size))]
    RowPitchAlignmentExt = 0x1290,
    #[enumstr(with(value_type = ValueType::Size))]
    SlicePitchAlignmentExt = 0x1291,
    #[enumstr(with(value_type = ValueType::Size))]
    BaseAddressAlignmentExt = 0x1292,
    #[enumstr(with(value_type = ValueType::Size))]
    SizeExt = 0x12B2,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxWidthExt = 0x12B3,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxHeightExt = 0x12B4,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxDepthExt = 0x12B5,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxArraySizeExt = 0x12B6,
}
