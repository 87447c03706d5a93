//! Memory that the host and its devices address alike.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// What one type of shared virtual memory can do. In C, `cl_svm_capabilities_khr`.
///
/// [`SvmCapabilitiesKhrBit`] is one flag, and [`SvmCapabilitiesKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SvmCapabilitiesKhr)]
#[enumstr(prefix = "CL_SVM_CAPABILITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_svm_capabilities_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmCapabilitiesKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR` = 1 << 0
    #[doc(alias = "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR")]
    SingleAddressSpaceKhr = 0x1,
    /// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR` = 1 << 1
    #[doc(alias = "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR")]
    SystemAllocatedKhr = 0x2,
    /// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR` = 1 << 2
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR")]
    DeviceOwnedKhr = 0x4,
    /// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR` = 1 << 3
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR")]
    DeviceUnassociatedKhr = 0x8,
    /// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR` = 1 << 4
    #[doc(alias = "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR")]
    ContextAccessKhr = 0x10,
    /// `CL_SVM_CAPABILITY_HOST_OWNED_KHR` = 1 << 5
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_OWNED_KHR")]
    HostOwnedKhr = 0x20,
    /// `CL_SVM_CAPABILITY_HOST_READ_KHR` = 1 << 6
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_READ_KHR")]
    HostReadKhr = 0x40,
    /// `CL_SVM_CAPABILITY_HOST_WRITE_KHR` = 1 << 7
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_WRITE_KHR")]
    HostWriteKhr = 0x80,
    /// `CL_SVM_CAPABILITY_HOST_MAP_KHR` = 1 << 8
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_MAP_KHR")]
    HostMapKhr = 0x100,
    /// `CL_SVM_CAPABILITY_DEVICE_READ_KHR` = 1 << 9
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_READ_KHR")]
    DeviceReadKhr = 0x200,
    /// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR` = 1 << 10
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR")]
    DeviceWriteKhr = 0x400,
    /// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR` = 1 << 11
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR")]
    DeviceAtomicAccessKhr = 0x800,
    /// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR` = 1 << 12
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR")]
    ConcurrentAccessKhr = 0x1000,
    /// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR` = 1 << 13
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR")]
    ConcurrentAtomicAccessKhr = 0x2000,
    /// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR` = 1 << 14
    #[doc(alias = "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR")]
    IndirectAccessKhr = 0x4000,
}

/// A key of an SVM allocation's property list. In C, `cl_svm_alloc_properties_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SVM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_svm_alloc_properties_khr")]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmAllocPropertiesKhr {
    /// `CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR` = 0x2078
    #[doc(alias = "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR")]
    AssociatedDeviceHandleKhr = 0x2078,
    /// `CL_SVM_ALLOC_ACCESS_FLAGS_KHR` = 0x2079
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_FLAGS_KHR")]
    AccessFlagsKhr = 0x2079,
    /// `CL_SVM_ALLOC_ALIGNMENT_KHR` = 0x207A
    #[doc(alias = "CL_SVM_ALLOC_ALIGNMENT_KHR")]
    AlignmentKhr = 0x207A,
    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG` = 0x4220
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG")]
    ExternalMemoryDmaBufVirtualAddressImg = 0x4220,
    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG` = 0x4221
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG")]
    ExternalMemoryDmaBufImg = 0x4221,
}

/// The access that an SVM allocation gives up. In C, `cl_svm_alloc_access_flags_khr`.
///
/// [`SvmAllocAccessFlagsKhrBit`] is one flag, and [`SvmAllocAccessFlagsKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SvmAllocAccessFlagsKhr)]
#[enumstr(prefix = "CL_SVM_ALLOC_ACCESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_svm_alloc_access_flags_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmAllocAccessFlagsKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR` = 1 << 0
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR")]
    HostNoreadKhr = 0x1,
    /// `CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR` = 1 << 1
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR")]
    HostNowriteKhr = 0x2,
    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR` = 1 << 8
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR")]
    DeviceNoreadKhr = 0x100,
    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR` = 1 << 9
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR")]
    DeviceNowriteKhr = 0x200,
}

/// A query of `clGetSVMPointerInfoKHR`. In C, `cl_svm_pointer_info_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SVM_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_svm_pointer_info_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum SvmPointerInfoKhr {
    /// `CL_SVM_INFO_TYPE_INDEX_KHR` = 0x2088
    #[doc(alias = "CL_SVM_INFO_TYPE_INDEX_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    TypeIndexKhr = 0x2088,
    /// `CL_SVM_INFO_CAPABILITIES_KHR` = 0x2089
    #[doc(alias = "CL_SVM_INFO_CAPABILITIES_KHR")]
    #[enumstr(with(value_type = ValueType::SvmCapabilitiesKhr))]
    CapabilitiesKhr = 0x2089,
    /// `CL_SVM_INFO_PROPERTIES_KHR` = 0x208A
    #[doc(alias = "CL_SVM_INFO_PROPERTIES_KHR")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::SvmAlloc)))]
    PropertiesKhr = 0x208A,
    /// `CL_SVM_INFO_ACCESS_FLAGS_KHR` = 0x208B
    #[doc(alias = "CL_SVM_INFO_ACCESS_FLAGS_KHR")]
    #[enumstr(with(value_type = ValueType::SvmAllocAccessFlagsKhr))]
    AccessFlagsKhr = 0x208B,
    /// `CL_SVM_INFO_BASE_PTR_KHR` = 0x419B
    #[doc(alias = "CL_SVM_INFO_BASE_PTR_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    BasePtrKhr = 0x419B,
    /// `CL_SVM_INFO_SIZE_KHR` = 0x419C
    #[doc(alias = "CL_SVM_INFO_SIZE_KHR")]
    #[enumstr(with(value_type = ValueType::Size))]
    SizeKhr = 0x419C,
    /// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR` = 0x419D
    #[doc(alias = "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    AssociatedDeviceHandleKhr = 0x419D,
}

