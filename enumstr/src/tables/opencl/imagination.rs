//! The types of Imagination's extensions.

use crate::EnumStr;

/// The flags of [`MemAllocFlagsImg`]: where and how memory is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MemAllocFlagsImg)]
#[enumstr(prefix = "CL_MEM_ALLOC_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MemAllocFlagsImgBit {
    #[enumstr(rename = "0")]
    None = 0,
    RelaxRequirementsImg = 0x1,
    GpuWriteCombineImg = 0x2,
    GpuCachedImg = 0x4,
    CpuLocalImg = 0x8,
    GpuLocalImg = 0x10,
    GpuPrivateImg = 0x20,
}

/// The filter of `clEnqueueGenerateMipmapIMG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MIPMAP_FILTER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MipmapFilterModeImg {
    AnyImg = 0,
    BoxImg = 1,
}

/// The flags of [`ContextSafetyPropertiesImg`]: the safety mechanisms of a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ContextSafetyPropertiesImg)]
#[enumstr(prefix = "CL_CONTEXT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum ContextSafetyPropertiesImgBit {
    #[enumstr(rename = "0")]
    None = 0,
    WorkgroupProtectionImg = 0x1,
    EnhancedEventExecutionStatusImg = 0x2,
}

/// The flags of [`DeviceSchedulingControlsCapabilitiesImg`]: the controls over a device's
/// scheduling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSchedulingControlsCapabilitiesImg)]
#[enumstr(prefix = "CL_DEVICE_WORK_GROUP_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSchedulingControlsCapabilitiesImgBit {
    #[enumstr(rename = "0")]
    None = 0,
    SchedulingAlgorithmLinearOrderImg = 0x1,
    SchedulingAlgorithmMortonOrderImg = 0x2,
    SchedulingAlgorithmTwodMortonOrderImg = 0x4,
    SchedulingAlgorithmThreedMortonOrderImg = 0x8,
    ArbitrationAlgorithmTaskDemandImg = 0x100,
    ArbitrationAlgorithmRoundRobinImg = 0x200,
    ExecuteCountImg = 0x400,
}

/// How a command queue orders or arbitrates its work-groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum QueueSchedulingAlgorithmImg {
    SchedulingAlgorithmLinearOrderImg = 0x4225,
    SchedulingAlgorithmMortonOrderImg = 0x4226,
    SchedulingAlgorithmTwodMortonOrderImg = 0x4227,
    SchedulingAlgorithmThreedMortonOrderImg = 0x4228,
    ArbitrationAlgorithmTaskDemandImg = 0x4229,
    ArbitrationAlgorithmRoundRobinImg = 0x422A,
}
