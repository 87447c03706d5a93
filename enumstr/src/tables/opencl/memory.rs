//! Buffers and pipes.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// How a memory object is allocated and used. In C, `cl_mem_flags`.
///
/// [`MemFlagsBit`] is one flag, and [`MemFlags`] a set of them.
///
/// Bit 6 has two unrelated names: it prints as `CL_MEM_USE_PERSISTENT_MEM_AMD`, and also parses
/// from `CL_MEM_IMMUTABLE_EXT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemFlags, prefix = "CL_MEM_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mem_flags")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemFlagsBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MEM_READ_WRITE` = 1 << 0
    #[doc(alias = "CL_MEM_READ_WRITE")]
    ReadWrite = 0x1,
    /// `CL_MEM_WRITE_ONLY` = 1 << 1
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    WriteOnly = 0x2,
    /// `CL_MEM_READ_ONLY` = 1 << 2
    #[doc(alias = "CL_MEM_READ_ONLY")]
    ReadOnly = 0x4,
    /// `CL_MEM_USE_HOST_PTR` = 1 << 3
    #[doc(alias = "CL_MEM_USE_HOST_PTR")]
    UseHostPtr = 0x8,
    /// `CL_MEM_ALLOC_HOST_PTR` = 1 << 4
    #[doc(alias = "CL_MEM_ALLOC_HOST_PTR")]
    AllocHostPtr = 0x10,
    /// `CL_MEM_COPY_HOST_PTR` = 1 << 5
    #[doc(alias = "CL_MEM_COPY_HOST_PTR")]
    CopyHostPtr = 0x20,
    /// `CL_MEM_HOST_WRITE_ONLY` = 1 << 7
    #[doc(alias = "CL_MEM_HOST_WRITE_ONLY")]
    HostWriteOnly = 0x80,
    /// `CL_MEM_HOST_READ_ONLY` = 1 << 8
    #[doc(alias = "CL_MEM_HOST_READ_ONLY")]
    HostReadOnly = 0x100,
    /// `CL_MEM_HOST_NO_ACCESS` = 1 << 9
    #[doc(alias = "CL_MEM_HOST_NO_ACCESS")]
    HostNoAccess = 0x200,
    /// `CL_MEM_USE_PERSISTENT_MEM_AMD` = 0x40, also `CL_MEM_IMMUTABLE_EXT`
    #[doc(alias("CL_MEM_USE_PERSISTENT_MEM_AMD", "CL_MEM_IMMUTABLE_EXT"))]
    #[enumstr(alias = "CL_MEM_IMMUTABLE_EXT")]
    UsePersistentMemAmd = 0x40,
    /// `CL_MEM_BUS_ADDRESSABLE_AMD` = 0x40000000
    #[doc(alias = "CL_MEM_BUS_ADDRESSABLE_AMD")]
    BusAddressableAmd = 0x4000_0000,
    /// `CL_MEM_EXTERNAL_PHYSICAL_AMD` = 0x80000000
    #[doc(alias = "CL_MEM_EXTERNAL_PHYSICAL_AMD")]
    ExternalPhysicalAmd = 0x8000_0000,
    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER` = 1 << 10, also `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`
    #[doc(alias("CL_MEM_SVM_FINE_GRAIN_BUFFER", "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM"))]
    #[enumstr(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
    SvmFineGrainBuffer = 0x400,
    /// `CL_MEM_SVM_ATOMICS` = 1 << 11, also `CL_MEM_SVM_ATOMICS_ARM`
    #[doc(alias("CL_MEM_SVM_ATOMICS", "CL_MEM_SVM_ATOMICS_ARM"))]
    #[enumstr(alias = "CL_MEM_SVM_ATOMICS_ARM")]
    SvmAtomics = 0x800,
    /// `CL_MEM_KERNEL_READ_AND_WRITE` = 1 << 12
    #[doc(alias = "CL_MEM_KERNEL_READ_AND_WRITE")]
    KernelReadAndWrite = 0x1000,
    /// `CL_MEM_FORCE_HOST_MEMORY_INTEL` = 1 << 20
    #[doc(alias = "CL_MEM_FORCE_HOST_MEMORY_INTEL")]
    ForceHostMemoryIntel = 0x10_0000,
    /// `CL_MEM_NO_ACCESS_INTEL` = 1 << 24
    #[doc(alias = "CL_MEM_NO_ACCESS_INTEL")]
    NoAccessIntel = 0x100_0000,
    /// `CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL` = 1 << 25
    #[doc(alias = "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL")]
    AccessFlagsUnrestrictedIntel = 0x200_0000,
    /// `CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG` = 1 << 26
    #[doc(alias = "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG")]
    UseUncachedCpuMemoryImg = 0x400_0000,
    /// `CL_MEM_USE_CACHED_CPU_MEMORY_IMG` = 1 << 27
    #[doc(alias = "CL_MEM_USE_CACHED_CPU_MEMORY_IMG")]
    UseCachedCpuMemoryImg = 0x800_0000,
    /// `CL_MEM_USE_GRALLOC_PTR_IMG` = 1 << 28
    #[doc(alias = "CL_MEM_USE_GRALLOC_PTR_IMG")]
    UseGrallocPtrImg = 0x1000_0000,
    /// `CL_MEM_EXT_HOST_PTR_QCOM` = 1 << 29
    #[doc(alias = "CL_MEM_EXT_HOST_PTR_QCOM")]
    ExtHostPtrQcom = 0x2000_0000,
    /// `CL_MEM_PROTECTED_ALLOC_ARM` = 1 << 36
    #[doc(alias = "CL_MEM_PROTECTED_ALLOC_ARM")]
    ProtectedAllocArm = 0x10_0000_0000,
}

/// How `clEnqueueMigrateMemObjects` moves memory. In C, `cl_mem_migration_flags`.
///
/// [`MemMigrationFlagsBit`] is one flag, and [`MemMigrationFlags`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemMigrationFlags, prefix = "CL_MIGRATE_MEM_OBJECT_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mem_migration_flags")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemMigrationFlagsBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MIGRATE_MEM_OBJECT_HOST` = 1 << 0, also `CL_MIGRATE_MEM_OBJECT_HOST_EXT`
    #[doc(alias("CL_MIGRATE_MEM_OBJECT_HOST", "CL_MIGRATE_MEM_OBJECT_HOST_EXT"))]
    #[enumstr(alias = "CL_MIGRATE_MEM_OBJECT_HOST_EXT")]
    Host = 0x1,
    /// `CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED` = 1 << 1
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED")]
    ContentUndefined = 0x2,
}

