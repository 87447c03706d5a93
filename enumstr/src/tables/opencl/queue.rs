//! Command queues, and the events of their commands.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// A query of `clGetCommandQueueInfo`. In C, `cl_command_queue_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_queue_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandQueueInfo {
    /// `CL_QUEUE_CONTEXT` = 0x1090
    #[doc(alias = "CL_QUEUE_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1090,
    /// `CL_QUEUE_DEVICE` = 0x1091
    #[doc(alias = "CL_QUEUE_DEVICE")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Device = 0x1091,
    /// `CL_QUEUE_REFERENCE_COUNT` = 0x1092
    #[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1092,
    /// `CL_QUEUE_PROPERTIES` = 0x1093
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    #[enumstr(with(value_type = ValueType::CommandQueueProperties))]
    Properties = 0x1093,
    /// `CL_QUEUE_SIZE` = 0x1094
    #[doc(alias = "CL_QUEUE_SIZE")]
    #[enumstr(with(value_type = ValueType::Uint))]
    Size = 0x1094,
    /// `CL_QUEUE_DEVICE_DEFAULT` = 0x1095
    #[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    DeviceDefault = 0x1095,
    /// `CL_QUEUE_PROPERTIES_ARRAY` = 0x1098
    #[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Queue)))]
    PropertiesArray = 0x1098,
    /// `CL_QUEUE_FAMILY_INTEL` = 0x418C
    #[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    FamilyIntel = 0x418C,
    /// `CL_QUEUE_INDEX_INTEL` = 0x418D
    #[doc(alias = "CL_QUEUE_INDEX_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    IndexIntel = 0x418D,
}

/// How a command queue runs its commands. In C, `cl_command_queue_properties`.
///
/// [`CommandQueuePropertiesBit`] is one flag, and [`CommandQueueProperties`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandQueueProperties, prefix = "CL_QUEUE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_command_queue_properties")))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandQueuePropertiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE` = 1 << 0
    #[doc(alias = "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE")]
    OutOfOrderExecModeEnable = 0x1,
    /// `CL_QUEUE_PROFILING_ENABLE` = 1 << 1
    #[doc(alias = "CL_QUEUE_PROFILING_ENABLE")]
    ProfilingEnable = 0x2,
    /// `CL_QUEUE_ON_DEVICE` = 1 << 2
    #[doc(alias = "CL_QUEUE_ON_DEVICE")]
    OnDevice = 0x4,
    /// `CL_QUEUE_ON_DEVICE_DEFAULT` = 1 << 3
    #[doc(alias = "CL_QUEUE_ON_DEVICE_DEFAULT")]
    OnDeviceDefault = 0x8,
    /// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL` = 1 << 29
    #[doc(alias = "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL")]
    NoSyncOperationsIntel = 0x2000_0000,
    /// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL` = 1 << 31
    #[doc(alias = "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL")]
    ThreadLocalExecEnableIntel = 0x8000_0000,
}

