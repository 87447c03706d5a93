//! Memory that the host and its devices address alike.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The flags of [`SvmCapabilitiesKhr`]: what one type of shared virtual memory can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SvmCapabilitiesKhr)]
#[enumstr(prefix = "CL_SVM_CAPABILITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmCapabilitiesKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    SingleAddressSpaceKhr = 0x1,
    SystemAllocatedKhr = 0x2,
    DeviceOwnedKhr = 0x4,
    DeviceUnassociatedKhr = 0x8,
    ContextAccessKhr = 0x10,
    HostOwnedKhr = 0x20,
    HostReadKhr = 0x40,
    HostWriteKhr = 0x80,
    HostMapKhr = 0x100,
    DeviceReadKhr = 0x200,
    DeviceWriteKhr = 0x400,
    DeviceAtomicAccessKhr = 0x800,
    ConcurrentAccessKhr = 0x1000,
    ConcurrentAtomicAccessKhr = 0x2000,
    IndirectAccessKhr = 0x4000,
}

/// A key of an SVM allocation's property list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SVM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmAllocPropertiesKhr {
    AssociatedDeviceHandleKhr = 0x2078,
    AccessFlagsKhr = 0x2079,
    AlignmentKhr = 0x207A,
    ExternalMemoryDmaBufVirtualAddressImg = 0x4220,
    ExternalMemoryDmaBufImg = 0x4221,
}

/// The flags of [`SvmAllocAccessFlagsKhr`]: the access that an SVM allocation gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SvmAllocAccessFlagsKhr)]
#[enumstr(prefix = "CL_SVM_ALLOC_ACCESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum SvmAllocAccessFlagsKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    HostNoreadKhr = 0x1,
    HostNowriteKhr = 0x2,
    DeviceNoreadKhr = 0x100,
    DeviceNowriteKhr = 0x200,
}

/// A query of `clGetSVMPointerInfoKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_SVM_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SvmPointerInfoKhr {
    #[enumstr(with(value_type = ValueType::Uint))]
    TypeIndexKhr = 0x2088,
    #[enumstr(with(value_type = ValueType::SvmCapabilitiesKhr))]
    CapabilitiesKhr = 0x2089,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::SvmAlloc)))]
    PropertiesKhr = 0x208A,
    #[enumstr(with(value_type = ValueType::SvmAllocAccessFlagsKhr))]
    AccessFlagsKhr = 0x208B,
    #[enumstr(with(value_type = ValueType::Handle))]
    BasePtrKhr = 0x419B,
    #[enumstr(with(value_type = ValueType::Size))]
    SizeKhr = 0x419C,
    #[enumstr(with(value_type = ValueType::Handle))]
    AssociatedDeviceHandleKhr = 0x419D,
}

/// The flags of [`DeviceUnifiedSharedMemoryCapabilitiesIntel`]: a device's support for one kind of
/// unified shared memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceUnifiedSharedMemoryCapabilitiesIntel)]
#[enumstr(
    prefix = "CL_UNIFIED_SHARED_MEMORY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceUnifiedSharedMemoryCapabilitiesIntelBit {
    #[enumstr(rename = "0")]
    None = 0,
    AccessIntel = 0x1,
    AtomicAccessIntel = 0x2,
    ConcurrentAccessIntel = 0x4,
    ConcurrentAtomicAccessIntel = 0x8,
}

/// Where unified shared memory lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum UnifiedSharedMemoryTypeIntel {
    UnknownIntel = 0x4196,
    HostIntel = 0x4197,
    DeviceIntel = 0x4198,
    SharedIntel = 0x4199,
}

/// A key of one of Intel's memory property lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemPropertiesIntel {
    Flags = 0x1101,
    AllocFlagsIntel = 0x4195,
    AllocBufferLocationIntel = 0x419E,
    ChannelIntel = 0x4213,
}

/// The flags of [`MemAllocFlagsIntel`]: how unified shared memory is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemAllocFlagsIntel)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemAllocFlagsIntelBit {
    #[enumstr(rename = "0")]
    None = 0,
    WriteCombinedIntel = 0x1,
    InitialPlacementDeviceIntel = 0x2,
    InitialPlacementHostIntel = 0x4,
}

/// A query of `clGetMemAllocInfoINTEL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemAllocInfoIntel {
    #[enumstr(with(value_type = ValueType::MemAllocFlagsIntel))]
    FlagsIntel = 0x4195,
    #[enumstr(with(value_type = ValueType::UnifiedSharedMemoryTypeIntel))]
    TypeIntel = 0x419A,
    #[enumstr(with(value_type = ValueType::Handle))]
    BasePtrIntel = 0x419B,
    #[enumstr(with(value_type = ValueType::Size))]
    SizeIntel = 0x419C,
    #[enumstr(with(value_type = ValueType::Handle))]
    DeviceIntel = 0x419D,
    #[enumstr(with(value_type = ValueType::Uint))]
    BufferLocationIntel = 0x419E,
}
