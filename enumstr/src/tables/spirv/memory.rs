//! Where memory lives, and how accesses to it are ordered.

use crate::EnumStr;

/// Where a variable or a pointer's target lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum StorageClass {
    UniformConstant = 0,
    Input = 1,
    Uniform = 2,
    Output = 3,
    Workgroup = 4,
    CrossWorkgroup = 5,
    Private = 6,
    Function = 7,
    Generic = 8,
    PushConstant = 9,
    AtomicCounter = 10,
    Image = 11,
    StorageBuffer = 12,
    /// Not in MLIR.
    TileImageEXT = 4172,
    /// Not in MLIR.
    TileAttachmentQCOM = 4491,
    /// Not in MLIR.
    NodePayloadAMDX = 5068,
    #[enumstr(alias = CallableDataNV)]
    CallableDataKHR = 5328,
    #[enumstr(alias = IncomingCallableDataNV)]
    IncomingCallableDataKHR = 5329,
    #[enumstr(alias = RayPayloadNV)]
    RayPayloadKHR = 5338,
    #[enumstr(alias = HitAttributeNV)]
    HitAttributeKHR = 5339,
    #[enumstr(alias = IncomingRayPayloadNV)]
    IncomingRayPayloadKHR = 5342,
    #[enumstr(alias = ShaderRecordBufferNV)]
    ShaderRecordBufferKHR = 5343,
    #[enumstr(alias = PhysicalStorageBufferEXT)]
    PhysicalStorageBuffer = 5349,
    /// Not in MLIR.
    HitObjectAttributeNV = 5385,
    TaskPayloadWorkgroupEXT = 5402,
    /// Not in MLIR.
    HitObjectAttributeEXT = 5411,
    CodeSectionINTEL = 5605,
    #[enumstr(rename(khronos = "DeviceOnlyALTERA"), alias = DeviceOnlyALTERA)]
    DeviceOnlyINTEL = 5936,
    #[enumstr(rename(khronos = "HostOnlyALTERA"), alias = HostOnlyALTERA)]
    HostOnlyINTEL = 5937,
}

/// The invocations that a barrier, an atomic or a group instruction spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Scope {
    CrossDevice = 0,
    Device = 1,
    Workgroup = 2,
    Subgroup = 3,
    Invocation = 4,
    #[enumstr(alias = QueueFamilyKHR)]
    QueueFamily = 5,
    ShaderCallKHR = 6,
}

/// The flags of [`MemorySemantics`]: the ordering of an atomic or a barrier, and the storage that
/// it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemorySemantics, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemorySemanticsBit {
    #[enumstr(rename(khronos = "Relaxed"), alias = Relaxed)]
    None = 0,
    Acquire = 0x2,
    Release = 0x4,
    AcquireRelease = 0x8,
    SequentiallyConsistent = 0x10,
    UniformMemory = 0x40,
    SubgroupMemory = 0x80,
    WorkgroupMemory = 0x100,
    CrossWorkgroupMemory = 0x200,
    AtomicCounterMemory = 0x400,
    ImageMemory = 0x800,
    #[enumstr(alias = OutputMemoryKHR)]
    OutputMemory = 0x1000,
    #[enumstr(alias = MakeAvailableKHR)]
    MakeAvailable = 0x2000,
    #[enumstr(alias = MakeVisibleKHR)]
    MakeVisible = 0x4000,
    Volatile = 0x8000,
}

/// The flags of [`MemoryAccess`]: the memory operands of a load, a store or a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemoryAccess, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemoryAccessBit {
    None = 0,
    Volatile = 0x1,
    Aligned = 0x2,
    Nontemporal = 0x4,
    #[enumstr(alias = MakePointerAvailableKHR)]
    MakePointerAvailable = 0x8,
    #[enumstr(alias = MakePointerVisibleKHR)]
    MakePointerVisible = 0x10,
    #[enumstr(alias = NonPrivatePointerKHR)]
    NonPrivatePointer = 0x20,
    AliasScopeINTELMask = 0x1_0000,
    NoAliasINTELMask = 0x2_0000,
}

/// The flags of [`RawAccessChainOperands`]: the bounds checks of `OpRawAccessChainNV`.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = RawAccessChainOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum RawAccessChainOperandsBit {
    None = 0,
    RobustnessPerComponentNV = 0x1,
    RobustnessPerElementNV = 0x2,
}

/// How a load uses a cache level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoadCacheControl {
    #[enumstr(rename(khronos = "UncachedINTEL"), alias = UncachedINTEL)]
    Uncached = 0,
    #[enumstr(rename(khronos = "CachedINTEL"), alias = CachedINTEL)]
    Cached = 1,
    #[enumstr(rename(khronos = "StreamingINTEL"), alias = StreamingINTEL)]
    Streaming = 2,
    #[enumstr(rename(khronos = "InvalidateAfterReadINTEL"))]
    #[enumstr(alias = InvalidateAfterReadINTEL)]
    InvalidateAfterR = 3,
    #[enumstr(rename(khronos = "ConstCachedINTEL"), alias = ConstCachedINTEL)]
    ConstCached = 4,
}

/// How a store uses a cache level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum StoreCacheControl {
    #[enumstr(rename(khronos = "UncachedINTEL"), alias = UncachedINTEL)]
    Uncached = 0,
    #[enumstr(rename(khronos = "WriteThroughINTEL"), alias = WriteThroughINTEL)]
    WriteThrough = 1,
    #[enumstr(rename(khronos = "WriteBackINTEL"), alias = WriteBackINTEL)]
    WriteBack = 2,
    #[enumstr(rename(khronos = "StreamingINTEL"), alias = StreamingINTEL)]
    Streaming = 3,
}