/// A key or an end mark in the property list of a memory object. In C, `cl_mem_properties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mem_properties")]
#[non_exhaustive]
#[repr(u64)]
pub enum MemProperties {
    /// `CL_MEM_DEVICE_HANDLE_LIST_END_KHR` = 0
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_END_KHR")]
    DeviceHandleListEndKhr = 0,
    /// `CL_MEM_DEVICE_HANDLE_LIST_KHR` = 0x2051
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_KHR")]
    DeviceHandleListKhr = 0x2051,
    /// `CL_MEM_ALLOC_FLAGS_IMG` = 0x40D7
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_IMG")]
    AllocFlagsImg = 0x40D7,
    /// `CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL` = 0x4218
    #[doc(alias = "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL")]
    LocallyUncachedResourceIntel = 0x4218,
    /// `CL_MEM_DEVICE_ID_INTEL` = 0x4219
    #[doc(alias = "CL_MEM_DEVICE_ID_INTEL")]
    DeviceIdIntel = 0x4219,
    /// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT` = 0x5000
    #[doc(alias = "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
    DevicePrivateAddressExt = 0x5000,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR` = 0x2060
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    ExternalMemoryHandleOpaqueFdKhr = 0x2060,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR` = 0x2061
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    ExternalMemoryHandleOpaqueWin32Khr = 0x2061,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR` = 0x2062
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    ExternalMemoryHandleOpaqueWin32KmtKhr = 0x2062,
    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR` = 0x2067
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    ExternalMemoryHandleDmaBufKhr = 0x2067,
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR` = 0x2069
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    ExternalMemoryHandleOpaqueWin32NameKhr = 0x2069,
    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR` = 0x2070
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    #[enumstr(rename = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    ExternalMemoryHandleAndroidHardwareBufferKhr = 0x2070,
}

