//! Images and samplers.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The channels of an image format, and their order. In C, `cl_channel_order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_channel_order")]
#[non_exhaustive]
#[repr(u32)]
pub enum ChannelOrder {
    /// `CL_R` = 0x10B0
    #[doc(alias = "CL_R")]
    R = 0x10B0,
    /// `CL_A` = 0x10B1
    #[doc(alias = "CL_A")]
    A = 0x10B1,
    /// `CL_RG` = 0x10B2
    #[doc(alias = "CL_RG")]
    Rg = 0x10B2,
    /// `CL_RA` = 0x10B3
    #[doc(alias = "CL_RA")]
    Ra = 0x10B3,
    /// `CL_RGB` = 0x10B4
    #[doc(alias = "CL_RGB")]
    Rgb = 0x10B4,
    /// `CL_RGBA` = 0x10B5
    #[doc(alias = "CL_RGBA")]
    Rgba = 0x10B5,
    /// `CL_BGRA` = 0x10B6
    #[doc(alias = "CL_BGRA")]
    Bgra = 0x10B6,
    /// `CL_ARGB` = 0x10B7
    #[doc(alias = "CL_ARGB")]
    Argb = 0x10B7,
    /// `CL_INTENSITY` = 0x10B8
    #[doc(alias = "CL_INTENSITY")]
    Intensity = 0x10B8,
    /// `CL_LUMINANCE` = 0x10B9
    #[doc(alias = "CL_LUMINANCE")]
    Luminance = 0x10B9,
    /// `CL_Rx` = 0x10BA
    #[doc(alias = "CL_Rx")]
    #[enumstr(rename = "CL_Rx")]
    Rx = 0x10BA,
    /// `CL_RGx` = 0x10BB
    #[doc(alias = "CL_RGx")]
    #[enumstr(rename = "CL_RGx")]
    Rgx = 0x10BB,
    /// `CL_RGBx` = 0x10BC
    #[doc(alias = "CL_RGBx")]
    #[enumstr(rename = "CL_RGBx")]
    Rgbx = 0x10BC,
    /// `CL_DEPTH` = 0x10BD
    #[doc(alias = "CL_DEPTH")]
    Depth = 0x10BD,
    /// `CL_DEPTH_STENCIL` = 0x10BE
    #[doc(alias = "CL_DEPTH_STENCIL")]
    DepthStencil = 0x10BE,
    /// `CL_sRGB` = 0x10BF
    #[doc(alias = "CL_sRGB")]
    #[enumstr(rename = "CL_sRGB")]
    Srgb = 0x10BF,
    /// `CL_sRGBx` = 0x10C0
    #[doc(alias = "CL_sRGBx")]
    #[enumstr(rename = "CL_sRGBx")]
    Srgbx = 0x10C0,
    /// `CL_sRGBA` = 0x10C1
    #[doc(alias = "CL_sRGBA")]
    #[enumstr(rename = "CL_sRGBA")]
    Srgba = 0x10C1,
    /// `CL_sBGRA` = 0x10C2
    #[doc(alias = "CL_sBGRA")]
    #[enumstr(rename = "CL_sBGRA")]
    Sbgra = 0x10C2,
    /// `CL_ABGR` = 0x10C3
    #[doc(alias = "CL_ABGR")]
    Abgr = 0x10C3,
    /// `CL_YUYV_INTEL` = 0x4076
    #[doc(alias = "CL_YUYV_INTEL")]
    YuyvIntel = 0x4076,
    /// `CL_UYVY_INTEL` = 0x4077
    #[doc(alias = "CL_UYVY_INTEL")]
    UyvyIntel = 0x4077,
    /// `CL_YVYU_INTEL` = 0x4078
    #[doc(alias = "CL_YVYU_INTEL")]
    YvyuIntel = 0x4078,
    /// `CL_VYUY_INTEL` = 0x4079
    #[doc(alias = "CL_VYUY_INTEL")]
    VyuyIntel = 0x4079,
    /// `CL_NV21_IMG` = 0x40D0, also `CL_NV21`
    #[doc(alias("CL_NV21_IMG", "CL_NV21"))]
    #[enumstr(alias = "CL_NV21")]
    Nv21Img = 0x40D0,
    /// `CL_YV12_IMG` = 0x40D1, also `CL_YV12`
    #[doc(alias("CL_YV12_IMG", "CL_YV12"))]
    #[enumstr(alias = "CL_YV12")]
    Yv12Img = 0x40D1,
    /// `CL_NV12_INTEL` = 0x410E
    #[doc(alias = "CL_NV12_INTEL")]
    Nv12Intel = 0x410E,
}

