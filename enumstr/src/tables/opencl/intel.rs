//! The types of Intel's extensions, but for those of memory and sharing.

use super::ValueType;
use crate::EnumStr;

/// What a family of command queues can do. In C, `cl_command_queue_capabilities_intel`.
///
/// [`CommandQueueCapabilitiesIntelBit`] is one flag, and [`CommandQueueCapabilitiesIntel`] a set of
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandQueueCapabilitiesIntel)]
#[enumstr(prefix = "CL_QUEUE_CAPABILITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_command_queue_capabilities_intel")))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandQueueCapabilitiesIntelBit {
    /// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL` = 0
    #[doc(alias = "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL")]
    #[enumstr(rename = "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL")]
    QueueDefaultCapabilitiesIntel = 0,
    /// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL` = 1 << 0
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL")]
    CreateSingleQueueEventsIntel = 0x1,
    /// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL` = 1 << 1
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL")]
    CreateCrossQueueEventsIntel = 0x2,
    /// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL` = 1 << 2
    #[doc(alias = "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL")]
    SingleQueueEventWaitListIntel = 0x4,
    /// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL` = 1 << 3
    #[doc(alias = "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL")]
    CrossQueueEventWaitListIntel = 0x8,
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL` = 1 << 8
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL")]
    TransferBufferIntel = 0x100,
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL` = 1 << 9
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL")]
    TransferBufferRectIntel = 0x200,
    /// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL` = 1 << 10
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL")]
    MapBufferIntel = 0x400,
    /// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL` = 1 << 11
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL")]
    FillBufferIntel = 0x800,
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL` = 1 << 12
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL")]
    TransferImageIntel = 0x1000,
    /// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL` = 1 << 13
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL")]
    MapImageIntel = 0x2000,
    /// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL` = 1 << 14
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL")]
    FillImageIntel = 0x4000,
    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL` = 1 << 15
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL")]
    TransferBufferImageIntel = 0x8000,
    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL` = 1 << 16
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL")]
    TransferImageBufferIntel = 0x10000,
    /// `CL_QUEUE_CAPABILITY_MARKER_INTEL` = 1 << 24
    #[doc(alias = "CL_QUEUE_CAPABILITY_MARKER_INTEL")]
    MarkerIntel = 0x0100_0000,
    /// `CL_QUEUE_CAPABILITY_BARRIER_INTEL` = 1 << 25
    #[doc(alias = "CL_QUEUE_CAPABILITY_BARRIER_INTEL")]
    BarrierIntel = 0x0200_0000,
    /// `CL_QUEUE_CAPABILITY_KERNEL_INTEL` = 1 << 26
    #[doc(alias = "CL_QUEUE_CAPABILITY_KERNEL_INTEL")]
    KernelIntel = 0x0400_0000,
}

/// A device's matrix and dot-product instructions. In C, `cl_device_feature_capabilities_intel`.
///
/// [`DeviceFeatureCapabilitiesIntelBit`] is one flag, and [`DeviceFeatureCapabilitiesIntel`] a set
/// of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFeatureCapabilitiesIntel)]
#[enumstr(
    prefix = "CL_DEVICE_FEATURE_FLAG_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_feature_capabilities_intel")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFeatureCapabilitiesIntelBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL` = 1 << 0
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL")]
    Dp4aIntel = 0x1,
    /// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL` = 1 << 1
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL")]
    DpasIntel = 0x2,
}

/// The performance hints that a context reports. In C, `cl_diagnostic_verbose_level_intel`.
///
/// [`DiagnosticVerboseLevelIntelBit`] is one flag, and [`DiagnosticVerboseLevelIntel`] a set of
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DiagnosticVerboseLevelIntel, open)]
#[enumstr(
    prefix = "CL_CONTEXT_DIAGNOSTICS_LEVEL_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_diagnostic_verbose_level_intel")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DiagnosticVerboseLevelIntelBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL` = 1 << 0
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL")]
    GoodIntel = 0x1,
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL` = 1 << 1
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL")]
    BadIntel = 0x2,
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL` = 1 << 2
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL")]
    NeutralIntel = 0x4,
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL` = 0xff
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL")]
    AllIntel = 0xFF,
}

/// The kind of an accelerator. In C, `cl_accelerator_type_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ACCELERATOR_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_accelerator_type_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum AcceleratorTypeIntel {
    /// `CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL` = 0x0
    #[doc(alias = "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL")]
    MotionEstimationIntel = 0,
}

/// A query of `clGetAcceleratorInfoINTEL`. In C, `cl_accelerator_info_intel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ACCELERATOR_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_accelerator_info_intel")]
#[non_exhaustive]
#[repr(u32)]
pub enum AcceleratorInfoIntel {
    /// `CL_ACCELERATOR_DESCRIPTOR_INTEL` = 0x4090
    #[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
    #[enumstr(with(value_type = ValueType::Bytes))]
    DescriptorIntel = 0x4090,
    /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL` = 0x4091
    #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountIntel = 0x4091,
    /// `CL_ACCELERATOR_CONTEXT_INTEL` = 0x4092
    #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextIntel = 0x4092,
    /// `CL_ACCELERATOR_TYPE_INTEL` = 0x4093
    #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
    #[enumstr(with(value_type = ValueType::AcceleratorTypeIntel))]
    TypeIntel = 0x4093,
}