/// The kind of a memory object. In C, `cl_mem_object_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_OBJECT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mem_object_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum MemObjectType {
    /// `CL_MEM_OBJECT_BUFFER` = 0x10F0
    #[doc(alias = "CL_MEM_OBJECT_BUFFER")]
    Buffer = 0x10F0,
    /// `CL_MEM_OBJECT_IMAGE2D` = 0x10F1
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D")]
    Image2d = 0x10F1,
    /// `CL_MEM_OBJECT_IMAGE3D` = 0x10F2
    #[doc(alias = "CL_MEM_OBJECT_IMAGE3D")]
    Image3d = 0x10F2,
    /// `CL_MEM_OBJECT_IMAGE2D_ARRAY` = 0x10F3
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D_ARRAY")]
    Image2dArray = 0x10F3,
    /// `CL_MEM_OBJECT_IMAGE1D` = 0x10F4
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D")]
    Image1d = 0x10F4,
    /// `CL_MEM_OBJECT_IMAGE1D_ARRAY` = 0x10F5
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_ARRAY")]
    Image1dArray = 0x10F5,
    /// `CL_MEM_OBJECT_IMAGE1D_BUFFER` = 0x10F6
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_BUFFER")]
    Image1dBuffer = 0x10F6,
    /// `CL_MEM_OBJECT_PIPE` = 0x10F7
    #[doc(alias = "CL_MEM_OBJECT_PIPE")]
    Pipe = 0x10F7,
}

/// A query of `clGetMemObjectInfo`. In C, `cl_mem_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mem_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum MemInfo {
    /// `CL_MEM_TYPE` = 0x1100
    #[doc(alias = "CL_MEM_TYPE")]
    #[enumstr(with(value_type = ValueType::MemObjectType))]
    Type = 0x1100,
    /// `CL_MEM_FLAGS` = 0x1101
    #[doc(alias = "CL_MEM_FLAGS")]
    #[enumstr(with(value_type = ValueType::MemFlags))]
    Flags = 0x1101,
    /// `CL_MEM_SIZE` = 0x1102
    #[doc(alias = "CL_MEM_SIZE")]
    #[enumstr(with(value_type = ValueType::Size))]
    Size = 0x1102,
    /// `CL_MEM_HOST_PTR` = 0x1103
    #[doc(alias = "CL_MEM_HOST_PTR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    HostPtr = 0x1103,
    /// `CL_MEM_MAP_COUNT` = 0x1104
    #[doc(alias = "CL_MEM_MAP_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MapCount = 0x1104,
    /// `CL_MEM_REFERENCE_COUNT` = 0x1105
    #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1105,
    /// `CL_MEM_CONTEXT` = 0x1106
    #[doc(alias = "CL_MEM_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1106,
    /// `CL_MEM_ASSOCIATED_MEMOBJECT` = 0x1107
    #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    AssociatedMemobject = 0x1107,
    /// `CL_MEM_OFFSET` = 0x1108
    #[doc(alias = "CL_MEM_OFFSET")]
    #[enumstr(with(value_type = ValueType::Size))]
    Offset = 0x1108,
    /// `CL_MEM_USES_SVM_POINTER` = 0x1109
    #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
    #[enumstr(with(value_type = ValueType::Bool))]
    UsesSvmPointer = 0x1109,
    /// `CL_MEM_D3D10_RESOURCE_KHR` = 0x4015
    #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d10ResourceKhr = 0x4015,
    /// `CL_MEM_PROPERTIES` = 0x110A
    #[doc(alias = "CL_MEM_PROPERTIES")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Mem)))]
    Properties = 0x110A,
    /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR` = 0x2028
    #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
    #[enumstr(with(value_type = ValueType::Dx9MediaAdapterTypeKhr))]
    Dx9MediaAdapterTypeKhr = 0x2028,
    /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR` = 0x2029
    #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
    #[enumstr(with(value_type = ValueType::Dx9SurfaceInfo))]
    Dx9MediaSurfaceInfoKhr = 0x2029,
    /// `CL_MEM_D3D11_RESOURCE_KHR` = 0x401E
    #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    D3d11ResourceKhr = 0x401E,
    /// `CL_MEM_DX9_RESOURCE_INTEL` = 0x4027
    #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Dx9ResourceIntel = 0x4027,
    /// `CL_MEM_DX9_SHARED_HANDLE_INTEL` = 0x4074
    #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Dx9SharedHandleIntel = 0x4074,
    /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL` = 0x4098
    #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    VaApiMediaSurfaceIntel = 0x4098,
    /// `CL_MEM_USES_SVM_POINTER_ARM` = 0x40B7
    #[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
    #[enumstr(with(value_type = ValueType::Bool))]
    UsesSvmPointerArm = 0x40B7,
    /// `CL_MEM_DEVICE_ADDRESS_EXT` = 0x5001
    #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
    #[enumstr(with(value_type = ValueType::UlongArray))]
    DeviceAddressExt = 0x5001,
}

/// The access that a mapping asks for. In C, `cl_map_flags`.
///
/// [`MapFlagsBit`] is one flag, and [`MapFlags`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MapFlags, prefix = "CL_MAP_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_map_flags")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MapFlagsBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MAP_READ` = 1 << 0
    #[doc(alias = "CL_MAP_READ")]
    Read = 0x1,
    /// `CL_MAP_WRITE` = 1 << 1
    #[doc(alias = "CL_MAP_WRITE")]
    Write = 0x2,
    /// `CL_MAP_WRITE_INVALIDATE_REGION` = 1 << 2
    #[doc(alias = "CL_MAP_WRITE_INVALIDATE_REGION")]
    WriteInvalidateRegion = 0x4,
}

