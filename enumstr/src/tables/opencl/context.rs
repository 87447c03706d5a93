//! Contexts.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// A query of `clGetContextInfo`. In C, `cl_context_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_context_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum ContextInfo {
    /// `CL_CONTEXT_REFERENCE_COUNT` = 0x1080
    #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1080,
    /// `CL_CONTEXT_DEVICES` = 0x1081
    #[doc(alias = "CL_CONTEXT_DEVICES")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Devices = 0x1081,
    /// `CL_CONTEXT_PROPERTIES` = 0x1082
    #[doc(alias = "CL_CONTEXT_PROPERTIES")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Context)))]
    Properties = 0x1082,
    /// `CL_CONTEXT_NUM_DEVICES` = 0x1083
    #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumDevices = 0x1083,
    /// `CL_CONTEXT_ADAPTER_D3D9_KHR` = 0x2025
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterD3d9Khr = 0x2025,
    /// `CL_CONTEXT_ADAPTER_D3D9EX_KHR` = 0x2026
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterD3d9exKhr = 0x2026,
    /// `CL_CONTEXT_ADAPTER_DXVA_KHR` = 0x2027
    #[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterDxvaKhr = 0x2027,
    /// `CL_CONTEXT_D3D10_DEVICE_KHR` = 0x4014
    #[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d10DeviceKhr = 0x4014,
    /// `CL_CONTEXT_D3D11_DEVICE_KHR` = 0x401D
    #[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d11DeviceKhr = 0x401D,
    /// `CL_CONTEXT_D3D9_DEVICE_INTEL` = 0x4026
    #[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d9DeviceIntel = 0x4026,
    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR` = 0x402C
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    #[enumstr(with(value_type = ValueType::Bool))]
    D3d10PreferSharedResourcesKhr = 0x402C,
    /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR` = 0x402D
    #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
    #[enumstr(with(value_type = ValueType::Bool))]
    D3d11PreferSharedResourcesKhr = 0x402D,
    /// `CL_CONTEXT_D3D9EX_DEVICE_INTEL` = 0x4072
    #[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d9exDeviceIntel = 0x4072,
    /// `CL_CONTEXT_DXVA_DEVICE_INTEL` = 0x4073
    #[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    DxvaDeviceIntel = 0x4073,
    /// `CL_CONTEXT_VA_API_DISPLAY_INTEL` = 0x4097
    #[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    VaApiDisplayIntel = 0x4097,
    /// `CL_CONTEXT_PERF_HINT_QCOM` = 0x40C2
    #[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
    #[enumstr(with(value_type = ValueType::PerfHintQcom))]
    PerfHintQcom = 0x40C2,
}

