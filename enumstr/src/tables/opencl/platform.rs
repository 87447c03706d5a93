//! Platforms.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetPlatformInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PLATFORM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum PlatformInfo {
    #[enumstr(with(value_type = ValueType::String))]
    Profile = 0x900,
    #[enumstr(with(value_type = ValueType::String))]
    Version = 0x901,
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x902,
    #[enumstr(with(value_type = ValueType::String))]
    Vendor = 0x903,
    #[enumstr(with(value_type = ValueType::String))]
    Extensions = 0x904,
    #[enumstr(with(value_type = ValueType::String))]
    IcdSuffixKhr = 0x920,
    #[enumstr(with(value_type = ValueType::Ulong))]
    HostTimerResolution = 0x905,
    #[enumstr(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    #[enumstr(with(value_type = ValueType::Version))]
    NumericVersion = 0x906,
    #[enumstr(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    #[enumstr(with(value_type = ValueType::NameVersionArray))]
    ExtensionsWithVersion = 0x907,
    #[enumstr(with(value_type = ValueType::PlatformCommandBufferCapabilitiesKhr))]
    CommandBufferCapabilitiesKhr = 0x908,
    #[enumstr(with(value_type = ValueType::SvmCapabilitiesKhrArray))]
    SvmTypeCapabilitiesKhr = 0x909,
    #[enumstr(with(value_type = ValueType::Bool))]
    UnloadableKhr = 0x921,
    #[enumstr(with(value_type = ValueType::SemaphoreTypeKhrArray))]
    SemaphoreTypesKhr = 0x2036,
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    SemaphoreImportHandleTypesKhr = 0x2037,
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    SemaphoreExportHandleTypesKhr = 0x2038,
    #[enumstr(with(value_type = ValueType::ExternalMemoryHandleTypeKhrArray))]
    ExternalMemoryImportHandleTypesKhr = 0x2044,
}

/// The `CL_DEVICE_VENDOR_ID` of a vendor without a PCI one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KHRONOS_VENDOR_ID_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KhronosVendorId {
    Codeplay = 0x1_0004,
    Pocl = 0x1_0006,
}
