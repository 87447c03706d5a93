//! The fields of a record's header.

use crate::EnumStr;

/// What a record describes.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u16)]
pub enum FileRecordType {
    /// `none` = 0
    None = 0,
    /// `session` = 1
    Session = 1,
    /// `object` = 2
    Object = 2,
    /// `operation` = 3
    Operation = 3,
    /// `blob` = 4
    Blob = 4,
    /// `unsupported` = 5
    Unsupported = 5,
}

/// How a reader treats a record.
///
/// [`FileRecordFlagsBit`] is one flag, and [`FileRecordFlags`] a set of them.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FileRecordFlags, rename_all = "snake_case")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u16)]
pub enum FileRecordFlagsBit {
    /// `none` = 0
    None = 0,
    /// `optional` = 0x1
    Optional = 0x1,
}

/// The kind of HAL object that a record is about.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ObjectType {
    /// `none` = 0
    None = 0,
    /// `device` = 1
    Device = 1,
    /// `allocator` = 2
    Allocator = 2,
    /// `pool` = 3
    Pool = 3,
    /// `buffer` = 4
    Buffer = 4,
    /// `command_buffer` = 5
    #[doc(alias = "command_buffer")]
    CommandBuffer = 5,
    /// `executable_cache` = 6
    #[doc(alias = "executable_cache")]
    ExecutableCache = 6,
    /// `executable` = 7
    Executable = 7,
    /// `semaphore` = 8
    Semaphore = 8,
    /// `file` = 9
    File = 9,
    /// `event` = 10
    Event = 10,
    /// `channel` = 11
    Channel = 11,
    /// `host_call` = 12
    #[doc(alias = "host_call")]
    HostCall = 12,
}

