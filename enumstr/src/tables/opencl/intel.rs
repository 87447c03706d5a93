//! The types of Intel's extensions, but for those of memory and sharing.

use super::ValueType;
use crate::EnumStr;

/// The flags of [`CommandQueueCapabilitiesIntel`]: what a family of command queues can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandQueueCapabilitiesIntel)]
#[enumstr(prefix = "CL_QUEUE_CAPABILITY_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandQueueCapabilitiesIntelBit {
    #[enumstr(rename = "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL")]
    QueueDefaultCapabilitiesIntel = 0,
    CreateSingleQueueEventsIntel = 0x1,
    CreateCrossQueueEventsIntel = 0x2,
    SingleQueueEventWaitListIntel = 0x4,
    CrossQueueEventWaitListIntel = 0x8,
    TransferBufferIntel = 0x100,
    TransferBufferRectIntel = 0x200,
    MapBufferIntel = 0x400,
    FillBufferIntel = 0x800,
    TransferImageIntel = 0x1000,
    MapImageIntel = 0x2000,
    FillImageIntel = 0x4000,
    TransferBufferImageIntel = 0x8000,
    TransferImageBufferIntel = 0x10000,
    MarkerIntel = 0x0100_0000,
    BarrierIntel = 0x0200_0000,
    KernelIntel = 0x0400_0000,
}

/// The flags of [`DeviceFeatureCapabilitiesIntel`]: a device's matrix and dot-product instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFeatureCapabilitiesIntel)]
#[enumstr(
    prefix = "CL_DEVICE_FEATURE_FLAG_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFeatureCapabilitiesIntelBit {
    #[enumstr(rename = "0")]
    None = 0,
    Dp4aIntel = 0x1,
    DpasIntel = 0x2,
}

/// The flags of [`DiagnosticVerboseLevelIntel`]: the performance hints that a context reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DiagnosticVerboseLevelIntel)]
#[enumstr(
    prefix = "CL_CONTEXT_DIAGNOSTICS_LEVEL_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DiagnosticVerboseLevelIntelBit {
    #[enumstr(rename = "0")]
    None = 0,
    GoodIntel = 0x1,
    BadIntel = 0x2,
    NeutralIntel = 0x4,
    AllIntel = 0xFF,
}

/// The kind of an accelerator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ACCELERATOR_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum AcceleratorTypeIntel {
    MotionEstimationIntel = 0,
}

/// A query of `clGetAcceleratorInfoINTEL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ACCELERATOR_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum AcceleratorInfoIntel {
    #[enumstr(with(value_type = ValueType::Bytes))]
    DescriptorIntel = 0x4090,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountIntel = 0x4091,
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextIntel = 0x4092,
    #[enumstr(with(value_type = ValueType::AcceleratorTypeIntel))]
    TypeIntel = 0x4093,
}