/// The data type of an image format's channels. In C, `cl_channel_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_channel_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum ChannelType {
    /// `CL_SNORM_INT8` = 0x10D0
    #[doc(alias = "CL_SNORM_INT8")]
    SnormInt8 = 0x10D0,
    /// `CL_SNORM_INT16` = 0x10D1
    #[doc(alias = "CL_SNORM_INT16")]
    SnormInt16 = 0x10D1,
    /// `CL_UNORM_INT8` = 0x10D2
    #[doc(alias = "CL_UNORM_INT8")]
    UnormInt8 = 0x10D2,
    /// `CL_UNORM_INT16` = 0x10D3
    #[doc(alias = "CL_UNORM_INT16")]
    UnormInt16 = 0x10D3,
    /// `CL_UNORM_SHORT_565` = 0x10D4
    #[doc(alias = "CL_UNORM_SHORT_565")]
    #[enumstr(rename = "CL_UNORM_SHORT_565")]
    UnormShort565 = 0x10D4,
    /// `CL_UNORM_SHORT_555` = 0x10D5
    #[doc(alias = "CL_UNORM_SHORT_555")]
    #[enumstr(rename = "CL_UNORM_SHORT_555")]
    UnormShort555 = 0x10D5,
    /// `CL_UNORM_INT_101010` = 0x10D6
    #[doc(alias = "CL_UNORM_INT_101010")]
    #[enumstr(rename = "CL_UNORM_INT_101010")]
    UnormInt101010 = 0x10D6,
    /// `CL_SIGNED_INT8` = 0x10D7
    #[doc(alias = "CL_SIGNED_INT8")]
    SignedInt8 = 0x10D7,
    /// `CL_SIGNED_INT16` = 0x10D8
    #[doc(alias = "CL_SIGNED_INT16")]
    SignedInt16 = 0x10D8,
    /// `CL_SIGNED_INT32` = 0x10D9
    #[doc(alias = "CL_SIGNED_INT32")]
    SignedInt32 = 0x10D9,
    /// `CL_UNSIGNED_INT8` = 0x10DA
    #[doc(alias = "CL_UNSIGNED_INT8")]
    UnsignedInt8 = 0x10DA,
    /// `CL_UNSIGNED_INT16` = 0x10DB
    #[doc(alias = "CL_UNSIGNED_INT16")]
    UnsignedInt16 = 0x10DB,
    /// `CL_UNSIGNED_INT32` = 0x10DC
    #[doc(alias = "CL_UNSIGNED_INT32")]
    UnsignedInt32 = 0x10DC,
    /// `CL_HALF_FLOAT` = 0x10DD
    #[doc(alias = "CL_HALF_FLOAT")]
    HalfFloat = 0x10DD,
    /// `CL_FLOAT` = 0x10DE
    #[doc(alias = "CL_FLOAT")]
    Float = 0x10DE,
    /// `CL_UNORM_INT24` = 0x10DF
    #[doc(alias = "CL_UNORM_INT24")]
    UnormInt24 = 0x10DF,
    /// `CL_UNORM_INT_101010_2` = 0x10E0
    #[doc(alias = "CL_UNORM_INT_101010_2")]
    #[enumstr(rename = "CL_UNORM_INT_101010_2")]
    UnormInt101010_2 = 0x10E0,
    /// `CL_UNORM_INT10X6_EXT` = 0x10E1
    #[doc(alias = "CL_UNORM_INT10X6_EXT")]
    UnormInt10x6Ext = 0x10E1,
    /// `CL_UNSIGNED_INT_RAW10_EXT` = 0x10E3
    #[doc(alias = "CL_UNSIGNED_INT_RAW10_EXT")]
    UnsignedIntRaw10Ext = 0x10E3,
    /// `CL_UNSIGNED_INT_RAW12_EXT` = 0x10E4
    #[doc(alias = "CL_UNSIGNED_INT_RAW12_EXT")]
    UnsignedIntRaw12Ext = 0x10E4,
    /// `CL_UNORM_INT_2_101010_EXT` = 0x10E5
    #[doc(alias = "CL_UNORM_INT_2_101010_EXT")]
    #[enumstr(rename = "CL_UNORM_INT_2_101010_EXT")]
    UnormInt2_101010Ext = 0x10E5,
    /// `CL_UNSIGNED_INT10X6_EXT` = 0x10E6
    #[doc(alias = "CL_UNSIGNED_INT10X6_EXT")]
    UnsignedInt10x6Ext = 0x10E6,
    /// `CL_UNSIGNED_INT12X4_EXT` = 0x10E7
    #[doc(alias = "CL_UNSIGNED_INT12X4_EXT")]
    UnsignedInt12x4Ext = 0x10E7,
    /// `CL_UNSIGNED_INT14X2_EXT` = 0x10E8
    #[doc(alias = "CL_UNSIGNED_INT14X2_EXT")]
    UnsignedInt14x2Ext = 0x10E8,
    /// `CL_UNORM_INT12X4_EXT` = 0x10E9
    #[doc(alias = "CL_UNORM_INT12X4_EXT")]
    UnormInt12x4Ext = 0x10E9,
    /// `CL_UNORM_INT14X2_EXT` = 0x10EA
    #[doc(alias = "CL_UNORM_INT14X2_EXT")]
    UnormInt14x2Ext = 0x10EA,
}

