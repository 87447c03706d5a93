//! Semaphores, and the handles that share them and memory with other APIs.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The kind of a semaphore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SemaphoreTypeKhr {
    BinaryKhr = 1,
}

/// A key of a semaphore's property list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum SemaphorePropertiesKhr {
    #[enumstr(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR")]
    DeviceHandleListEndKhr = 0,
    TypeKhr = 0x203D,
    ExportHandleTypesKhr = 0x203F,
    DeviceHandleListKhr = 0x2053,
    HandleOpaqueFdKhr = 0x2055,
    HandleOpaqueWin32Khr = 0x2056,
    HandleOpaqueWin32KmtKhr = 0x2057,
    HandleSyncFdKhr = 0x2058,
    HandleD3d12FenceKhr = 0x2059,
    HandleOpaqueWin32NameKhr = 0x2068,
}

/// A query of `clGetSemaphoreInfoKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SemaphoreInfoKhr {
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextKhr = 0x2039,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountKhr = 0x203A,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Semaphore)))]
    PropertiesKhr = 0x203B,
    #[enumstr(with(value_type = ValueType::Ulong))]
    PayloadKhr = 0x203C,
    #[enumstr(with(value_type = ValueType::SemaphoreTypeKhr))]
    TypeKhr = 0x203D,
    #[enumstr(with(value_type = ValueType::ExternalSemaphoreHandleTypeKhrArray))]
    ExportHandleTypesKhr = 0x203F,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    DeviceHandleListKhr = 0x2053,
    #[enumstr(with(value_type = ValueType::BoolArray))]
    ExportableKhr = 0x2054,
}

/// The kind of handle that shares a semaphore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SEMAPHORE_HANDLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ExternalSemaphoreHandleTypeKhr {
    OpaqueFdKhr = 0x2055,
    OpaqueWin32Khr = 0x2056,
    OpaqueWin32KmtKhr = 0x2057,
    SyncFdKhr = 0x2058,
    D3d12FenceKhr = 0x2059,
    OpaqueWin32NameKhr = 0x2068,
}

/// The kind of handle that shares memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_EXTERNAL_MEMORY_HANDLE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ExternalMemoryHandleTypeKhr {
    OpaqueFdKhr = 0x2060,
    OpaqueWin32Khr = 0x2061,
    OpaqueWin32KmtKhr = 0x2062,
    DmaBufKhr = 0x2067,
    OpaqueWin32NameKhr = 0x2069,
    AndroidHardwareBufferKhr = 0x2070,
}
