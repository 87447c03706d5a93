//! Sharing with Direct3D 9 and 11, EGL and VA-API.

use crate::EnumStr;

/// The kind of a DirectX 9 media adapter. In C, `cl_dx9_media_adapter_type_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ADAPTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_dx9_media_adapter_type_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9MediaAdapterTypeKhr {
    /// `CL_ADAPTER_D3D9_KHR` = 0x2020
    #[doc(alias = "CL_ADAPTER_D3D9_KHR")]
    D3d9Khr = 0x2020,
    /// `CL_ADAPTER_D3D9EX_KHR` = 0x2021
    #[doc(alias = "CL_ADAPTER_D3D9EX_KHR")]
    D3d9exKhr = 0x2021,
    /// `CL_ADAPTER_DXVA_KHR` = 0x2022
    #[doc(alias = "CL_ADAPTER_DXVA_KHR")]
    DxvaKhr = 0x2022,
}

/// Which devices to list for a DirectX 9 media adapter. In C, `cl_dx9_media_adapter_set_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_dx9_media_adapter_set_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9MediaAdapterSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR` = 0x2023
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    PreferredDevicesForDx9MediaAdapterKhr = 0x2023,
    /// `CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR` = 0x2024
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    AllDevicesForDx9MediaAdapterKhr = 0x2024,
}

/// The Direct3D 11 object to find devices for. In C, `cl_d3d11_device_source_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_D3D11_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_d3d11_device_source_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d11DeviceSourceKhr {
    /// `CL_D3D11_DEVICE_KHR` = 0x4019
    #[doc(alias = "CL_D3D11_DEVICE_KHR")]
    DeviceKhr = 0x4019,
    /// `CL_D3D11_DXGI_ADAPTER_KHR` = 0x401A
    #[doc(alias = "CL_D3D11_DXGI_ADAPTER_KHR")]
    DxgiAdapterKhr = 0x401A,
}

/// Which devices to list for a Direct3D 11 object. In C, `cl_d3d11_device_set_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_d3d11_device_set_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum D3d11DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D11_KHR` = 0x401B
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D11_KHR")]
    PreferredDevicesForD3d11Khr = 0x401B,
    /// `CL_ALL_DEVICES_FOR_D3D11_KHR` = 0x401C
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D11_KHR")]
    AllDevicesForD3d11Khr = 0x401C,
}

/// The DirectX 9 object to find devices for. In C, `cl_dx9_device_source_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_dx9_device_source_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9DeviceSourceIntel {
    /// `CL_D3D9_DEVICE_INTEL` = 0x4022
    #[doc(alias = "CL_D3D9_DEVICE_INTEL")]
    D3d9DeviceIntel = 0x4022,
    /// `CL_D3D9EX_DEVICE_INTEL` = 0x4070
    #[doc(alias = "CL_D3D9EX_DEVICE_INTEL")]
    D3d9exDeviceIntel = 0x4070,
    /// `CL_DXVA_DEVICE_INTEL` = 0x4071
    #[doc(alias = "CL_DXVA_DEVICE_INTEL")]
    DxvaDeviceIntel = 0x4071,
}

/// Which devices to list for a DirectX 9 object. In C, `cl_dx9_device_set_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_dx9_device_set_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum Dx9DeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_INTEL` = 0x4024
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_INTEL")]
    PreferredDevicesForDx9Intel = 0x4024,
    /// `CL_ALL_DEVICES_FOR_DX9_INTEL` = 0x4025
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_INTEL")]
    AllDevicesForDx9Intel = 0x4025,
}

/// The VA-API object to find devices for. In C, `cl_va_api_device_source_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_VA_API_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_va_api_device_source_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum VaApiDeviceSourceIntel {
    /// `CL_VA_API_DISPLAY_INTEL` = 0x4094
    #[doc(alias = "CL_VA_API_DISPLAY_INTEL")]
    DisplayIntel = 0x4094,
}

/// Which devices to list for a VA-API object. In C, `cl_va_api_device_set_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_va_api_device_set_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum VaApiDeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_VA_API_INTEL` = 0x4095
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL")]
    PreferredDevicesForVaApiIntel = 0x4095,
    /// `CL_ALL_DEVICES_FOR_VA_API_INTEL` = 0x4096
    #[doc(alias = "CL_ALL_DEVICES_FOR_VA_API_INTEL")]
    AllDevicesForVaApiIntel = 0x4096,
}

/// A key of an EGL image's property list. In C, `cl_egl_image_properties_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_EGL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_egl_image_properties_khr")]
#[non_exhaustive]
#[repr(i64)]
pub enum EglImagePropertiesKhr {
    /// `CL_EGL_YUV_PLANE_INTEL` = 0x4107
    #[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
    YuvPlaneIntel = 0x4107,
}