/// A query of `clGetImageInfo`. In C, `cl_image_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_image_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageInfo {
    /// `CL_IMAGE_FORMAT` = 0x1110
    #[doc(alias = "CL_IMAGE_FORMAT")]
    #[enumstr(with(value_type = ValueType::ImageFormat))]
    Format = 0x1110,
    /// `CL_IMAGE_ELEMENT_SIZE` = 0x1111
    #[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
    #[enumstr(with(value_type = ValueType::Size))]
    ElementSize = 0x1111,
    /// `CL_IMAGE_ROW_PITCH` = 0x1112
    #[doc(alias = "CL_IMAGE_ROW_PITCH")]
    #[enumstr(with(value_type = ValueType::Size))]
    RowPitch = 0x1112,
    /// `CL_IMAGE_SLICE_PITCH` = 0x1113
    #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
    #[enumstr(with(value_type = ValueType::Size))]
    SlicePitch = 0x1113,
    /// `CL_IMAGE_WIDTH` = 0x1114
    #[doc(alias = "CL_IMAGE_WIDTH")]
    #[enumstr(with(value_type = ValueType::Size))]
    Width = 0x1114,
    /// `CL_IMAGE_HEIGHT` = 0x1115
    #[doc(alias = "CL_IMAGE_HEIGHT")]
    #[enumstr(with(value_type = ValueType::Size))]
    Height = 0x1115,
    /// `CL_IMAGE_DEPTH` = 0x1116
    #[doc(alias = "CL_IMAGE_DEPTH")]
    #[enumstr(with(value_type = ValueType::Size))]
    Depth = 0x1116,
    /// `CL_IMAGE_ARRAY_SIZE` = 0x1117
    #[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
    #[enumstr(with(value_type = ValueType::Size))]
    ArraySize = 0x1117,
    /// `CL_IMAGE_BUFFER` = 0x1118
    #[doc(alias = "CL_IMAGE_BUFFER")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Buffer = 0x1118,
    /// `CL_IMAGE_NUM_MIP_LEVELS` = 0x1119
    #[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumMipLevels = 0x1119,
    /// `CL_IMAGE_NUM_SAMPLES` = 0x111A
    #[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumSamples = 0x111A,
    /// `CL_IMAGE_BYTE_PITCH_AMD` = 0x4059
    #[doc(alias = "CL_IMAGE_BYTE_PITCH_AMD")]
    #[enumstr(with(value_type = ValueType::Size))]
    BytePitchAmd = 0x4059,
    /// `CL_IMAGE_D3D10_SUBRESOURCE_KHR` = 0x4016
    #[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    D3d10SubresourceKhr = 0x4016,
    /// `CL_IMAGE_DX9_MEDIA_PLANE_KHR` = 0x202A
    #[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    Dx9MediaPlaneKhr = 0x202A,
    /// `CL_IMAGE_D3D11_SUBRESOURCE_KHR` = 0x401F
    #[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    D3d11SubresourceKhr = 0x401F,
    /// `CL_IMAGE_DX9_PLANE_INTEL` = 0x4075
    #[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    Dx9PlaneIntel = 0x4075,
    /// `CL_IMAGE_VA_API_PLANE_INTEL` = 0x4099
    #[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    VaApiPlaneIntel = 0x4099,
}

/// How a sampler treats coordinates out of range. In C, `cl_addressing_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ADDRESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_addressing_mode")]
#[non_exhaustive]
#[repr(u32)]
pub enum AddressingMode {
    /// `CL_ADDRESS_NONE` = 0x1130
    #[doc(alias = "CL_ADDRESS_NONE")]
    None = 0x1130,
    /// `CL_ADDRESS_CLAMP_TO_EDGE` = 0x1131
    #[doc(alias = "CL_ADDRESS_CLAMP_TO_EDGE")]
    ClampToEdge = 0x1131,
    /// `CL_ADDRESS_CLAMP` = 0x1132
    #[doc(alias = "CL_ADDRESS_CLAMP")]
    Clamp = 0x1132,
    /// `CL_ADDRESS_REPEAT` = 0x1133
    #[doc(alias = "CL_ADDRESS_REPEAT")]
    Repeat = 0x1133,
    /// `CL_ADDRESS_MIRRORED_REPEAT` = 0x1134
    #[doc(alias = "CL_ADDRESS_MIRRORED_REPEAT")]
    MirroredRepeat = 0x1134,
}

