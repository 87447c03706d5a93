//! Buffers and pipes.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The flags of [`MemFlags`]: how a memory object is allocated and used.
///
/// Bit 6 has two unrelated names: it prints as `CL_MEM_USE_PERSISTENT_MEM_AMD`, and also parses
/// from `CL_MEM_IMMUTABLE_EXT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemFlags, prefix = "CL_MEM_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemFlagsBit {
    #[enumstr(rename = "0")]
    None = 0,
    ReadWrite = 0x1,
    WriteOnly = 0x2,
    ReadOnly = 0x4,
    UseHostPtr = 0x8,
    AllocHostPtr = 0x10,
    CopyHostPtr = 0x20,
    HostWriteOnly = 0x80,
    HostReadOnly = 0x100,
    HostNoAccess = 0x200,
    #[enumstr(alias = "CL_MEM_IMMUTABLE_EXT")]
    UsePersistentMemAmd = 0x40,
    BusAddressableAmd = 0x4000_0000,
    ExternalPhysicalAmd = 0x8000_0000,
    #[enumstr(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
    SvmFineGrainBuffer = 0x400,
    #[enumstr(alias = "CL_MEM_SVM_ATOMICS_ARM")]
    SvmAtomics = 0x800,
    KernelReadAndWrite = 0x1000,
    ForceHostMemoryIntel = 0x10_0000,
    NoAccessIntel = 0x100_0000,
    AccessFlagsUnrestrictedIntel = 0x200_0000,
    UseUncachedCpuMemoryImg = 0x400_0000,
    UseCachedCpuMemoryImg = 0x800_0000,
    UseGrallocPtrImg = 0x1000_0000,
    ExtHostPtrQcom = 0x2000_0000,
    ProtectedAllocArm = 0x10_0000_0000,
}

/// The flags of [`MemMigrationFlags`]: how `clEnqueueMigrateMemObjects` moves memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemMigrationFlags, prefix = "CL_MIGRATE_MEM_OBJECT_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemMigrationFlagsBit {
    #[enumstr(rename = "0")]
    None = 0,
    #[enumstr(alias = "CL_MIGRATE_MEM_OBJECT_HOST_EXT")]
    Host = 0x1,
    ContentUndefined = 0x2,
}

/// A key or an end mark in the property list of a memory object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemProperties {
    DeviceHandleListEndKhr = 0,
    DeviceHandleListKhr = 0x2051,
    AllocFlagsImg = 0x40D7,
    LocallyUncachedResourceIntel = 0x4218,
    DeviceIdIntel = 0x4219,
    DevicePrivateAddressExt = 0x5000,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    ExternalMemoryHandleOpaqueFdKhr = 0x2060,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    ExternalMemoryHandleOpaqueWin32Khr = 0x2061,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    ExternalMemoryHandleOpaqueWin32KmtKhr = 0x2062,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    ExternalMemoryHandleDmaBufKhr = 0x2067,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    ExternalMemoryHandleOpaqueWin32NameKhr = 0x2069,
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    ExternalMemoryHandleAndroidHardwareBufferKhr = 0x2070,
}

/// The kind of a memory object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_OBJECT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemObjectType {
    Buffer = 0x10F0,
    Image2d = 0x10F1,
    Image3d = 0x10F2,
    Image2dArray = 0x10F3,
    Image1d = 0x10F4,
    Image1dArray = 0x10F5,
    Image1dBuffer = 0x10F6,
    Pipe = 0x10F7,
}

/// A query of `clGetMemObjectInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemInfo {
    #[enumstr(with(value_type = ValueType::MemObjectType))]
    Type = 0x1100,
    #[enumstr(with(value_type = ValueType::MemFlags))]
    Flags = 0x1101,
    #[enumstr(with(value_type = ValueType::Size))]
    Size = 0x1102,
    #[enumstr(with(value_type = ValueType::Handle))]
    HostPtr = 0x1103,
    #[enumstr(with(value_type = ValueType::Uint))]
    MapCount = 0x1104,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1105,
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1106,
    #[enumstr(with(value_type = ValueType::Handle))]
    AssociatedMemobject = 0x1107,
    #[enumstr(with(value_type = ValueType::Size))]
    Offset = 0x1108,
    #[enumstr(with(value_type = ValueType::Bool))]
    UsesSvmPointer = 0x1109,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d10ResourceKhr = 0x4015,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Mem)))]
    Properties = 0x110A,
    #[enumstr(with(value_type = ValueType::Dx9MediaAdapterTypeKhr))]
    Dx9MediaAdapterTypeKhr = 0x2028,
    #[enumstr(with(value_type = ValueType::Dx9SurfaceInfo))]
    Dx9MediaSurfaceInfoKhr = 0x2029,
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d11ResourceKhr = 0x401E,
    #[enumstr(with(value_type = ValueType::Handle))]
    Dx9ResourceIntel = 0x4027,
    #[enumstr(with(value_type = ValueType::Handle))]
    Dx9SharedHandleIntel = 0x4074,
    #[enumstr(with(value_type = ValueType::Handle))]
    VaApiMediaSurfaceIntel = 0x4098,
    #[enumstr(with(value_type = ValueType::Bool))]
    UsesSvmPointerArm = 0x40B7,
    #[enumstr(with(value_type = ValueType::UlongArray))]
    DeviceAddressExt = 0x5001,
}

/// The flags of [`MapFlags`]: the access that a mapping asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MapFlags, prefix = "CL_MAP_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MapFlagsBit {
    #[enumstr(rename = "0")]
    None = 0,
    Read = 0x1,
    Write = 0x2,
    WriteInvalidateRegion = 0x4,
}

/// How `clCreateSubBuffer` describes a sub-buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_BUFFER_CREATE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum BufferCreateType {
    Region = 0x1220,
}

/// A query of `clGetPipeInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PIPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum PipeInfo {
    #[enumstr(with(value_type = ValueType::Uint))]
    PacketSize = 0x1120,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxPackets = 0x1121,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Pipe)))]
    Properties = 0x1122,
}

/// The flags of [`FileFlagsAmd`]: the access to one of AMD's file objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FileFlagsAmd, prefix = "CL_FILE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileFlagsAmdBit {
    #[enumstr(rename = "0")]
    None = 0,
    ReadOnlyAmd = 0x1,
    WriteOnlyAmd = 0x2,
    ReadWriteAmd = 0x4,
}

/// A query of one of AMD's file objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_FILE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileInfoAmd {
    #[enumstr(with(value_type = ValueType::Uint))]
    BlockSizeAmd = 0x4085,
    #[enumstr(with(value_type = ValueType::Ulong))]
    SizeAmd = 0x4086,
}
