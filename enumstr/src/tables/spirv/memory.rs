//! Where memory lives, and how accesses to it are ordered.

use crate::EnumStr;

/// Where a variable or a pointer's target lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum StorageClass {
    /// `UniformConstant` = 0
    UniformConstant = 0,
    /// `Input` = 1
    Input = 1,
    /// `Uniform` = 2
    Uniform = 2,
    /// `Output` = 3
    Output = 3,
    /// `Workgroup` = 4
    Workgroup = 4,
    /// `CrossWorkgroup` = 5
    CrossWorkgroup = 5,
    /// `Private` = 6
    Private = 6,
    /// `Function` = 7
    Function = 7,
    /// `Generic` = 8
    Generic = 8,
    /// `PushConstant` = 9
    PushConstant = 9,
    /// `AtomicCounter` = 10
    AtomicCounter = 10,
    /// `Image` = 11
    Image = 11,
    /// `StorageBuffer` = 12
    StorageBuffer = 12,
    /// `TileImageEXT` = 4172. Not in MLIR.
    TileImageEXT = 4172,
    /// `TileAttachmentQCOM` = 4491. Not in MLIR.
    TileAttachmentQCOM = 4491,
    /// `NodePayloadAMDX` = 5068. Not in MLIR.
    NodePayloadAMDX = 5068,
    /// `CallableDataKHR` = 5328, also `CallableDataNV`
    #[enumstr(alias = CallableDataNV)]
    CallableDataKHR = 5328,
    /// `IncomingCallableDataKHR` = 5329, also `IncomingCallableDataNV`
    #[enumstr(alias = IncomingCallableDataNV)]
    IncomingCallableDataKHR = 5329,
    /// `RayPayloadKHR` = 5338, also `RayPayloadNV`
    #[enumstr(alias = RayPayloadNV)]
    RayPayloadKHR = 5338,
    /// `HitAttributeKHR` = 5339, also `HitAttributeNV`
    #[enumstr(alias = HitAttributeNV)]
    HitAttributeKHR = 5339,
    /// `IncomingRayPayloadKHR` = 5342, also `IncomingRayPayloadNV`
    #[enumstr(alias = IncomingRayPayloadNV)]
    IncomingRayPayloadKHR = 5342,
    /// `ShaderRecordBufferKHR` = 5343, also `ShaderRecordBufferNV`
    #[enumstr(alias = ShaderRecordBufferNV)]
    ShaderRecordBufferKHR = 5343,
    /// `PhysicalStorageBuffer` = 5349, also `PhysicalStorageBufferEXT`
    #[enumstr(alias = PhysicalStorageBufferEXT)]
    PhysicalStorageBuffer = 5349,
    /// `HitObjectAttributeNV` = 5385. Not in MLIR.
    HitObjectAttributeNV = 5385,
    /// `TaskPayloadWorkgroupEXT` = 5402
    TaskPayloadWorkgroupEXT = 5402,
    /// `HitObjectAttributeEXT` = 5411. Not in MLIR.
    HitObjectAttributeEXT = 5411,
    /// `CodeSectionINTEL` = 5605
    CodeSectionINTEL = 5605,
    /// `DeviceOnlyINTEL` = 5936, also `DeviceOnlyALTERA`
    #[enumstr(rename(khronos = "DeviceOnlyALTERA"), alias = DeviceOnlyALTERA)]
    DeviceOnlyINTEL = 5936,
    /// `HostOnlyINTEL` = 5937, also `HostOnlyALTERA`
    #[enumstr(rename(khronos = "HostOnlyALTERA"), alias = HostOnlyALTERA)]
    HostOnlyINTEL = 5937,
}

/// The invocations that a barrier, an atomic or a group instruction spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Scope {
    /// `CrossDevice` = 0
    CrossDevice = 0,
    /// `Device` = 1
    Device = 1,
    /// `Workgroup` = 2
    Workgroup = 2,
    /// `Subgroup` = 3
    Subgroup = 3,
    /// `Invocation` = 4
    Invocation = 4,
    /// `QueueFamily` = 5, also `QueueFamilyKHR`
    #[enumstr(alias = QueueFamilyKHR)]
    QueueFamily = 5,
    /// `ShaderCallKHR` = 6
    ShaderCallKHR = 6,
}

