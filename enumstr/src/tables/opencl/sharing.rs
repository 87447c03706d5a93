//! Sharing objects with OpenGL and Direct3D.

use super::ValueType;
use crate::EnumStr;

/// The OpenGL target of a shared texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "GL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GlTextureTarget {
    #[enumstr(rename = "GL_TEXTURE_1D")]
    Texture1d = 0xDE0,
    #[enumstr(rename = "GL_TEXTURE_1D_ARRAY")]
    Texture1dArray = 0x8C18,
    #[enumstr(rename = "GL_TEXTURE_2D")]
    Texture2d = 0xDE1,
    #[enumstr(rename = "GL_TEXTURE_2D_ARRAY")]
    Texture2dArray = 0x8C1A,
    #[enumstr(rename = "GL_TEXTURE_3D")]
    Texture3d = 0x806F,
    TextureCubeMapPositiveX = 0x8515,
    TextureCubeMapPositiveY = 0x8517,
    TextureCubeMapPositiveZ = 0x8519,
    TextureCubeMapNegativeX = 0x8516,
    TextureCubeMapNegativeY = 0x8518,
    TextureCubeMapNegativeZ = 0x851A,
    TextureRectangleArb = 0x84F5,
}

/// A query of `clGetGLTextureInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_GL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GlTextureInfo {
    #[enumstr(with(value_type = ValueType::GlTextureTarget))]
    TextureTarget = 0x2004,
    #[enumstr(with(value_type = ValueType::Int))]
    MipmapLevel = 0x2005,
    #[enumstr(with(value_type = ValueType::Int))]
    NumSamples = 0x2012,
}

/// A query of `clGetGLContextInfoKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GlContextInfo {
    #[enumstr(with(value_type = ValueType::Handle))]
    CurrentDeviceForGlContextKhr = 0x2006,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    DevicesForGlContextKhr = 0x2007,
}

/// The kind of OpenGL object behind a memory object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_GL_OBJECT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GlObjectType {
    Buffer = 0x2000,
    Texture2d = 0x2001,
    Texture3d = 0x2002,
    Renderbuffer = 0x2003,
    Texture2dArray = 0x200E,
    Texture1d = 0x200F,
    Texture1dArray = 0x2010,
    TextureBuffer = 0x2011,
}

/// The kind of object that `clGetDeviceIDsFromD3D10KHR` is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_D3D10_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d10DeviceSourceKhr {
    DeviceKhr = 0x4010,
    DxgiAdapterKhr = 0x4011,
}

/// Which devices `clGetDeviceIDsFromD3D10KHR` returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d10DeviceSetKhr {
    PreferredDevicesForD3d10Khr = 0x4012,
    AllDevicesForD3d10Khr = 0x4013,
}