/// A key in the property list of a command queue. In C, `cl_queue_properties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_queue_properties")]
#[non_exhaustive]
#[repr(u64)]
pub enum QueueProperties {
    /// `CL_QUEUE_PROPERTIES` = 0x1093
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    Properties = 0x1093,
    /// `CL_QUEUE_SIZE` = 0x1094
    #[doc(alias = "CL_QUEUE_SIZE")]
    Size = 0x1094,
    /// `CL_QUEUE_PRIORITY_KHR` = 0x1096
    #[doc(alias = "CL_QUEUE_PRIORITY_KHR")]
    PriorityKhr = 0x1096,
    /// `CL_QUEUE_THROTTLE_KHR` = 0x1097
    #[doc(alias = "CL_QUEUE_THROTTLE_KHR")]
    ThrottleKhr = 0x1097,
    /// `CL_QUEUE_FAMILY_INTEL` = 0x418C
    #[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
    FamilyIntel = 0x418C,
    /// `CL_QUEUE_INDEX_INTEL` = 0x418D
    #[doc(alias = "CL_QUEUE_INDEX_INTEL")]
    IndexIntel = 0x418D,
    /// `CL_QUEUE_JOB_SLOT_ARM` = 0x41E1
    #[doc(alias = "CL_QUEUE_JOB_SLOT_ARM")]
    JobSlotArm = 0x41E1,
    /// `CL_QUEUE_KERNEL_BATCHING_ARM` = 0x41E7
    #[doc(alias = "CL_QUEUE_KERNEL_BATCHING_ARM")]
    KernelBatchingArm = 0x41E7,
    /// `CL_QUEUE_DEFERRED_FLUSH_ARM` = 0x41EC
    #[doc(alias = "CL_QUEUE_DEFERRED_FLUSH_ARM")]
    DeferredFlushArm = 0x41EC,
    /// `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM` = 0x41F3
    #[doc(alias = "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM")]
    ComputeUnitLimitArm = 0x41F3,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG` = 0x4223
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
    SchedulingWorkGroupSchedulingAlgorithmImg = 0x4223,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG` = 0x4224
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
    SchedulingWorkGroupArbitrationAlgorithmImg = 0x4224,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG` = 0x422B
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
    #[enumstr(rename = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
    SchedulingWorkGroupExecuteCountImg = 0x422B,
}

/// A query of `clGetEventInfo`. In C, `cl_event_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_EVENT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_event_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum EventInfo {
    /// `CL_EVENT_COMMAND_QUEUE` = 0x11D0
    #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandQueue = 0x11D0,
    /// `CL_EVENT_COMMAND_TYPE` = 0x11D1
    #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
    #[enumstr(with(value_type = ValueType::CommandType))]
    CommandType = 0x11D1,
    /// `CL_EVENT_REFERENCE_COUNT` = 0x11D2
    #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x11D2,
    /// `CL_EVENT_COMMAND_EXECUTION_STATUS` = 0x11D3
    #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
    #[enumstr(with(value_type = ValueType::CommandExecutionStatus))]
    CommandExecutionStatus = 0x11D3,
    /// `CL_EVENT_CONTEXT` = 0x11D4
    #[doc(alias = "CL_EVENT_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x11D4,
    /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM` = 0x41ED
    #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
    #[enumstr(with(value_type = ValueType::CommandTerminationReasonArm))]
    CommandTerminationReasonArm = 0x41ED,
}

/// The command that an event belongs to. In C, `cl_command_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandType {
    /// `CL_COMMAND_NDRANGE_KERNEL` = 0x11F0
    #[doc(alias = "CL_COMMAND_NDRANGE_KERNEL")]
    NdrangeKernel = 0x11F0,
    /// `CL_COMMAND_TASK` = 0x11F1
    #[doc(alias = "CL_COMMAND_TASK")]
    Task = 0x11F1,
    /// `CL_COMMAND_NATIVE_KERNEL` = 0x11F2
    #[doc(alias = "CL_COMMAND_NATIVE_KERNEL")]
    NativeKernel = 0x11F2,
    /// `CL_COMMAND_READ_BUFFER` = 0x11F3
    #[doc(alias = "CL_COMMAND_READ_BUFFER")]
    ReadBuffer = 0x11F3,
    /// `CL_COMMAND_WRITE_BUFFER` = 0x11F4
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER")]
    WriteBuffer = 0x11F4,
    /// `CL_COMMAND_COPY_BUFFER` = 0x11F5
    #[doc(alias = "CL_COMMAND_COPY_BUFFER")]
    CopyBuffer = 0x11F5,
    /// `CL_COMMAND_READ_IMAGE` = 0x11F6
    #[doc(alias = "CL_COMMAND_READ_IMAGE")]
    ReadImage = 0x11F6,
    /// `CL_COMMAND_WRITE_IMAGE` = 0x11F7
    #[doc(alias = "CL_COMMAND_WRITE_IMAGE")]
    WriteImage = 0x11F7,
    /// `CL_COMMAND_COPY_IMAGE` = 0x11F8
    #[doc(alias = "CL_COMMAND_COPY_IMAGE")]
    CopyImage = 0x11F8,
    /// `CL_COMMAND_COPY_IMAGE_TO_BUFFER` = 0x11F9
    #[doc(alias = "CL_COMMAND_COPY_IMAGE_TO_BUFFER")]
    CopyImageToBuffer = 0x11F9,
    /// `CL_COMMAND_COPY_BUFFER_TO_IMAGE` = 0x11FA
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_TO_IMAGE")]
    CopyBufferToImage = 0x11FA,
    /// `CL_COMMAND_MAP_BUFFER` = 0x11FB
    #[doc(alias = "CL_COMMAND_MAP_BUFFER")]
    MapBuffer = 0x11FB,
    /// `CL_COMMAND_MAP_IMAGE` = 0x11FC
    #[doc(alias = "CL_COMMAND_MAP_IMAGE")]
    MapImage = 0x11FC,
    /// `CL_COMMAND_UNMAP_MEM_OBJECT` = 0x11FD
    #[doc(alias = "CL_COMMAND_UNMAP_MEM_OBJECT")]
    UnmapMemObject = 0x11FD,
    /// `CL_COMMAND_MARKER` = 0x11FE
    #[doc(alias = "CL_COMMAND_MARKER")]
    Marker = 0x11FE,
    /// `CL_COMMAND_ACQUIRE_GL_OBJECTS` = 0x11FF
    #[doc(alias = "CL_COMMAND_ACQUIRE_GL_OBJECTS")]
    AcquireGlObjects = 0x11FF,
    /// `CL_COMMAND_RELEASE_GL_OBJECTS` = 0x1200
    #[doc(alias = "CL_COMMAND_RELEASE_GL_OBJECTS")]
    ReleaseGlObjects = 0x1200,
    /// `CL_COMMAND_READ_BUFFER_RECT` = 0x1201
    #[doc(alias = "CL_COMMAND_READ_BUFFER_RECT")]
    ReadBufferRect = 0x1201,
    /// `CL_COMMAND_WRITE_BUFFER_RECT` = 0x1202
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER_RECT")]
    WriteBufferRect = 0x1202,
    /// `CL_COMMAND_COPY_BUFFER_RECT` = 0x1203
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_RECT")]
    CopyBufferRect = 0x1203,
    /// `CL_COMMAND_USER` = 0x1204
    #[doc(alias = "CL_COMMAND_USER")]
    User = 0x1204,
    /// `CL_COMMAND_BARRIER` = 0x1205
    #[doc(alias = "CL_COMMAND_BARRIER")]
    Barrier = 0x1205,
    /// `CL_COMMAND_MIGRATE_MEM_OBJECTS` = 0x1206
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECTS")]
    MigrateMemObjects = 0x1206,
    /// `CL_COMMAND_FILL_BUFFER` = 0x1207
    #[doc(alias = "CL_COMMAND_FILL_BUFFER")]
    FillBuffer = 0x1207,
    /// `CL_COMMAND_FILL_IMAGE` = 0x1208
    #[doc(alias = "CL_COMMAND_FILL_IMAGE")]
    FillImage = 0x1208,
    /// `CL_COMMAND_SVM_FREE` = 0x1209
    #[doc(alias = "CL_COMMAND_SVM_FREE")]
    SvmFree = 0x1209,
    /// `CL_COMMAND_SVM_MEMCPY` = 0x120A
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY")]
    SvmMemcpy = 0x120A,
    /// `CL_COMMAND_SVM_MEMFILL` = 0x120B
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL")]
    SvmMemfill = 0x120B,
    /// `CL_COMMAND_SVM_MAP` = 0x120C
    #[doc(alias = "CL_COMMAND_SVM_MAP")]
    SvmMap = 0x120C,
    /// `CL_COMMAND_SVM_UNMAP` = 0x120D
    #[doc(alias = "CL_COMMAND_SVM_UNMAP")]
    SvmUnmap = 0x120D,
    /// `CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR` = 0x200D
    #[doc(alias = "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR")]
    GlFenceSyncObjectKhr = 0x200D,
    /// `CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR` = 0x4017
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR")]
    AcquireD3d10ObjectsKhr = 0x4017,
    /// `CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR` = 0x4018
    #[doc(alias = "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR")]
    ReleaseD3d10ObjectsKhr = 0x4018,
    /// `CL_COMMAND_WAIT_SIGNAL_AMD` = 0x4080
    #[doc(alias = "CL_COMMAND_WAIT_SIGNAL_AMD")]
    WaitSignalAmd = 0x4080,
    /// `CL_COMMAND_WRITE_SIGNAL_AMD` = 0x4081
    #[doc(alias = "CL_COMMAND_WRITE_SIGNAL_AMD")]
    WriteSignalAmd = 0x4081,
    /// `CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD` = 0x4082
    #[doc(alias = "CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD")]
    MakeBuffersResidentAmd = 0x4082,
    /// `CL_COMMAND_READ_SSG_FILE_AMD` = 0x4083
    #[doc(alias = "CL_COMMAND_READ_SSG_FILE_AMD")]
    ReadSsgFileAmd = 0x4083,
    /// `CL_COMMAND_WRITE_SSG_FILE_AMD` = 0x4087
    #[doc(alias = "CL_COMMAND_WRITE_SSG_FILE_AMD")]
    WriteSsgFileAmd = 0x4087,
    /// `CL_COMMAND_SVM_MIGRATE_MEM` = 0x120E
    #[doc(alias = "CL_COMMAND_SVM_MIGRATE_MEM")]
    SvmMigrateMem = 0x120E,
    /// `CL_COMMAND_COMMAND_BUFFER_KHR` = 0x12A8
    #[doc(alias = "CL_COMMAND_COMMAND_BUFFER_KHR")]
    CommandBufferKhr = 0x12A8,
    /// `CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR` = 0x202B
    #[doc(alias = "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR")]
    AcquireDx9MediaSurfacesKhr = 0x202B,
    /// `CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR` = 0x202C
    #[doc(alias = "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR")]
    ReleaseDx9MediaSurfacesKhr = 0x202C,
    /// `CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR` = 0x202D
    #[doc(alias = "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR")]
    AcquireEglObjectsKhr = 0x202D,
    /// `CL_COMMAND_RELEASE_EGL_OBJECTS_KHR` = 0x202E
    #[doc(alias = "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR")]
    ReleaseEglObjectsKhr = 0x202E,
    /// `CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR` = 0x202F
    #[doc(alias = "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR")]
    EglFenceSyncObjectKhr = 0x202F,
    /// `CL_COMMAND_SEMAPHORE_WAIT_KHR` = 0x2042
    #[doc(alias = "CL_COMMAND_SEMAPHORE_WAIT_KHR")]
    SemaphoreWaitKhr = 0x2042,
    /// `CL_COMMAND_SEMAPHORE_SIGNAL_KHR` = 0x2043
    #[doc(alias = "CL_COMMAND_SEMAPHORE_SIGNAL_KHR")]
    SemaphoreSignalKhr = 0x2043,
    /// `CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR` = 0x2047
    #[doc(alias = "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR")]
    AcquireExternalMemObjectsKhr = 0x2047,
    /// `CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR` = 0x2048
    #[doc(alias = "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR")]
    ReleaseExternalMemObjectsKhr = 0x2048,
    /// `CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR` = 0x4020
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR")]
    AcquireD3d11ObjectsKhr = 0x4020,
    /// `CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR` = 0x4021
    #[doc(alias = "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR")]
    ReleaseD3d11ObjectsKhr = 0x4021,
    /// `CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL` = 0x402A, also `CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL`
    #[doc(alias(
        "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL",
        "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL"
    ))]
    #[enumstr(alias = "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL")]
    AcquireDx9ObjectsIntel = 0x402A,
    /// `CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL` = 0x402B, also `CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL`
    #[doc(alias(
        "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL",
        "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL"
    ))]
    #[enumstr(alias = "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL")]
    ReleaseDx9ObjectsIntel = 0x402B,
    /// `CL_COMMAND_MIGRATE_MEM_OBJECT_EXT` = 0x4040
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT")]
    MigrateMemObjectExt = 0x4040,
    /// `CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL` = 0x409A
    #[doc(alias = "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL")]
    AcquireVaApiMediaSurfacesIntel = 0x409A,
    /// `CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL` = 0x409B
    #[doc(alias = "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL")]
    ReleaseVaApiMediaSurfacesIntel = 0x409B,
    /// `CL_COMMAND_SVM_FREE_ARM` = 0x40BA
    #[doc(alias = "CL_COMMAND_SVM_FREE_ARM")]
    SvmFreeArm = 0x40BA,
    /// `CL_COMMAND_SVM_MEMCPY_ARM` = 0x40BB
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY_ARM")]
    SvmMemcpyArm = 0x40BB,
    /// `CL_COMMAND_SVM_MEMFILL_ARM` = 0x40BC
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL_ARM")]
    SvmMemfillArm = 0x40BC,
    /// `CL_COMMAND_SVM_MAP_ARM` = 0x40BD
    #[doc(alias = "CL_COMMAND_SVM_MAP_ARM")]
    SvmMapArm = 0x40BD,
    /// `CL_COMMAND_SVM_UNMAP_ARM` = 0x40BE
    #[doc(alias = "CL_COMMAND_SVM_UNMAP_ARM")]
    SvmUnmapArm = 0x40BE,
    /// `CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG` = 0x40D2
    #[doc(alias = "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG")]
    AcquireGrallocObjectsImg = 0x40D2,
    /// `CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG` = 0x40D3
    #[doc(alias = "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG")]
    ReleaseGrallocObjectsImg = 0x40D3,
    /// `CL_COMMAND_GENERATE_MIPMAP_IMG` = 0x40D6
    #[doc(alias = "CL_COMMAND_GENERATE_MIPMAP_IMG")]
    GenerateMipmapImg = 0x40D6,
    /// `CL_COMMAND_MEMFILL_INTEL` = 0x4204
    #[doc(alias = "CL_COMMAND_MEMFILL_INTEL")]
    MemfillIntel = 0x4204,
    /// `CL_COMMAND_MEMCPY_INTEL` = 0x4205
    #[doc(alias = "CL_COMMAND_MEMCPY_INTEL")]
    MemcpyIntel = 0x4205,
    /// `CL_COMMAND_MIGRATEMEM_INTEL` = 0x4206
    #[doc(alias = "CL_COMMAND_MIGRATEMEM_INTEL")]
    MigratememIntel = 0x4206,
    /// `CL_COMMAND_MEMADVISE_INTEL` = 0x4207
    #[doc(alias = "CL_COMMAND_MEMADVISE_INTEL")]
    MemadviseIntel = 0x4207,
    /// `CL_COMMAND_READ_HOST_PIPE_INTEL` = 0x4214
    #[doc(alias = "CL_COMMAND_READ_HOST_PIPE_INTEL")]
    ReadHostPipeIntel = 0x4214,
    /// `CL_COMMAND_WRITE_HOST_PIPE_INTEL` = 0x4215
    #[doc(alias = "CL_COMMAND_WRITE_HOST_PIPE_INTEL")]
    WriteHostPipeIntel = 0x4215,
}