/// A key in the property list of a context. In C, `cl_context_properties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_context_properties")]
#[non_exhaustive]
#[repr(i64)]
pub enum ContextProperties {
    /// `CL_CONTEXT_PLATFORM` = 0x1084
    #[doc(alias = "CL_CONTEXT_PLATFORM")]
    Platform = 0x1084,
    /// `CL_CONTEXT_INTEROP_USER_SYNC` = 0x1085
    #[doc(alias = "CL_CONTEXT_INTEROP_USER_SYNC")]
    InteropUserSync = 0x1085,
    /// `CL_GL_CONTEXT_KHR` = 0x2008
    #[doc(alias = "CL_GL_CONTEXT_KHR")]
    #[enumstr(rename = "CL_GL_CONTEXT_KHR")]
    GlContextKhr = 0x2008,
    /// `CL_EGL_DISPLAY_KHR` = 0x2009
    #[doc(alias = "CL_EGL_DISPLAY_KHR")]
    #[enumstr(rename = "CL_EGL_DISPLAY_KHR")]
    EglDisplayKhr = 0x2009,
    /// `CL_GLX_DISPLAY_KHR` = 0x200A
    #[doc(alias = "CL_GLX_DISPLAY_KHR")]
    #[enumstr(rename = "CL_GLX_DISPLAY_KHR")]
    GlxDisplayKhr = 0x200A,
    /// `CL_WGL_HDC_KHR` = 0x200B
    #[doc(alias = "CL_WGL_HDC_KHR")]
    #[enumstr(rename = "CL_WGL_HDC_KHR")]
    WglHdcKhr = 0x200B,
    /// `CL_CGL_SHAREGROUP_KHR` = 0x200C
    #[doc(alias = "CL_CGL_SHAREGROUP_KHR")]
    #[enumstr(rename = "CL_CGL_SHAREGROUP_KHR")]
    CglSharegroupKhr = 0x200C,
    /// `CL_CONTEXT_OFFLINE_DEVICES_AMD` = 0x403F
    #[doc(alias = "CL_CONTEXT_OFFLINE_DEVICES_AMD")]
    OfflineDevicesAmd = 0x403F,
    /// `CL_CONTEXT_MEMORY_INITIALIZE_KHR` = 0x2030
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_KHR")]
    MemoryInitializeKhr = 0x2030,
    /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR` = 0x2031
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    #[enumstr(rename = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    DeviceTerminateCapabilityKhr = 0x2031,
    /// `CL_CONTEXT_TERMINATE_KHR` = 0x2032
    #[doc(alias = "CL_CONTEXT_TERMINATE_KHR")]
    TerminateKhr = 0x2032,
    /// `CL_CONTEXT_D3D10_DEVICE_KHR` = 0x4014
    #[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
    D3d10DeviceKhr = 0x4014,
    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR` = 0x402C
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    D3d10PreferSharedResourcesKhr = 0x402C,
    /// `CL_CONTEXT_ADAPTER_D3D9_KHR` = 0x2025
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
    AdapterD3d9Khr = 0x2025,
    /// `CL_CONTEXT_ADAPTER_D3D9EX_KHR` = 0x2026
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
    AdapterD3d9exKhr = 0x2026,
    /// `CL_CONTEXT_ADAPTER_DXVA_KHR` = 0x2027
    #[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
    AdapterDxvaKhr = 0x2027,
    /// `CL_CONTEXT_D3D11_DEVICE_KHR` = 0x401D
    #[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
    D3d11DeviceKhr = 0x401D,
    /// `CL_CONTEXT_D3D9_DEVICE_INTEL` = 0x4026
    #[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
    D3d9DeviceIntel = 0x4026,
    /// `CL_CONTEXT_D3D9EX_DEVICE_INTEL` = 0x4072
    #[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
    D3d9exDeviceIntel = 0x4072,
    /// `CL_CONTEXT_DXVA_DEVICE_INTEL` = 0x4073
    #[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
    DxvaDeviceIntel = 0x4073,
    /// `CL_CONTEXT_VA_API_DISPLAY_INTEL` = 0x4097
    #[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
    VaApiDisplayIntel = 0x4097,
    /// `CL_PRINTF_CALLBACK_ARM` = 0x40B0
    #[doc(alias = "CL_PRINTF_CALLBACK_ARM")]
    #[enumstr(rename = "CL_PRINTF_CALLBACK_ARM")]
    PrintfCallbackArm = 0x40B0,
    /// `CL_PRINTF_BUFFERSIZE_ARM` = 0x40B1
    #[doc(alias = "CL_PRINTF_BUFFERSIZE_ARM")]
    #[enumstr(rename = "CL_PRINTF_BUFFERSIZE_ARM")]
    PrintfBuffersizeArm = 0x40B1,
    /// `CL_CONTEXT_PERF_HINT_QCOM` = 0x40C2
    #[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
    PerfHintQcom = 0x40C2,
    /// `CL_CONTEXT_SAFETY_PROPERTIES_IMG` = 0x40D9
    #[doc(alias = "CL_CONTEXT_SAFETY_PROPERTIES_IMG")]
    SafetyPropertiesImg = 0x40D9,
    /// `CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL` = 0x4106
    #[doc(alias = "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL")]
    ShowDiagnosticsIntel = 0x4106,
}

/// The memory that is cleared before a kernel runs. In C, `cl_context_memory_initialize_khr`.
///
/// [`ContextMemoryInitializeKhrBit`] is one flag, and [`ContextMemoryInitializeKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ContextMemoryInitializeKhr)]
#[enumstr(
    prefix = "CL_CONTEXT_MEMORY_INITIALIZE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_context_memory_initialize_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum ContextMemoryInitializeKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR` = 1 << 0
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR")]
    LocalKhr = 0x1,
    /// `CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR` = 1 << 1
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR")]
    PrivateKhr = 0x2,
}
