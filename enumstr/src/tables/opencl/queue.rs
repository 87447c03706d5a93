//! Command queues, and the events of their commands.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// A query of `clGetCommandQueueInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandQueueInfo {
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1090,
    #[enumstr(with(value_type = ValueType::Handle))]
    Device = 0x1091,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1092,
    #[enumstr(with(value_type = ValueType::CommandQueueProperties))]
    Properties = 0x1093,
    #[enumstr(with(value_type = ValueType::Uint))]
    Size = 0x1094,
    #[enumstr(with(value_type = ValueType::Handle))]
    DeviceDefault = 0x1095,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Queue)))]
    PropertiesArray = 0x1098,
    #[enumstr(with(value_type = ValueType::Uint))]
    FamilyIntel = 0x418C,
    #[enumstr(with(value_type = ValueType::Uint))]
    IndexIntel = 0x418D,
}

/// The flags of [`CommandQueueProperties`]: how a command queue runs its commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandQueueProperties, prefix = "CL_QUEUE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandQueuePropertiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    OutOfOrderExecModeEnable = 0x1,
    ProfilingEnable = 0x2,
    OnDevice = 0x4,
    OnDeviceDefault = 0x8,
    NoSyncOperationsIntel = 0x2000_0000,
    ThreadLocalExecEnableIntel = 0x8000_0000,
}

/// A key in the property list of a command queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum QueueProperties {
    Properties = 0x1093,
    Size = 0x1094,
    PriorityKhr = 0x1096,
    ThrottleKhr = 0x1097,
    FamilyIntel = 0x418C,
    IndexIntel = 0x418D,
    JobSlotArm = 0x41E1,
    KernelBatchingArm = 0x41E7,
    DeferredFlushArm = 0x41EC,
    ComputeUnitLimitArm = 0x41F3,
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
    SchedulingWorkGroupSchedulingAlgorithmImg = 0x4223,
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
    SchedulingWorkGroupArbitrationAlgorithmImg = 0x4224,
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
    SchedulingWorkGroupExecuteCountImg = 0x422B,
}

/// A query of `clGetEventInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_EVENT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum EventInfo {
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandQueue = 0x11D0,
    #[enumstr(with(value_type = ValueType::CommandType))]
    CommandType = 0x11D1,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x11D2,
    #[enumstr(with(value_type = ValueType::CommandExecutionStatus))]
    CommandExecutionStatus = 0x11D3,
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x11D4,
    #[enumstr(with(value_type = ValueType::CommandTerminationReasonArm))]
    CommandTerminationReasonArm = 0x41ED,
}

/// The command that an event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandType {
    NdrangeKernel = 0x11F0,
    Task = 0x11F1,
    NativeKernel = 0x11F2,
    ReadBuffer = 0x11F3,
    WriteBuffer = 0x11F4,
    CopyBuffer = 0x11F5,
    ReadImage = 0x11F6,
    WriteImage = 0x11F7,
    CopyImage = 0x11F8,
    CopyImageToBuffer = 0x11F9,
    CopyBufferToImage = 0x11FA,
    MapBuffer = 0x11FB,
    MapImage = 0x11FC,
    UnmapMemObject = 0x11FD,
    Marker = 0x11FE,
    AcquireGlObjects = 0x11FF,
    ReleaseGlObjects = 0x1200,
    ReadBufferRect = 0x1201,
    WriteBufferRect = 0x1202,
    CopyBufferRect = 0x1203,
    User = 0x1204,
    Barrier = 0x1205,
    MigrateMemObjects = 0x1206,
    FillBuffer = 0x1207,
    FillImage = 0x1208,
    SvmFree = 0x1209,
    SvmMemcpy = 0x120A,
    SvmMemfill = 0x120B,
    SvmMap = 0x120C,
    SvmUnmap = 0x120D,
    GlFenceSyncObjectKhr = 0x200D,
    AcquireD3d10ObjectsKhr = 0x4017,
    ReleaseD3d10ObjectsKhr = 0x4018,
    WaitSignalAmd = 0x4080,
    WriteSignalAmd = 0x4081,
    MakeBuffersResidentAmd = 0x4082,
    ReadSsgFileAmd = 0x4083,
    WriteSsgFileAmd = 0x4087,
    SvmMigrateMem = 0x120E,
    CommandBufferKhr = 0x12A8,
    AcquireDx9MediaSurfacesKhr = 0x202B,
    ReleaseDx9MediaSurfacesKhr = 0x202C,
    AcquireEglObjectsKhr = 0x202D,
    ReleaseEglObjectsKhr = 0x202E,
    EglFenceSyncObjectKhr = 0x202F,
    SemaphoreWaitKhr = 0x2042,
    SemaphoreSignalKhr = 0x2043,
    AcquireExternalMemObjectsKhr = 0x2047,
    ReleaseExternalMemObjectsKhr = 0x2048,
    AcquireD3d11ObjectsKhr = 0x4020,
    ReleaseD3d11ObjectsKhr = 0x4021,
    #[enumstr(alias = "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL")]
    AcquireDx9ObjectsIntel = 0x402A,
    #[enumstr(alias = "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL")]
    ReleaseDx9ObjectsIntel = 0x402B,
    MigrateMemObjectExt = 0x4040,
    AcquireVaApiMediaSurfacesIntel = 0x409A,
    ReleaseVaApiMediaSurfacesIntel = 0x409B,
    SvmFreeArm = 0x40BA,
    SvmMemcpyArm = 0x40BB,
    SvmMemfillArm = 0x40BC,
    SvmMapArm = 0x40BD,
    SvmUnmapArm = 0x40BE,
    AcquireGrallocObjectsImg = 0x40D2,
    ReleaseGrallocObjectsImg = 0x40D3,
    GenerateMipmapImg = 0x40D6,
    MemfillIntel = 0x4204,
    MemcpyIntel = 0x4205,
    MigratememIntel = 0x4206,
    MemadviseIntel = 0x4207,
    ReadHostPipeIntel = 0x4214,
    WriteHostPipeIntel = 0x4215,
}

/// How far a command has come. A negative number is the [`ErrorCode`](super::ErrorCode) that ended
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i32)]
pub enum CommandExecutionStatus {
    Complete = 0,
    Running = 1,
    Submitted = 2,
    Queued = 3,
}

/// A query of `clGetEventProfilingInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROFILING_COMMAND_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ProfilingInfo {
    #[enumstr(with(value_type = ValueType::Ulong))]
    Queued = 0x1280,
    #[enumstr(with(value_type = ValueType::Ulong))]
    Submit = 0x1281,
    #[enumstr(with(value_type = ValueType::Ulong))]
    Start = 0x1282,
    #[enumstr(with(value_type = ValueType::Ulong))]
    End = 0x1283,
    #[enumstr(with(value_type = ValueType::Ulong))]
    Complete = 0x1284,
}

/// The priority of a command queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_PRIORITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum QueuePriorityKhr {
    HighKhr = 0x1,
    MedKhr = 0x2,
    LowKhr = 0x4,
}

/// How much energy a command queue may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_THROTTLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum QueueThrottleKhr {
    HighKhr = 0x1,
    MedKhr = 0x2,
    LowKhr = 0x4,
}