/// The ordering of an atomic or a barrier, and the storage that it covers.
///
/// [`MemorySemanticsBit`] is one flag, and [`MemorySemantics`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemorySemantics, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemorySemanticsBit {
    /// `None` = 0, also `Relaxed`
    #[enumstr(rename(khronos = "Relaxed"), alias = Relaxed)]
    None = 0,
    /// `Acquire` = 0x2
    Acquire = 0x2,
    /// `Release` = 0x4
    Release = 0x4,
    /// `AcquireRelease` = 0x8
    AcquireRelease = 0x8,
    /// `SequentiallyConsistent` = 0x10
    SequentiallyConsistent = 0x10,
    /// `UniformMemory` = 0x40
    UniformMemory = 0x40,
    /// `SubgroupMemory` = 0x80
    SubgroupMemory = 0x80,
    /// `WorkgroupMemory` = 0x100
    WorkgroupMemory = 0x100,
    /// `CrossWorkgroupMemory` = 0x200
    CrossWorkgroupMemory = 0x200,
    /// `AtomicCounterMemory` = 0x400
    AtomicCounterMemory = 0x400,
    /// `ImageMemory` = 0x800
    ImageMemory = 0x800,
    /// `OutputMemory` = 0x1000, also `OutputMemoryKHR`
    #[enumstr(alias = OutputMemoryKHR)]
    OutputMemory = 0x1000,
    /// `MakeAvailable` = 0x2000, also `MakeAvailableKHR`
    #[enumstr(alias = MakeAvailableKHR)]
    MakeAvailable = 0x2000,
    /// `MakeVisible` = 0x4000, also `MakeVisibleKHR`
    #[enumstr(alias = MakeVisibleKHR)]
    MakeVisible = 0x4000,
    /// `Volatile` = 0x8000
    Volatile = 0x8000,
}

/// The memory operands of a load, a store or a copy.
///
/// [`MemoryAccessBit`] is one flag, and [`MemoryAccess`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemoryAccess, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemoryAccessBit {
    /// `None` = 0
    None = 0,
    /// `Volatile` = 0x1
    Volatile = 0x1,
    /// `Aligned` = 0x2
    Aligned = 0x2,
    /// `Nontemporal` = 0x4
    Nontemporal = 0x4,
    /// `MakePointerAvailable` = 0x8, also `MakePointerAvailableKHR`
    #[enumstr(alias = MakePointerAvailableKHR)]
    MakePointerAvailable = 0x8,
    /// `MakePointerVisible` = 0x10, also `MakePointerVisibleKHR`
    #[enumstr(alias = MakePointerVisibleKHR)]
    MakePointerVisible = 0x10,
    /// `NonPrivatePointer` = 0x20, also `NonPrivatePointerKHR`
    #[enumstr(alias = NonPrivatePointerKHR)]
    NonPrivatePointer = 0x20,
    /// `AliasScopeINTELMask` = 0x10000
    AliasScopeINTELMask = 0x1_0000,
    /// `NoAliasINTELMask` = 0x20000
    NoAliasINTELMask = 0x2_0000,
}

/// The bounds checks of `OpRawAccessChainNV`.
///
/// [`RawAccessChainOperandsBit`] is one flag, and [`RawAccessChainOperands`] a set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = RawAccessChainOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum RawAccessChainOperandsBit {
    /// `None` = 0
    None = 0,
    /// `RobustnessPerComponentNV` = 0x1
    RobustnessPerComponentNV = 0x1,
    /// `RobustnessPerElementNV` = 0x2
    RobustnessPerElementNV = 0x2,
}

/// How a load uses a cache level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoadCacheControl {
    /// `Uncached` = 0, also `UncachedINTEL`
    #[enumstr(rename(khronos = "UncachedINTEL"), alias = UncachedINTEL)]
    Uncached = 0,
    /// `Cached` = 1, also `CachedINTEL`
    #[enumstr(rename(khronos = "CachedINTEL"), alias = CachedINTEL)]
    Cached = 1,
    /// `Streaming` = 2, also `StreamingINTEL`
    #[enumstr(rename(khronos = "StreamingINTEL"), alias = StreamingINTEL)]
    Streaming = 2,
    /// `InvalidateAfterR` = 3, also `InvalidateAfterReadINTEL`
    #[enumstr(rename(khronos = "InvalidateAfterReadINTEL"))]
    #[enumstr(alias = InvalidateAfterReadINTEL)]
    InvalidateAfterR = 3,
    /// `ConstCached` = 4, also `ConstCachedINTEL`
    #[enumstr(rename(khronos = "ConstCachedINTEL"), alias = ConstCachedINTEL)]
    ConstCached = 4,
}

/// How a store uses a cache level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum StoreCacheControl {
    /// `Uncached` = 0, also `UncachedINTEL`
    #[enumstr(rename(khronos = "UncachedINTEL"), alias = UncachedINTEL)]
    Uncached = 0,
    /// `WriteThrough` = 1, also `WriteThroughINTEL`
    #[enumstr(rename(khronos = "WriteThroughINTEL"), alias = WriteThroughINTEL)]
    WriteThrough = 1,
    /// `WriteBack` = 2, also `WriteBackINTEL`
    #[enumstr(rename(khronos = "WriteBackINTEL"), alias = WriteBackINTEL)]
    WriteBack = 2,
    /// `Streaming` = 3, also `StreamingINTEL`
    #[enumstr(rename(khronos = "StreamingINTEL"), alias = StreamingINTEL)]
    Streaming = 3,
}
