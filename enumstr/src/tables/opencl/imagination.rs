//! The types of Imagination's extensions.

use crate::EnumStr;

/// Where and how memory is allocated. In C, `cl_mem_alloc_flags_img`.
///
/// [`MemAllocFlagsImgBit`] is one flag, and [`MemAllocFlagsImg`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemAllocFlagsImg)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mem_alloc_flags_img")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemAllocFlagsImgBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG` = 1 << 0
    #[doc(alias = "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG")]
    RelaxRequirementsImg = 0x1,
    /// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG` = 1 << 1
    #[doc(alias = "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG")]
    GpuWriteCombineImg = 0x2,
    /// `CL_MEM_ALLOC_GPU_CACHED_IMG` = 1 << 2
    #[doc(alias = "CL_MEM_ALLOC_GPU_CACHED_IMG")]
    GpuCachedImg = 0x4,
    /// `CL_MEM_ALLOC_CPU_LOCAL_IMG` = 1 << 3
    #[doc(alias = "CL_MEM_ALLOC_CPU_LOCAL_IMG")]
    CpuLocalImg = 0x8,
    /// `CL_MEM_ALLOC_GPU_LOCAL_IMG` = 1 << 4
    #[doc(alias = "CL_MEM_ALLOC_GPU_LOCAL_IMG")]
    GpuLocalImg = 0x10,
    /// `CL_MEM_ALLOC_GPU_PRIVATE_IMG` = 1 << 5
    #[doc(alias = "CL_MEM_ALLOC_GPU_PRIVATE_IMG")]
    GpuPrivateImg = 0x20,
}

/// The filter of `clEnqueueGenerateMipmapIMG`. In C, `cl_mipmap_filter_mode_img`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MIPMAP_FILTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mipmap_filter_mode_img")]
#[non_exhaustive]
#[repr(u32)]
pub enum MipmapFilterModeImg {
    /// `CL_MIPMAP_FILTER_ANY_IMG` = 0x0
    #[doc(alias = "CL_MIPMAP_FILTER_ANY_IMG")]
    AnyImg = 0,
    /// `CL_MIPMAP_FILTER_BOX_IMG` = 0x1
    #[doc(alias = "CL_MIPMAP_FILTER_BOX_IMG")]
    BoxImg = 1,
}

/// The safety mechanisms of a context. In C, `cl_context_safety_properties_img`.
///
/// [`ContextSafetyPropertiesImgBit`] is one flag, and [`ContextSafetyPropertiesImg`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ContextSafetyPropertiesImg)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_context_safety_properties_img")))]
#[non_exhaustive]
#[repr(u64)]
pub enum ContextSafetyPropertiesImgBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_CONTEXT_WORKGROUP_PROTECTION_IMG` = 1 << 0
    #[doc(alias = "CL_CONTEXT_WORKGROUP_PROTECTION_IMG")]
    WorkgroupProtectionImg = 0x1,
    /// `CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG` = 1 << 1
    #[doc(alias = "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG")]
    EnhancedEventExecutionStatusImg = 0x2,
}

/// The controls over a device's scheduling. In C, `cl_device_scheduling_controls_capabilities_img`.
///
/// [`DeviceSchedulingControlsCapabilitiesImgBit`] is one flag, and
/// [`DeviceSchedulingControlsCapabilitiesImg`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSchedulingControlsCapabilitiesImg)]
#[enumstr(prefix = "CL_DEVICE_WORK_GROUP_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_scheduling_controls_capabilities_img")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSchedulingControlsCapabilitiesImgBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG` = 1 << 0
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG")]
    SchedulingAlgorithmLinearOrderImg = 0x1,
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG` = 1 << 1
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG")]
    SchedulingAlgorithmMortonOrderImg = 0x2,
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG` = 1 << 2
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG")]
    SchedulingAlgorithmTwodMortonOrderImg = 0x4,
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG` = 1 << 3
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG")]
    SchedulingAlgorithmThreedMortonOrderImg = 0x8,
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG` = 1 << 8
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG")]
    ArbitrationAlgorithmTaskDemandImg = 0x100,
    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG` = 1 << 9
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG")]
    ArbitrationAlgorithmRoundRobinImg = 0x200,
    /// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG` = 1 << 10
    #[doc(alias = "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG")]
    ExecuteCountImg = 0x400,
}

/// How a command queue orders or arbitrates its work-groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum QueueSchedulingAlgorithmImg {
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG` = 0x4225
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG")]
    SchedulingAlgorithmLinearOrderImg = 0x4225,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG` = 0x4226
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG")]
    SchedulingAlgorithmMortonOrderImg = 0x4226,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG` = 0x4227
    #[doc(
        alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG"
    )]
    SchedulingAlgorithmTwodMortonOrderImg = 0x4227,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG` = 0x4228
    #[doc(
        alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG"
    )]
    SchedulingAlgorithmThreedMortonOrderImg = 0x4228,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG` = 0x4229
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG")]
    ArbitrationAlgorithmTaskDemandImg = 0x4229,
    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG` = 0x422A
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG")]
    ArbitrationAlgorithmRoundRobinImg = 0x422A,
}