/// How a sampler filters. In C, `cl_filter_mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_FILTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_filter_mode")]
#[non_exhaustive]
#[repr(u32)]
pub enum FilterMode {
    /// `CL_FILTER_NEAREST` = 0x1140
    #[doc(alias = "CL_FILTER_NEAREST")]
    Nearest = 0x1140,
    /// `CL_FILTER_LINEAR` = 0x1141
    #[doc(alias = "CL_FILTER_LINEAR")]
    Linear = 0x1141,
}

/// A query of `clGetSamplerInfo`, or a key in the property list of a sampler. In C,
/// `cl_sampler_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SAMPLER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_sampler_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum SamplerInfo {
    /// `CL_SAMPLER_REFERENCE_COUNT` = 0x1150
    #[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1150,
    /// `CL_SAMPLER_CONTEXT` = 0x1151
    #[doc(alias = "CL_SAMPLER_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1151,
    /// `CL_SAMPLER_NORMALIZED_COORDS` = 0x1152
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    #[enumstr(with(value_type = ValueType::Bool))]
    NormalizedCoords = 0x1152,
    /// `CL_SAMPLER_ADDRESSING_MODE` = 0x1153
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    #[enumstr(with(value_type = ValueType::AddressingMode))]
    AddressingMode = 0x1153,
    /// `CL_SAMPLER_FILTER_MODE` = 0x1154
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    #[enumstr(with(value_type = ValueType::FilterMode))]
    FilterMode = 0x1154,
    /// `CL_SAMPLER_MIP_FILTER_MODE` = 0x1155, also `CL_SAMPLER_MIP_FILTER_MODE_KHR`
    #[doc(alias("CL_SAMPLER_MIP_FILTER_MODE", "CL_SAMPLER_MIP_FILTER_MODE_KHR"))]
    #[enumstr(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    #[enumstr(with(value_type = ValueType::FilterMode))]
    MipFilterMode = 0x1155,
    /// `CL_SAMPLER_LOD_MIN` = 0x1156, also `CL_SAMPLER_LOD_MIN_KHR`
    #[doc(alias("CL_SAMPLER_LOD_MIN", "CL_SAMPLER_LOD_MIN_KHR"))]
    #[enumstr(alias = "CL_SAMPLER_LOD_MIN_KHR", with(value_type = ValueType::Float))]
    LodMin = 0x1156,
    /// `CL_SAMPLER_LOD_MAX` = 0x1157, also `CL_SAMPLER_LOD_MAX_KHR`
    #[doc(alias("CL_SAMPLER_LOD_MAX", "CL_SAMPLER_LOD_MAX_KHR"))]
    #[enumstr(alias = "CL_SAMPLER_LOD_MAX_KHR", with(value_type = ValueType::Float))]
    LodMax = 0x1157,
    /// `CL_SAMPLER_PROPERTIES` = 0x1158
    #[doc(alias = "CL_SAMPLER_PROPERTIES")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Sampler)))]
    Properties = 0x1158,
}

/// A query of `clGetImageRequirementsInfoEXT`. In C, `cl_image_requirements_info_ext`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_REQUIREMENTS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_image_requirements_info_ext")]
#[non_exhaustive]
#[repr(u32)]
pub enum ImageRequirementsInfoExt {
    /// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT` = 0x1290
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
    #[enumstr(with(value_type = ValueType::Size))]
    RowPitchAlignmentExt = 0x1290,
    /// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT` = 0x1291
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
    #[enumstr(with(value_type = ValueType::Size))]
    SlicePitchAlignmentExt = 0x1291,
    /// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT` = 0x1292
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
    #[enumstr(with(value_type = ValueType::Size))]
    BaseAddressAlignmentExt = 0x1292,
    /// `CL_IMAGE_REQUIREMENTS_SIZE_EXT` = 0x12B2
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
    #[enumstr(with(value_type = ValueType::Size))]
    SizeExt = 0x12B2,
    /// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT` = 0x12B3
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxWidthExt = 0x12B3,
    /// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT` = 0x12B4
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxHeightExt = 0x12B4,
    /// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT` = 0x12B5
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxDepthExt = 0x12B5,
    /// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT` = 0x12B6
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxArraySizeExt = 0x12B6,
}