/// A device's support for one kind of unified shared memory. In C,
/// `cl_device_unified_shared_memory_capabilities_intel`.
///
/// [`DeviceUnifiedSharedMemoryCapabilitiesIntelBit`] is one flag, and
/// [`DeviceUnifiedSharedMemoryCapabilitiesIntel`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceUnifiedSharedMemoryCapabilitiesIntel)]
#[enumstr(
    prefix = "CL_UNIFIED_SHARED_MEMORY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_unified_shared_memory_capabilities_intel")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceUnifiedSharedMemoryCapabilitiesIntelBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL` = 1 << 0
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL")]
    AccessIntel = 0x1,
    /// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL` = 1 << 1
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL")]
    AtomicAccessIntel = 0x2,
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL` = 1 << 2
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL")]
    ConcurrentAccessIntel = 0x4,
    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL` = 1 << 3
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL")]
    ConcurrentAtomicAccessIntel = 0x8,
}

/// Where unified shared memory lives. In C, `cl_unified_shared_memory_type_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_unified_shared_memory_type_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum UnifiedSharedMemoryTypeIntel {
    /// `CL_MEM_TYPE_UNKNOWN_INTEL` = 0x4196
    #[doc(alias = "CL_MEM_TYPE_UNKNOWN_INTEL")]
    UnknownIntel = 0x4196,
    /// `CL_MEM_TYPE_HOST_INTEL` = 0x4197
    #[doc(alias = "CL_MEM_TYPE_HOST_INTEL")]
    HostIntel = 0x4197,
    /// `CL_MEM_TYPE_DEVICE_INTEL` = 0x4198
    #[doc(alias = "CL_MEM_TYPE_DEVICE_INTEL")]
    DeviceIntel = 0x4198,
    /// `CL_MEM_TYPE_SHARED_INTEL` = 0x4199
    #[doc(alias = "CL_MEM_TYPE_SHARED_INTEL")]
    SharedIntel = 0x4199,
}

/// A key of one of Intel's memory property lists. In C, `cl_mem_properties_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mem_properties_intel")]
#[non_exhaustive]
#[repr(u64)]
pub enum MemPropertiesIntel {
    /// `CL_MEM_FLAGS` = 0x1101
    #[doc(alias = "CL_MEM_FLAGS")]
    Flags = 0x1101,
    /// `CL_MEM_ALLOC_FLAGS_INTEL` = 0x4195
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    AllocFlagsIntel = 0x4195,
    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL` = 0x419E
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    AllocBufferLocationIntel = 0x419E,
    /// `CL_MEM_CHANNEL_INTEL` = 0x4213
    #[doc(alias = "CL_MEM_CHANNEL_INTEL")]
    ChannelIntel = 0x4213,
}

/// How unified shared memory is allocated. In C, `cl_mem_alloc_flags_intel`.
///
/// [`MemAllocFlagsIntelBit`] is one flag, and [`MemAllocFlagsIntel`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemAllocFlagsIntel)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mem_alloc_flags_intel")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemAllocFlagsIntelBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MEM_ALLOC_WRITE_COMBINED_INTEL` = 1 << 0
    #[doc(alias = "CL_MEM_ALLOC_WRITE_COMBINED_INTEL")]
    WriteCombinedIntel = 0x1,
    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL` = 1 << 1
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL")]
    InitialPlacementDeviceIntel = 0x2,
    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL` = 1 << 2
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL")]
    InitialPlacementHostIntel = 0x4,
}

/// A query of `clGetMemAllocInfoINTEL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mem_info_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum MemAllocInfoIntel {
    /// `CL_MEM_ALLOC_FLAGS_INTEL` = 0x4195
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    #[enumstr(with(value_type = ValueType::MemAllocFlagsIntel))]
    FlagsIntel = 0x4195,
    /// `CL_MEM_ALLOC_TYPE_INTEL` = 0x419A
    #[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
    #[enumstr(with(value_type = ValueType::UnifiedSharedMemoryTypeIntel))]
    TypeIntel = 0x419A,
    /// `CL_MEM_ALLOC_BASE_PTR_INTEL` = 0x419B
    #[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    BasePtrIntel = 0x419B,
    /// `CL_MEM_ALLOC_SIZE_INTEL` = 0x419C
    #[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
    #[enumstr(with(value_type = ValueType::Size))]
    SizeIntel = 0x419C,
    /// `CL_MEM_ALLOC_DEVICE_INTEL` = 0x419D
    #[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    DeviceIntel = 0x419D,
    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL` = 0x419E
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    BufferLocationIntel = 0x419E,
}