/// How `clCreateSubBuffer` describes a sub-buffer. In C, `cl_buffer_create_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_BUFFER_CREATE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_buffer_create_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum BufferCreateType {
    /// `CL_BUFFER_CREATE_TYPE_REGION` = 0x1220
    #[doc(alias = "CL_BUFFER_CREATE_TYPE_REGION")]
    Region = 0x1220,
}

/// A query of `clGetPipeInfo`. In C, `cl_pipe_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PIPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_pipe_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum PipeInfo {
    /// `CL_PIPE_PACKET_SIZE` = 0x1120
    #[doc(alias = "CL_PIPE_PACKET_SIZE")]
    #[enumstr(with(value_type = ValueType::Uint))]
    PacketSize = 0x1120,
    /// `CL_PIPE_MAX_PACKETS` = 0x1121
    #[doc(alias = "CL_PIPE_MAX_PACKETS")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxPackets = 0x1121,
    /// `CL_PIPE_PROPERTIES` = 0x1122
    #[doc(alias = "CL_PIPE_PROPERTIES")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Pipe)))]
    Properties = 0x1122,
}

/// The access to one of AMD's file objects.
///
/// [`FileFlagsAmdBit`] is one flag, and [`FileFlagsAmd`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FileFlagsAmd, prefix = "CL_FILE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileFlagsAmdBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_FILE_READ_ONLY_AMD` = 0x1
    #[doc(alias = "CL_FILE_READ_ONLY_AMD")]
    ReadOnlyAmd = 0x1,
    /// `CL_FILE_WRITE_ONLY_AMD` = 0x2
    #[doc(alias = "CL_FILE_WRITE_ONLY_AMD")]
    WriteOnlyAmd = 0x2,
    /// `CL_FILE_READ_WRITE_AMD` = 0x4
    #[doc(alias = "CL_FILE_READ_WRITE_AMD")]
    ReadWriteAmd = 0x4,
}

/// A query of one of AMD's file objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_FILE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileInfoAmd {
    /// `CL_FILE_BLOCK_SIZE_AMD` = 0x4085
    #[doc(alias = "CL_FILE_BLOCK_SIZE_AMD")]
    #[enumstr(with(value_type = ValueType::Uint))]
    BlockSizeAmd = 0x4085,
    /// `CL_FILE_SIZE_AMD` = 0x4086
    #[doc(alias = "CL_FILE_SIZE_AMD")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    SizeAmd = 0x4086,
}
