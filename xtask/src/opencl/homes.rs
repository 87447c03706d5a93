//! Where an enumerant of `cl.xml` belongs, if its `<require>` block does not simply name the type.

pub enum Home {
    Type(&'static str),
    /// With the reason.
    LeftOut(&'static str),
}

use Home::{LeftOut, Type};

const CONSTANT: Home =
    LeftOut("a size, a limit or another plain constant, which is a value of no type");
const TERMINATOR: Home = LeftOut("ends a list that has no keys");
const RESERVED: Home = LeftOut("only reserves a number; no version or extension defines it");
const MOTION: Home = LeftOut("a constant of Intel's motion estimation, whose numbers repeat");

/// By the start of a name. These come first.
pub const BY_NAME: &[(&str, Home)] = &[
    ("CL_AVC_ME_", MOTION),
    ("CL_ME_", MOTION),
    ("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", CONSTANT),
    ("CL_LAYER_API_VERSION_100", CONSTANT),
    ("CL_LUID_SIZE", CONSTANT),
    ("CL_NAME_VERSION_MAX_NAME_SIZE", CONSTANT),
    ("CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL", CONSTANT),
    ("CL_UUID_SIZE", CONSTANT),
    ("CL_VERSION_", CONSTANT),
    ("CL_DEVICE_TYPE_RESERVED", RESERVED),
    ("CL_ERROR_RESERVED", RESERVED),
    ("CL_MEM_RESERVED", RESERVED),
    ("CL_QUEUE_RESERVED", RESERVED),
    ("CL_LAYER_PROPERTIES_LIST_END", TERMINATOR),
    ("CL_AFFINITY_DOMAIN_", Type("DeviceAffinityDomainExt")),
    ("CL_COMMAND_ACQUIRE_", Type("CommandType")),
    ("CL_COMMAND_RELEASE_", Type("CommandType")),
    ("CL_COMMAND_EGL_", Type("CommandType")),
    (
        "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
        Type("QueueProperties"),
    ),
    (
        "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_",
        Type("QueueSchedulingAlgorithmImg"),
    ),
    (
        "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
        Type("QueueProperties"),
    ),
    (
        "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_",
        Type("QueueSchedulingAlgorithmImg"),
    ),
    ("CL_DEVICE_MAX_HOST_", Type("DeviceInfo")),
    (
        "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
        Type("DevicePartitionProperty"),
    ),
    (
        "CL_PARTITION_BY_NAMES_LIST_END_INTEL",
        Type("DevicePartitionProperty"),
    ),
    (
        "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL",
        Type("KernelArgInfo"),
    ),
    ("CL_NV21", Type("ChannelOrder")),
    ("CL_YV12", Type("ChannelOrder")),
    (
        "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR",
        Type("SemaphorePropertiesKhr"),
    ),
];

/// By the start of the comment of its `<require>` block, or else of the name of its `<enums>` block.
pub const BY_BLOCK: &[(&str, Home)] = &[
    ("Constants", CONSTANT),
    ("Error", Type("ErrorCode")),
    (
        "cl_device_integer_dot_product_capabilities_khr",
        Type("DeviceIntegerDotProductCapabilities"),
    ),
    ("cl_media_adapter_set_khr", Type("Dx9MediaAdapterSetKhr")),
    ("cl_media_adapter_type_khr", Type("Dx9MediaAdapterTypeKhr")),
    ("cl_mem_migration_flags_ext", Type("MemMigrationFlags")),
    ("cl_sampler_properties", Type("SamplerInfo")),
    ("cl_semaphore_type", Type("SemaphoreTypeKhr")),
    ("cl_svm_mem_flags_arm", Type("MemFlags")),
    ("cl_uint allocation_type", Type("AllocationTypeQcom")),
    ("cl_uint host_cache_policy", Type("HostCachePolicyQcom")),
    (
        "cl_unified_shared_memory_capabilities_intel",
        Type("DeviceUnifiedSharedMemoryCapabilitiesIntel"),
    ),
    (
        "clGetEventInfo response when param_name is CL_EVENT_COMMAND_TYPE",
        Type("CommandType"),
    ),
    ("clGetProgramInfo", Type("ProgramInfo")),
    ("command execution status", Type("CommandExecutionStatus")),
];
