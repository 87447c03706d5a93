//! Contexts.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// A query of `clGetContextInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ContextInfo {
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1080,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Devices = 0x1081,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Context)))]
    Properties = 0x1082,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumDevices = 0x1083,
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterD3d9Khr = 0x2025,
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterD3d9exKhr = 0x2026,
    #[enumstr(with(value_type = ValueType::Handle))]
    AdapterDxvaKhr = 0x2027,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d10DeviceKhr = 0x4014,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d11DeviceKhr = 0x401D,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d9DeviceIntel = 0x4026,
    #[enumstr(with(value_type = ValueType::Bool))]
    D3d10PreferSharedResourcesKhr = 0x402C,
    #[enumstr(with(value_type = ValueType::Bool))]
    D3d11PreferSharedResourcesKhr = 0x402D,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d9exDeviceIntel = 0x4072,
    #[enumstr(with(value_type = ValueType::Handle))]
    DxvaDeviceIntel = 0x4073,
    #[enumstr(with(value_type = ValueType::Handle))]
    VaApiDisplayIntel = 0x4097,
    #[enumstr(with(value_type = ValueType::PerfHintQcom))]
    PerfHintQcom = 0x40C2,
}

/// A key in the property list of a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i64)]
pub enum ContextProperties {
    Platform = 0x1084,
    InteropUserSync = 0x1085,
    #[enumstr(rename = "CL_GL_CONTEXT_KHR")]
    GlContextKhr = 0x2008,
    #[enumstr(rename = "CL_EGL_DISPLAY_KHR")]
    EglDisplayKhr = 0x2009,
    #[enumstr(rename = "CL_GLX_DISPLAY_KHR")]
    GlxDisplayKhr = 0x200A,
    #[enumstr(rename = "CL_WGL_HDC_KHR")]
    WglHdcKhr = 0x200B,
    #[enumstr(rename = "CL_CGL_SHAREGROUP_KHR")]
    CglSharegroupKhr = 0x200C,
    OfflineDevicesAmd = 0x403F,
    MemoryInitializeKhr = 0x2030,
    #[enumstr(rename = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    DeviceTerminateCapabilityKhr = 0x2031,
    TerminateKhr = 0x2032,
    D3d10DeviceKhr = 0x4014,
    D3d10PreferSharedResourcesKhr = 0x402C,
    AdapterD3d9Khr = 0x2025,
    AdapterD3d9exKhr = 0x2026,
    AdapterDxvaKhr = 0x2027,
    D3d11DeviceKhr = 0x401D,
    D3d9DeviceIntel = 0x4026,
    D3d9exDeviceIntel = 0x4072,
    DxvaDeviceIntel = 0x4073,
    VaApiDisplayIntel = 0x4097,
    #[enumstr(rename = "CL_PRINTF_CALLBACK_ARM")]
    PrintfCallbackArm = 0x40B0,
    #[enumstr(rename = "CL_PRINTF_BUFFERSIZE_ARM")]
    PrintfBuffersizeArm = 0x40B1,
    PerfHintQcom = 0x40C2,
    SafetyPropertiesImg = 0x40D9,
    ShowDiagnosticsIntel = 0x4106,
}

/// The flags of [`ContextMemoryInitializeKhr`]: the memory that is cleared before a kernel runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ContextMemoryInitializeKhr)]
#[enumstr(
    prefix = "CL_CONTEXT_MEMORY_INITIALIZE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum ContextMemoryInitializeKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    LocalKhr = 0x1,
    PrivateKhr = 0x2,
}