/// How far a command has come. A negative number is the [`ErrorCode`](super::ErrorCode) that ended
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(i32)]
pub enum CommandExecutionStatus {
    /// `CL_COMPLETE` = 0x0
    #[doc(alias = "CL_COMPLETE")]
    Complete = 0,
    /// `CL_RUNNING` = 0x1
    #[doc(alias = "CL_RUNNING")]
    Running = 1,
    /// `CL_SUBMITTED` = 0x2
    #[doc(alias = "CL_SUBMITTED")]
    Submitted = 2,
    /// `CL_QUEUED` = 0x3
    #[doc(alias = "CL_QUEUED")]
    Queued = 3,
}

/// A query of `clGetEventProfilingInfo`. In C, `cl_profiling_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROFILING_COMMAND_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_profiling_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum ProfilingInfo {
    /// `CL_PROFILING_COMMAND_QUEUED` = 0x1280
    #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    Queued = 0x1280,
    /// `CL_PROFILING_COMMAND_SUBMIT` = 0x1281
    #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    Submit = 0x1281,
    /// `CL_PROFILING_COMMAND_START` = 0x1282
    #[doc(alias = "CL_PROFILING_COMMAND_START")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    Start = 0x1282,
    /// `CL_PROFILING_COMMAND_END` = 0x1283
    #[doc(alias = "CL_PROFILING_COMMAND_END")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    End = 0x1283,
    /// `CL_PROFILING_COMMAND_COMPLETE` = 0x1284
    #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    Complete = 0x1284,
}