/// The HAL call that an operation record captured.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum OperationCode {
    /// `none` = 0
    None = 0,
    /// `device.trim` = 1
    #[doc(alias = "device.trim")]
    #[enumstr(rename = "device.trim")]
    DeviceTrim = 1,
    /// `device.query_i64` = 2
    #[doc(alias = "device.query_i64")]
    #[enumstr(rename = "device.query_i64")]
    DeviceQueryI64 = 2,
    /// `device.query_capabilities` = 3
    #[doc(alias = "device.query_capabilities")]
    #[enumstr(rename = "device.query_capabilities")]
    DeviceQueryCapabilities = 3,
    /// `device.refine_topology_edge` = 4
    #[doc(alias = "device.refine_topology_edge")]
    #[enumstr(rename = "device.refine_topology_edge")]
    DeviceRefineTopologyEdge = 4,
    /// `device.assign_topology_info` = 5
    #[doc(alias = "device.assign_topology_info")]
    #[enumstr(rename = "device.assign_topology_info")]
    DeviceAssignTopologyInfo = 5,
    /// `device.create_channel` = 6
    #[doc(alias = "device.create_channel")]
    #[enumstr(rename = "device.create_channel")]
    DeviceCreateChannel = 6,
    /// `device.create_command_buffer` = 7
    #[doc(alias = "device.create_command_buffer")]
    #[enumstr(rename = "device.create_command_buffer")]
    DeviceCreateCommandBuffer = 7,
    /// `device.create_event` = 8
    #[doc(alias = "device.create_event")]
    #[enumstr(rename = "device.create_event")]
    DeviceCreateEvent = 8,
    /// `device.create_executable_cache` = 9
    #[doc(alias = "device.create_executable_cache")]
    #[enumstr(rename = "device.create_executable_cache")]
    DeviceCreateExecutableCache = 9,
    /// `device.import_file` = 10
    #[doc(alias = "device.import_file")]
    #[enumstr(rename = "device.import_file")]
    DeviceImportFile = 10,
    /// `device.create_semaphore` = 11
    #[doc(alias = "device.create_semaphore")]
    #[enumstr(rename = "device.create_semaphore")]
    DeviceCreateSemaphore = 11,
    /// `device.query_queue_pool_backend` = 12
    #[doc(alias = "device.query_queue_pool_backend")]
    #[enumstr(rename = "device.query_queue_pool_backend")]
    DeviceQueryQueuePoolBackend = 12,
    /// `device.queue_alloca` = 13
    #[doc(alias = "device.queue_alloca")]
    #[enumstr(rename = "device.queue_alloca")]
    DeviceQueueAlloca = 13,
    /// `device.queue_dealloca` = 14
    #[doc(alias = "device.queue_dealloca")]
    #[enumstr(rename = "device.queue_dealloca")]
    DeviceQueueDealloca = 14,
    /// `device.queue_fill` = 15
    #[doc(alias = "device.queue_fill")]
    #[enumstr(rename = "device.queue_fill")]
    DeviceQueueFill = 15,
    /// `device.queue_update` = 16
    #[doc(alias = "device.queue_update")]
    #[enumstr(rename = "device.queue_update")]
    DeviceQueueUpdate = 16,
    /// `device.queue_copy` = 17
    #[doc(alias = "device.queue_copy")]
    #[enumstr(rename = "device.queue_copy")]
    DeviceQueueCopy = 17,
    /// `device.queue_read` = 18
    #[doc(alias = "device.queue_read")]
    #[enumstr(rename = "device.queue_read")]
    DeviceQueueRead = 18,
    /// `device.queue_write` = 19
    #[doc(alias = "device.queue_write")]
    #[enumstr(rename = "device.queue_write")]
    DeviceQueueWrite = 19,
    /// `device.queue_host_call` = 20
    #[doc(alias = "device.queue_host_call")]
    #[enumstr(rename = "device.queue_host_call")]
    DeviceQueueHostCall = 20,
    /// `device.queue_dispatch` = 21
    #[doc(alias = "device.queue_dispatch")]
    #[enumstr(rename = "device.queue_dispatch")]
    DeviceQueueDispatch = 21,
    /// `device.queue_execute` = 22
    #[doc(alias = "device.queue_execute")]
    #[enumstr(rename = "device.queue_execute")]
    DeviceQueueExecute = 22,
    /// `device.queue_flush` = 23
    #[doc(alias = "device.queue_flush")]
    #[enumstr(rename = "device.queue_flush")]
    DeviceQueueFlush = 23,
    /// `device.profiling_begin` = 24
    #[doc(alias = "device.profiling_begin")]
    #[enumstr(rename = "device.profiling_begin")]
    DeviceProfilingBegin = 24,
    /// `device.profiling_flush` = 25
    #[doc(alias = "device.profiling_flush")]
    #[enumstr(rename = "device.profiling_flush")]
    DeviceProfilingFlush = 25,
    /// `device.profiling_end` = 26
    #[doc(alias = "device.profiling_end")]
    #[enumstr(rename = "device.profiling_end")]
    DeviceProfilingEnd = 26,
    /// `device.external_capture_begin` = 27
    #[doc(alias = "device.external_capture_begin")]
    #[enumstr(rename = "device.external_capture_begin")]
    DeviceExternalCaptureBegin = 27,
    /// `device.external_capture_end` = 28
    #[doc(alias = "device.external_capture_end")]
    #[enumstr(rename = "device.external_capture_end")]
    DeviceExternalCaptureEnd = 28,
    /// `replay.scope_begin` = 50
    #[doc(alias = "replay.scope_begin")]
    #[enumstr(rename = "replay.scope_begin")]
    ReplayScopeBegin = 50,
    /// `replay.scope_end` = 51
    #[doc(alias = "replay.scope_end")]
    #[enumstr(rename = "replay.scope_end")]
    ReplayScopeEnd = 51,
    /// `allocator.trim` = 100
    #[doc(alias = "allocator.trim")]
    #[enumstr(rename = "allocator.trim")]
    AllocatorTrim = 100,
    /// `allocator.query_memory_heaps` = 101
    #[doc(alias = "allocator.query_memory_heaps")]
    #[enumstr(rename = "allocator.query_memory_heaps")]
    AllocatorQueryMemoryHeaps = 101,
    /// `allocator.allocate_buffer` = 102
    #[doc(alias = "allocator.allocate_buffer")]
    #[enumstr(rename = "allocator.allocate_buffer")]
    AllocatorAllocateBuffer = 102,
    /// `allocator.import_buffer` = 103
    #[doc(alias = "allocator.import_buffer")]
    #[enumstr(rename = "allocator.import_buffer")]
    AllocatorImportBuffer = 103,
    /// `allocator.export_buffer` = 104
    #[doc(alias = "allocator.export_buffer")]
    #[enumstr(rename = "allocator.export_buffer")]
    AllocatorExportBuffer = 104,
    /// `allocator.virtual_memory_query_granularity` = 105
    #[doc(alias = "allocator.virtual_memory_query_granularity")]
    #[enumstr(rename = "allocator.virtual_memory_query_granularity")]
    AllocatorVirtualMemoryQueryGranularity = 105,
    /// `allocator.virtual_memory_reserve` = 106
    #[doc(alias = "allocator.virtual_memory_reserve")]
    #[enumstr(rename = "allocator.virtual_memory_reserve")]
    AllocatorVirtualMemoryReserve = 106,
    /// `allocator.virtual_memory_release` = 107
    #[doc(alias = "allocator.virtual_memory_release")]
    #[enumstr(rename = "allocator.virtual_memory_release")]
    AllocatorVirtualMemoryRelease = 107,
    /// `allocator.physical_memory_allocate` = 108
    #[doc(alias = "allocator.physical_memory_allocate")]
    #[enumstr(rename = "allocator.physical_memory_allocate")]
    AllocatorPhysicalMemoryAllocate = 108,
    /// `allocator.physical_memory_free` = 109
    #[doc(alias = "allocator.physical_memory_free")]
    #[enumstr(rename = "allocator.physical_memory_free")]
    AllocatorPhysicalMemoryFree = 109,
    /// `allocator.virtual_memory_map` = 110
    #[doc(alias = "allocator.virtual_memory_map")]
    #[enumstr(rename = "allocator.virtual_memory_map")]
    AllocatorVirtualMemoryMap = 110,
    /// `allocator.virtual_memory_unmap` = 111
    #[doc(alias = "allocator.virtual_memory_unmap")]
    #[enumstr(rename = "allocator.virtual_memory_unmap")]
    AllocatorVirtualMemoryUnmap = 111,
    /// `allocator.virtual_memory_protect` = 112
    #[doc(alias = "allocator.virtual_memory_protect")]
    #[enumstr(rename = "allocator.virtual_memory_protect")]
    AllocatorVirtualMemoryProtect = 112,
    /// `allocator.virtual_memory_advise` = 113
    #[doc(alias = "allocator.virtual_memory_advise")]
    #[enumstr(rename = "allocator.virtual_memory_advise")]
    AllocatorVirtualMemoryAdvise = 113,
    /// `buffer.map_range` = 200
    #[doc(alias = "buffer.map_range")]
    #[enumstr(rename = "buffer.map_range")]
    BufferMapRange = 200,
    /// `buffer.unmap_range` = 201
    #[doc(alias = "buffer.unmap_range")]
    #[enumstr(rename = "buffer.unmap_range")]
    BufferUnmapRange = 201,
    /// `buffer.invalidate_range` = 202
    #[doc(alias = "buffer.invalidate_range")]
    #[enumstr(rename = "buffer.invalidate_range")]
    BufferInvalidateRange = 202,
    /// `buffer.flush_range` = 203
    #[doc(alias = "buffer.flush_range")]
    #[enumstr(rename = "buffer.flush_range")]
    BufferFlushRange = 203,
    /// `command_buffer.begin` = 300
    #[doc(alias = "command_buffer.begin")]
    #[enumstr(rename = "command_buffer.begin")]
    CommandBufferBegin = 300,
    /// `command_buffer.end` = 301
    #[doc(alias = "command_buffer.end")]
    #[enumstr(rename = "command_buffer.end")]
    CommandBufferEnd = 301,
    /// `command_buffer.begin_debug_group` = 302
    #[doc(alias = "command_buffer.begin_debug_group")]
    #[enumstr(rename = "command_buffer.begin_debug_group")]
    CommandBufferBeginDebugGroup = 302,
    /// `command_buffer.end_debug_group` = 303
    #[doc(alias = "command_buffer.end_debug_group")]
    #[enumstr(rename = "command_buffer.end_debug_group")]
    CommandBufferEndDebugGroup = 303,
    /// `command_buffer.execution_barrier` = 304
    #[doc(alias = "command_buffer.execution_barrier")]
    #[enumstr(rename = "command_buffer.execution_barrier")]
    CommandBufferExecutionBarrier = 304,
    /// `command_buffer.signal_event` = 305
    #[doc(alias = "command_buffer.signal_event")]
    #[enumstr(rename = "command_buffer.signal_event")]
    CommandBufferSignalEvent = 305,
    /// `command_buffer.reset_event` = 306
    #[doc(alias = "command_buffer.reset_event")]
    #[enumstr(rename = "command_buffer.reset_event")]
    CommandBufferResetEvent = 306,
    /// `command_buffer.wait_events` = 307
    #[doc(alias = "command_buffer.wait_events")]
    #[enumstr(rename = "command_buffer.wait_events")]
    CommandBufferWaitEvents = 307,
    /// `command_buffer.advise_buffer` = 308
    #[doc(alias = "command_buffer.advise_buffer")]
    #[enumstr(rename = "command_buffer.advise_buffer")]
    CommandBufferAdviseBuffer = 308,
    /// `command_buffer.fill_buffer` = 309
    #[doc(alias = "command_buffer.fill_buffer")]
    #[enumstr(rename = "command_buffer.fill_buffer")]
    CommandBufferFillBuffer = 309,
    /// `command_buffer.update_buffer` = 310
    #[doc(alias = "command_buffer.update_buffer")]
    #[enumstr(rename = "command_buffer.update_buffer")]
    CommandBufferUpdateBuffer = 310,
    /// `command_buffer.copy_buffer` = 311
    #[doc(alias = "command_buffer.copy_buffer")]
    #[enumstr(rename = "command_buffer.copy_buffer")]
    CommandBufferCopyBuffer = 311,
    /// `command_buffer.collective` = 312
    #[doc(alias = "command_buffer.collective")]
    #[enumstr(rename = "command_buffer.collective")]
    CommandBufferCollective = 312,
    /// `command_buffer.dispatch` = 313
    #[doc(alias = "command_buffer.dispatch")]
    #[enumstr(rename = "command_buffer.dispatch")]
    CommandBufferDispatch = 313,
    /// `executable_cache.infer_format` = 400
    #[doc(alias = "executable_cache.infer_format")]
    #[enumstr(rename = "executable_cache.infer_format")]
    ExecutableCacheInferFormat = 400,
    /// `executable_cache.can_prepare_format` = 401
    #[doc(alias = "executable_cache.can_prepare_format")]
    #[enumstr(rename = "executable_cache.can_prepare_format")]
    ExecutableCacheCanPrepareFormat = 401,
    /// `executable_cache.prepare_executable` = 402
    #[doc(alias = "executable_cache.prepare_executable")]
    #[enumstr(rename = "executable_cache.prepare_executable")]
    ExecutableCachePrepareExecutable = 402,
    /// `executable.function_count` = 500
    #[doc(alias = "executable.function_count")]
    #[enumstr(rename = "executable.function_count")]
    ExecutableFunctionCount = 500,
    /// `executable.function_info` = 501
    #[doc(alias = "executable.function_info")]
    #[enumstr(rename = "executable.function_info")]
    ExecutableFunctionInfo = 501,
    /// `executable.function_parameters` = 502
    #[doc(alias = "executable.function_parameters")]
    #[enumstr(rename = "executable.function_parameters")]
    ExecutableFunctionParameters = 502,
    /// `executable.lookup_function_by_name` = 503
    #[doc(alias = "executable.lookup_function_by_name")]
    #[enumstr(rename = "executable.lookup_function_by_name")]
    ExecutableLookupFunctionByName = 503,
}

