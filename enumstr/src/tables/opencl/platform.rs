//! Platforms.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetPlatformInfo`. In C, `cl_platform_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PLATFORM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_platform_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum PlatformInfo {
    /// `CL_PLATFORM_PROFILE` = 0x0900
    #[doc(alias = "CL_PLATFORM_PROFILE")]
    #[enumstr(with(value_type = ValueType::String))]
    Profile = 0x900,
    /// `CL_PLATFORM_VERSION` = 0x0901
    #[doc(alias = "CL_PLATFORM_VERSION")]
    #[enumstr(with(value_type = ValueType::String))]
    Version = 0x901,
    /// `CL_PLATFORM_NAME` = 0x0902
    #[doc(alias = "CL_PLATFORM_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x902,
    /// `CL_PLATFORM_VENDOR` = 0x0903
    #[doc(alias = "CL_PLATFORM_VENDOR")]
    #[enumstr(with(value_type = ValueType::String))]
    Vendor = 0x903,
    /// `CL_PLATFORM_EXTENSIONS` = 0x0904
    #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
    #[enumstr(with(value_type = ValueType::String))]
    Extensions = 0x904,
    /// `CL_PLATFORM_ICD_SUFFIX_KHR` = 0x0920
    #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
    #[enumstr(with(value_type = ValueType::String))]
    IcdSuffixKhr = 0x920,
    /// `CL_PLATFORM_HOST_TIMER_RESOLUTION` = 0x0905
    #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    HostTimerResolution = 0x905,
    /// `CL_PLATFORM_NUMERIC_VERSION` = 0x0906, also `CL_PLATFORM_NUMERIC_VERSION_KHR`
    #[doc(alias("CL_PLATFORM_NUMERIC_VERSION", "CL_PLATFORM_NUMERIC_VERSION_KHR"))]
    #[enumstr(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    #[enumstr(with(value_type = ValueType::Version))]
    NumericVersion = 0x906,
    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION` = 0x0907, also `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`
    #[doc(alias(
        "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
        "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR"
    ))]
    #[enumstr(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    #[enumstr(with(value_type = ValueType::NameVersionArray))]
    ExtensionsWithVersion = 0x907,
    /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR` = 0x0908
    #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[enumstr(with(value_type = ValueType::PlatformCommandBufferCapabilitiesKhr))]
    CommandBufferCapabilitiesKhr = 0x908,
    /// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR` = 0x0909
    #[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
    #[enumstr(with(value_type = ValueType::SvmCapabilitiesKhrArray))]
    SvmTypeCapabilitiesKhr = 0x909,
    /// `CL_PLATFORM_UNLOADABLE_KHR` = 0x0921
    #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
    #[enumstr(with(value_type = ValueType::Bool))]
    UnloadableKhr = 0x921,
    /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR` = 0x2036
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
    #[enumstr(with(value_type = ValueType::SemaphoreTypeKhrArray))]
    SemaphoreTypesKhr = 0x2036,
    /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR` = 0x2037
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    SemaphoreImportHandleTypesKhr = 0x2037,
    /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = 0x2038
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    SemaphoreExportHandleTypesKhr = 0x2038,
    /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR` = 0x2044
    #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    #[enumstr(with(value_type = ValueType::ExternalMemoryHandleTypeKhrArray))]
    ExternalMemoryImportHandleTypesKhr = 0x2044,
    /// `CL_PLATFORM_MAX_KEYS_AMD` = 0x403C
    #[doc(alias = "CL_PLATFORM_MAX_KEYS_AMD")]
    #[enumstr(with(value_type = ValueType::Size))]
    MaxKeysAmd = 0x403C,
}

/// The `CL_DEVICE_VENDOR_ID` of a vendor without a PCI one. In C, `cl_khronos_vendor_id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KHRONOS_VENDOR_ID_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_khronos_vendor_id")]
#[non_exhaustive]
#[repr(u32)]
pub enum KhronosVendorId {
    /// `CL_KHRONOS_VENDOR_ID_CODEPLAY` = 0x10004
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_CODEPLAY")]
    Codeplay = 0x1_0004,
    /// `CL_KHRONOS_VENDOR_ID_POCL` = 0x10006
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_POCL")]
    Pocl = 0x1_0006,
}
