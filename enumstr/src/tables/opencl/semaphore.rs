//! Semaphores, and the handles that share them and memory with other APIs.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The kind of a semaphore. In C, `cl_semaphore_type_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_semaphore_type_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum SemaphoreTypeKhr {
    /// `CL_SEMAPHORE_TYPE_BINARY_KHR` = 1
    #[doc(alias = "CL_SEMAPHORE_TYPE_BINARY_KHR")]
    BinaryKhr = 1,
}

/// A key of a semaphore's property list. In C, `cl_semaphore_properties_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_semaphore_properties_khr")]
#[non_exhaustive]
#[repr(u64)]
pub enum SemaphorePropertiesKhr {
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR` = 0, also `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`
    #[doc(alias(
        "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR",
        "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR"
    ))]
    #[enumstr(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR")]
    DeviceHandleListEndKhr = 0,
    /// `CL_SEMAPHORE_TYPE_KHR` = 0x203D
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    TypeKhr = 0x203D,
    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = 0x203F
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    ExportHandleTypesKhr = 0x203F,
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR` = 0x2053
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    DeviceHandleListKhr = 0x2053,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR` = 0x2055
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
    HandleOpaqueFdKhr = 0x2055,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR` = 0x2056
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
    HandleOpaqueWin32Khr = 0x2056,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR` = 0x2057
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    HandleOpaqueWin32KmtKhr = 0x2057,
    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR` = 0x2058
    #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
    HandleSyncFdKhr = 0x2058,
    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR` = 0x2059
    #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
    HandleD3d12FenceKhr = 0x2059,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR` = 0x2068
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    HandleOpaqueWin32NameKhr = 0x2068,
}

/// A query of `clGetSemaphoreInfoKHR`. In C, `cl_semaphore_info_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_semaphore_info_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum SemaphoreInfoKhr {
    /// `CL_SEMAPHORE_CONTEXT_KHR` = 0x2039
    #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextKhr = 0x2039,
    /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR` = 0x203A
    #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountKhr = 0x203A,
    /// `CL_SEMAPHORE_PROPERTIES_KHR` = 0x203B
    #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Semaphore)))]
    PropertiesKhr = 0x203B,
    /// `CL_SEMAPHORE_PAYLOAD_KHR` = 0x203C
    #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    PayloadKhr = 0x203C,
    /// `CL_SEMAPHORE_TYPE_KHR` = 0x203D
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    #[enumstr(with(value_type = ValueType::SemaphoreTypeKhr))]
    TypeKhr = 0x203D,
    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = 0x203F
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    ExportHandleTypesKhr = 0x203F,
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR` = 0x2053
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    DeviceHandleListKhr = 0x2053,
    /// `CL_SEMAPHORE_EXPORTABLE_KHR` = 0x2054
    #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
    #[enumstr(with(value_type = ValueType::BoolArray))]
    ExportableKhr = 0x2054,
}

/// The kind of handle that shares a semaphore. In C, `cl_external_semaphore_handle_type_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_HANDLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_external_semaphore_handle_type_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum ExternalSemaphoreHandleTypeKhr {
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR` = 0x2055
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
    OpaqueFdKhr = 0x2055,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR` = 0x2056
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
    OpaqueWin32Khr = 0x2056,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR` = 0x2057
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    OpaqueWin32KmtKhr = 0x2057,
    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR` = 0x2058
    #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
    SyncFdKhr = 0x2058,
    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR` = 0x2059
    #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
    D3d12FenceKhr = 0x2059,
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR` = 0x2068
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    OpaqueWin32NameKhr = 0x2068,
}

/// The kind of handle that shares memory. In C, `cl_external_memory_handle_type_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_EXTERNAL_MEMORY_HANDLE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_external_memory_handle_type_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum ExternalMemoryHandleTypeKhr {
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR` = 0x2060
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    OpaqueFdKhr = 0x2060,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR` = 0x2061
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    OpaqueWin32Khr = 0x2061,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR` = 0x2062
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    OpaqueWin32KmtKhr = 0x2062,
    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR` = 0x2067
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    DmaBufKhr = 0x2067,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR` = 0x2069
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    OpaqueWin32NameKhr = 0x2069,
    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR` = 0x2070
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    AndroidHardwareBufferKhr = 0x2070,
}