/// The priority of a command queue. In C, `cl_queue_priority_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_PRIORITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_queue_priority_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum QueuePriorityKhr {
    /// `CL_QUEUE_PRIORITY_HIGH_KHR` = 1 << 0
    #[doc(alias = "CL_QUEUE_PRIORITY_HIGH_KHR")]
    HighKhr = 0x1,
    /// `CL_QUEUE_PRIORITY_MED_KHR` = 1 << 1
    #[doc(alias = "CL_QUEUE_PRIORITY_MED_KHR")]
    MedKhr = 0x2,
    /// `CL_QUEUE_PRIORITY_LOW_KHR` = 1 << 2
    #[doc(alias = "CL_QUEUE_PRIORITY_LOW_KHR")]
    LowKhr = 0x4,
}

/// How much energy a command queue may use. In C, `cl_queue_throttle_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_QUEUE_THROTTLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_queue_throttle_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum QueueThrottleKhr {
    /// `CL_QUEUE_THROTTLE_HIGH_KHR` = 1 << 0
    #[doc(alias = "CL_QUEUE_THROTTLE_HIGH_KHR")]
    HighKhr = 0x1,
    /// `CL_QUEUE_THROTTLE_MED_KHR` = 1 << 1
    #[doc(alias = "CL_QUEUE_THROTTLE_MED_KHR")]
    MedKhr = 0x2,
    /// `CL_QUEUE_THROTTLE_LOW_KHR` = 1 << 2
    #[doc(alias = "CL_QUEUE_THROTTLE_LOW_KHR")]
    LowKhr = 0x4,
}
