//! Sharing objects with OpenGL and Direct3D.

use super::ValueType;
use crate::EnumStr;

/// The OpenGL target of a shared texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "GL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GlTextureTarget {
    /// `GL_TEXTURE_1D` = 0xDE0
    #[doc(alias = "GL_TEXTURE_1D")]
    #[enumstr(rename = "GL_TEXTURE_1D")]
    Texture1d = 0xDE0,
    /// `GL_TEXTURE_1D_ARRAY` = 0x8C18
    #[doc(alias = "GL_TEXTURE_1D_ARRAY")]
    #[enumstr(rename = "GL_TEXTURE_1D_ARRAY")]
    Texture1dArray = 0x8C18,
    /// `GL_TEXTURE_2D` = 0xDE1
    #[doc(alias = "GL_TEXTURE_2D")]
    #[enumstr(rename = "GL_TEXTURE_2D")]
    Texture2d = 0xDE1,
    /// `GL_TEXTURE_2D_ARRAY` = 0x8C1A
    #[doc(alias = "GL_TEXTURE_2D_ARRAY")]
    #[enumstr(rename = "GL_TEXTURE_2D_ARRAY")]
    Texture2dArray = 0x8C1A,
    /// `GL_TEXTURE_3D` = 0x806F
    #[doc(alias = "GL_TEXTURE_3D")]
    #[enumstr(rename = "GL_TEXTURE_3D")]
    Texture3d = 0x806F,
    /// `GL_TEXTURE_CUBE_MAP_POSITIVE_X` = 0x8515
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_POSITIVE_X")]
    TextureCubeMapPositiveX = 0x8515,
    /// `GL_TEXTURE_CUBE_MAP_POSITIVE_Y` = 0x8517
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_POSITIVE_Y")]
    TextureCubeMapPositiveY = 0x8517,
    /// `GL_TEXTURE_CUBE_MAP_POSITIVE_Z` = 0x8519
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_POSITIVE_Z")]
    TextureCubeMapPositiveZ = 0x8519,
    /// `GL_TEXTURE_CUBE_MAP_NEGATIVE_X` = 0x8516
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_NEGATIVE_X")]
    TextureCubeMapNegativeX = 0x8516,
    /// `GL_TEXTURE_CUBE_MAP_NEGATIVE_Y` = 0x8518
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_NEGATIVE_Y")]
    TextureCubeMapNegativeY = 0x8518,
    /// `GL_TEXTURE_CUBE_MAP_NEGATIVE_Z` = 0x851A
    #[doc(alias = "GL_TEXTURE_CUBE_MAP_NEGATIVE_Z")]
    TextureCubeMapNegativeZ = 0x851A,
    /// `GL_TEXTURE_RECTANGLE_ARB` = 0x84F5
    #[doc(alias = "GL_TEXTURE_RECTANGLE_ARB")]
    TextureRectangleArb = 0x84F5,
}

/// A query of `clGetGLTextureInfo`. In C, `cl_gl_texture_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_GL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_gl_texture_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum GlTextureInfo {
    /// `CL_GL_TEXTURE_TARGET` = 0x2004
    #[doc(alias = "CL_GL_TEXTURE_TARGET")]
    #[enumstr(with(value_type = ValueType::GlTextureTarget))]
    TextureTarget = 0x2004,
    /// `CL_GL_MIPMAP_LEVEL` = 0x2005
    #[doc(alias = "CL_GL_MIPMAP_LEVEL")]
    #[enumstr(with(value_type = ValueType::Int))]
    MipmapLevel = 0x2005,
    /// `CL_GL_NUM_SAMPLES` = 0x2012
    #[doc(alias = "CL_GL_NUM_SAMPLES")]
    #[enumstr(with(value_type = ValueType::Int))]
    NumSamples = 0x2012,
}

/// A query of `clGetGLContextInfoKHR`. In C, `cl_gl_context_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_gl_context_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum GlContextInfo {
    /// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR` = 0x2006
    #[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    CurrentDeviceForGlContextKhr = 0x2006,
    /// `CL_DEVICES_FOR_GL_CONTEXT_KHR` = 0x2007
    #[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    DevicesForGlContextKhr = 0x2007,
}

/// The kind of OpenGL object behind a memory object. In C, `cl_gl_object_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_GL_OBJECT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_gl_object_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum GlObjectType {
    /// `CL_GL_OBJECT_BUFFER` = 0x2000
    #[doc(alias = "CL_GL_OBJECT_BUFFER")]
    Buffer = 0x2000,
    /// `CL_GL_OBJECT_TEXTURE2D` = 0x2001
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D")]
    Texture2d = 0x2001,
    /// `CL_GL_OBJECT_TEXTURE3D` = 0x2002
    #[doc(alias = "CL_GL_OBJECT_TEXTURE3D")]
    Texture3d = 0x2002,
    /// `CL_GL_OBJECT_RENDERBUFFER` = 0x2003
    #[doc(alias = "CL_GL_OBJECT_RENDERBUFFER")]
    Renderbuffer = 0x2003,
    /// `CL_GL_OBJECT_TEXTURE2D_ARRAY` = 0x200E
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D_ARRAY")]
    Texture2dArray = 0x200E,
    /// `CL_GL_OBJECT_TEXTURE1D` = 0x200F
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D")]
    Texture1d = 0x200F,
    /// `CL_GL_OBJECT_TEXTURE1D_ARRAY` = 0x2010
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D_ARRAY")]
    Texture1dArray = 0x2010,
    /// `CL_GL_OBJECT_TEXTURE_BUFFER` = 0x2011
    #[doc(alias = "CL_GL_OBJECT_TEXTURE_BUFFER")]
    TextureBuffer = 0x2011,
}

/// The kind of object that `clGetDeviceIDsFromD3D10KHR` is given. In C,
/// `cl_d3d10_device_source_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_D3D10_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_d3d10_device_source_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d10DeviceSourceKhr {
    /// `CL_D3D10_DEVICE_KHR` = 0x4010
    #[doc(alias = "CL_D3D10_DEVICE_KHR")]
    DeviceKhr = 0x4010,
    /// `CL_D3D10_DXGI_ADAPTER_KHR` = 0x4011
    #[doc(alias = "CL_D3D10_DXGI_ADAPTER_KHR")]
    DxgiAdapterKhr = 0x4011,
}

/// Which devices `clGetDeviceIDsFromD3D10KHR` returns. In C, `cl_d3d10_device_set_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_d3d10_device_set_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d10DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D10_KHR` = 0x4012
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D10_KHR")]
    PreferredDevicesForD3d10Khr = 0x4012,
    /// `CL_ALL_DEVICES_FOR_D3D10_KHR` = 0x4013
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D10_KHR")]
    AllDevicesForD3d10Khr = 0x4013,
}