/// The layout of a record's payload.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum PayloadType {
    /// `none` = 0
    None = 0,
    /// `buffer_object` = 1
    #[doc(alias = "buffer_object")]
    BufferObject = 1,
    /// `allocator_allocate_buffer` = 2
    #[doc(alias = "allocator_allocate_buffer")]
    AllocatorAllocateBuffer = 2,
    /// `buffer_range` = 3
    #[doc(alias = "buffer_range")]
    BufferRange = 3,
    /// `buffer_range_data` = 4
    #[doc(alias = "buffer_range_data")]
    BufferRangeData = 4,
    /// `command_buffer_object` = 5
    #[doc(alias = "command_buffer_object")]
    CommandBufferObject = 5,
    /// `executable_cache_object` = 6
    #[doc(alias = "executable_cache_object")]
    ExecutableCacheObject = 6,
    /// `executable_prepare` = 7
    #[doc(alias = "executable_prepare")]
    ExecutablePrepare = 7,
    /// `dispatch` = 8
    Dispatch = 8,
    /// `device_queue_execute` = 9
    #[doc(alias = "device_queue_execute")]
    DeviceQueueExecute = 9,
    /// `semaphore_object` = 10
    #[doc(alias = "semaphore_object")]
    SemaphoreObject = 10,
    /// `command_buffer_copy_buffer` = 11
    #[doc(alias = "command_buffer_copy_buffer")]
    CommandBufferCopyBuffer = 11,
    /// `device_queue_alloca` = 12
    #[doc(alias = "device_queue_alloca")]
    DeviceQueueAlloca = 12,
    /// `command_buffer_execution_barrier` = 13
    #[doc(alias = "command_buffer_execution_barrier")]
    CommandBufferExecutionBarrier = 13,
    /// `device_queue_dealloca` = 14
    #[doc(alias = "device_queue_dealloca")]
    DeviceQueueDealloca = 14,
    /// `device_queue_fill` = 15
    #[doc(alias = "device_queue_fill")]
    DeviceQueueFill = 15,
    /// `device_queue_update` = 16
    #[doc(alias = "device_queue_update")]
    DeviceQueueUpdate = 16,
    /// `device_queue_copy` = 17
    #[doc(alias = "device_queue_copy")]
    DeviceQueueCopy = 17,
    /// `command_buffer_fill_buffer` = 18
    #[doc(alias = "command_buffer_fill_buffer")]
    CommandBufferFillBuffer = 18,
    /// `command_buffer_update_buffer` = 19
    #[doc(alias = "command_buffer_update_buffer")]
    CommandBufferUpdateBuffer = 19,
    /// `event_object` = 20
    #[doc(alias = "event_object")]
    EventObject = 20,
    /// `command_buffer_event` = 21
    #[doc(alias = "command_buffer_event")]
    CommandBufferEvent = 21,
    /// `command_buffer_wait_events` = 22
    #[doc(alias = "command_buffer_wait_events")]
    CommandBufferWaitEvents = 22,
    /// `file_object` = 23
    #[doc(alias = "file_object")]
    FileObject = 23,
    /// `device_queue_read` = 24
    #[doc(alias = "device_queue_read")]
    DeviceQueueRead = 24,
    /// `device_queue_write` = 25
    #[doc(alias = "device_queue_write")]
    DeviceQueueWrite = 25,
    /// `allocator_import_buffer` = 26
    #[doc(alias = "allocator_import_buffer")]
    AllocatorImportBuffer = 26,
    /// `replay_scope` = 27
    #[doc(alias = "replay_scope")]
    ReplayScope = 27,
}
