//! The fields of a record's header.

use crate::EnumStr;

/// What a record describes.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u16)]
pub enum FileRecordType {
    None = 0,
    Session = 1,
    Object = 2,
    Operation = 3,
    Blob = 4,
    Unsupported = 5,
}

/// The flags of [`FileRecordFlags`]: how a reader treats a record.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FileRecordFlags, rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u16)]
pub enum FileRecordFlagsBit {
    None = 0,
    Optional = 0x1,
}

/// The kind of HAL object that a record is about.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ObjectType {
    None = 0,
    Device = 1,
    Allocator = 2,
    Pool = 3,
    Buffer = 4,
    CommandBuffer = 5,
    ExecutableCache = 6,
    Executable = 7,
    Semaphore = 8,
    File = 9,
    Event = 10,
    Channel = 11,
    HostCall = 12,
}

/// The HAL call that an operation record captured.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum OperationCode {
    None = 0,
    #[enumstr(rename = "device.trim")]
    DeviceTrim = 1,
    #[enumstr(rename = "device.query_i64")]
    DeviceQueryI64 = 2,
    #[enumstr(rename = "device.query_capabilities")]
    DeviceQueryCapabilities = 3,
    #[enumstr(rename = "device.refine_topology_edge")]
    DeviceRefineTopologyEdge = 4,
    #[enumstr(rename = "device.assign_topology_info")]
    DeviceAssignTopologyInfo = 5,
    #[enumstr(rename = "device.create_channel")]
    DeviceCreateChannel = 6,
    #[enumstr(rename = "device.create_command_buffer")]
    DeviceCreateCommandBuffer = 7,
    #[enumstr(rename = "device.create_event")]
    DeviceCreateEvent = 8,
    #[enumstr(rename = "device.create_executable_cache")]
    DeviceCreateExecutableCache = 9,
    #[enumstr(rename = "device.import_file")]
    DeviceImportFile = 10,
    #[enumstr(rename = "device.create_semaphore")]
    DeviceCreateSemaphore = 11,
    #[enumstr(rename = "device.query_queue_pool_backend")]
    DeviceQueryQueuePoolBackend = 12,
    #[enumstr(rename = "device.queue_alloca")]
    DeviceQueueAlloca = 13,
    #[enumstr(rename = "device.queue_dealloca")]
    DeviceQueueDealloca = 14,
    #[enumstr(rename = "device.queue_fill")]
    DeviceQueueFill = 15,
    #[enumstr(rename = "device.queue_update")]
    DeviceQueueUpdate = 16,
    #[enumstr(rename = "device.queue_copy")]
    DeviceQueueCopy = 17,
    #[enumstr(rename = "device.queue_read")]
    DeviceQueueRead = 18,
    #[enumstr(rename = "device.queue_write")]
    DeviceQueueWrite = 19,
    #[enumstr(rename = "device.queue_host_call")]
    DeviceQueueHostCall = 20,
    #[enumstr(rename = "device.queue_dispatch")]
    DeviceQueueDispatch = 21,
    #[enumstr(rename = "device.queue_execute")]
    DeviceQueueExecute = 22,
    #[enumstr(rename = "device.queue_flush")]
    DeviceQueueFlush = 23,
    #[enumstr(rename = "device.profiling_begin")]
    DeviceProfilingBegin = 24,
    #[enumstr(rename = "device.profiling_flush")]
    DeviceProfilingFlush = 25,
    #[enumstr(rename = "device.profiling_end")]
    DeviceProfilingEnd = 26,
    #[enumstr(rename = "device.external_capture_begin")]
    DeviceExternalCaptureBegin = 27,
    #[enumstr(rename = "device.external_capture_end")]
    DeviceExternalCaptureEnd = 28,
    #[enumstr(rename = "replay.scope_begin")]
    ReplayScopeBegin = 50,
    #[enumstr(rename = "replay.scope_end")]
    ReplayScopeEnd = 51,
    #[enumstr(rename = "allocator.trim")]
    AllocatorTrim = 100,
    #[enumstr(rename = "allocator.query_memory_heaps")]
    AllocatorQueryMemoryHeaps = 101,
    #[enumstr(rename = "allocator.allocate_buffer")]
    AllocatorAllocateBuffer = 102,
    #[enumstr(rename = "allocator.import_buffer")]
    AllocatorImportBuffer = 103,
    #[enumstr(rename = "allocator.export_buffer")]
    AllocatorExportBuffer = 104,
    #[enumstr(rename = "allocator.virtual_memory_query_granularity")]
    AllocatorVirtualMemoryQueryGranularity = 105,
    #[enumstr(rename = "allocator.virtual_memory_reserve")]
    AllocatorVirtualMemoryReserve = 106,
    #[enumstr(rename = "allocator.virtual_memory_release")]
    AllocatorVirtualMemoryRelease = 107,
    #[enumstr(rename = "allocator.physical_memory_allocate")]
    AllocatorPhysicalMemoryAllocate = 108,
    #[enumstr(rename = "allocator.physical_memory_free")]
    AllocatorPhysicalMemoryFree = 109,
    #[enumstr(rename = "allocator.virtual_memory_map")]
    AllocatorVirtualMemoryMap = 110,
    #[enumstr(rename = "allocator.virtual_memory_unmap")]
    AllocatorVirtualMemoryUnmap = 111,
    #[enumstr(rename = "allocator.virtual_memory_protect")]
    AllocatorVirtualMemoryProtect = 112,
    #[enumstr(rename = "allocator.virtual_memory_advise")]
    AllocatorVirtualMemoryAdvise = 113,
    #[enumstr(rename = "buffer.map_range")]
    BufferMapRange = 200,
    #[enumstr(rename = "buffer.unmap_range")]
    BufferUnmapRange = 201,
    #[enumstr(rename = "buffer.invalidate_range")]
    BufferInvalidateRange = 202,
    #[enumstr(rename = "buffer.flush_range")]
    BufferFlushRange = 203,
    #[enumstr(rename = "command_buffer.begin")]
    CommandBufferBegin = 300,
    #[enumstr(rename = "command_buffer.end")]
    CommandBufferEnd = 301,
    #[enumstr(rename = "command_buffer.begin_debug_group")]
    CommandBufferBeginDebugGroup = 302,
    #[enumstr(rename = "command_buffer.end_debug_group")]
    CommandBufferEndDebugGroup = 303,
    #[enumstr(rename = "command_buffer.execution_barrier")]
    CommandBufferExecutionBarrier = 304,
    #[enumstr(rename = "command_buffer.signal_event")]
    CommandBufferSignalEvent = 305,
    #[enumstr(rename = "command_buffer.reset_event")]
    CommandBufferResetEvent = 306,
    #[enumstr(rename = "command_buffer.wait_events")]
    CommandBufferWaitEvents = 307,
    #[enumstr(rename = "command_buffer.advise_buffer")]
    CommandBufferAdviseBuffer = 308,
    #[enumstr(rename = "command_buffer.fill_buffer")]
    CommandBufferFillBuffer = 309,
    #[enumstr(rename = "command_buffer.update_buffer")]
    CommandBufferUpdateBuffer = 310,
    #[enumstr(rename = "command_buffer.copy_buffer")]
    CommandBufferCopyBuffer = 311,
    #[enumstr(rename = "command_buffer.collective")]
    CommandBufferCollective = 312,
    #[enumstr(rename = "command_buffer.dispatch")]
    CommandBufferDispatch = 313,
    #[enumstr(rename = "executable_cache.infer_format")]
    ExecutableCacheInferFormat = 400,
    #[enumstr(rename = "executable_cache.can_prepare_format")]
    ExecutableCacheCanPrepareFormat = 401,
    #[enumstr(rename = "executable_cache.prepare_executable")]
    ExecutableCachePrepareExecutable = 402,
    #[enumstr(rename = "executable.function_count")]
    ExecutableFunctionCount = 500,
    #[enumstr(rename = "executable.function_info")]
    ExecutableFunctionInfo = 501,
    #[enumstr(rename = "executable.function_parameters")]
    ExecutableFunctionParameters = 502,
    #[enumstr(rename = "executable.lookup_function_by_name")]
    ExecutableLookupFunctionByName = 503,
}

/// The layout of a record's payload.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum PayloadType {
    None = 0,
    BufferObject = 1,
    AllocatorAllocateBuffer = 2,
    BufferRange = 3,
    BufferRangeData = 4,
    CommandBufferObject = 5,
    ExecutableCacheObject = 6,
    ExecutablePrepare = 7,
    Dispatch = 8,
    DeviceQueueExecute = 9,
    SemaphoreObject = 10,
    CommandBufferCopyBuffer = 11,
    DeviceQueueAlloca = 12,
    CommandBufferExecutionBarrier = 13,
    DeviceQueueDealloca = 14,
    DeviceQueueFill = 15,
    DeviceQueueUpdate = 16,
    DeviceQueueCopy = 17,
    CommandBufferFillBuffer = 18,
    CommandBufferUpdateBuffer = 19,
    EventObject = 20,
    CommandBufferEvent = 21,
    CommandBufferWaitEvents = 22,
    FileObject = 23,
    DeviceQueueRead = 24,
    DeviceQueueWrite = 25,
    AllocatorImportBuffer = 26,
    ReplayScope = 27,
}
