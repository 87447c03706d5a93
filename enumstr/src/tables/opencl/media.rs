//! Sharing with Direct3D 9 and 11, EGL and VA-API.

use crate::EnumStr;

/// The kind of a DirectX 9 media adapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ADAPTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9MediaAdapterTypeKhr {
    D3d9Khr = 0x2020,
    D3d9exKhr = 0x2021,
    DxvaKhr = 0x2022,
}

/// Which devices to list for a DirectX 9 media adapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9MediaAdapterSetKhr {
    PreferredDevicesForDx9MediaAdapterKhr = 0x2023,
    AllDevicesForDx9MediaAdapterKhr = 0x2024,
}

/// The Direct3D 11 object to find devices for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_D3D11_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d11DeviceSourceKhr {
    DeviceKhr = 0x4019,
    DxgiAdapterKhr = 0x401A,
}

/// Which devices to list for a Direct3D 11 object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d11DeviceSetKhr {
    PreferredDevicesForD3d11Khr = 0x401B,
    AllDevicesForD3d11Khr = 0x401C,
}

/// The DirectX 9 object to find devices for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9DeviceSourceIntel {
    D3d9DeviceIntel = 0x4022,
    D3d9exDeviceIntel = 0x4070,
    DxvaDeviceIntel = 0x4071,
}

/// Which devices to list for a DirectX 9 object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9DeviceSetIntel {
    PreferredDevicesForDx9Intel = 0x4024,
    AllDevicesForDx9Intel = 0x4025,
}

/// The VA-API object to find devices for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_VA_API_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum VaApiDeviceSourceIntel {
    DisplayIntel = 0x4094,
}

/// Which devices to list for a VA-API object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum VaApiDeviceSetIntel {
    PreferredDevicesForVaApiIntel = 0x4095,
    AllDevicesForVaApiIntel = 0x4096,
}

/// A key of an EGL image's property list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_EGL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i64)]
pub enum EglImagePropertiesKhr {
    YuvPlaneIntel = 0x4107,
}
