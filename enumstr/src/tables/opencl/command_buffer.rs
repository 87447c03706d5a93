//! Command buffers.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// The flags of [`PlatformCommandBufferCapabilitiesKhr`]: what a platform's command buffers can do
/// across devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = PlatformCommandBufferCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_PLATFORM_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum PlatformCommandBufferCapabilitiesKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    UniversalSyncKhr = 0x1,
    RemapQueuesKhr = 0x2,
    AutomaticRemapKhr = 0x4,
}

/// The flags of [`DeviceCommandBufferCapabilitiesKhr`]: what a device's command buffers can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceCommandBufferCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_CAPABILITY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceCommandBufferCapabilitiesKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    KernelPrintfKhr = 0x1,
    DeviceSideEnqueueKhr = 0x2,
    SimultaneousUseKhr = 0x4,
    /// The registry has dropped it, and drivers still return it.
    OutOfOrderKhr = 0x8,
    MultipleQueueKhr = 0x10,
}

/// The flags of [`CommandBufferFlagsKhr`]: how a command buffer may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandBufferFlagsKhr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandBufferFlagsKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    SimultaneousUseKhr = 0x1,
    MutableKhr = 0x2,
    DeviceSideSyncKhr = 0x4,
}

/// A key of a command buffer's property list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandBufferPropertiesKhr {
    FlagsKhr = 0x1293,
    MutableDispatchAssertsKhr = 0x12B7,
}

/// The state of a command buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_STATE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferStateKhr {
    RecordingKhr = 0,
    ExecutableKhr = 1,
    FinalizedKhr = 2,
}

/// A query of `clGetCommandBufferInfoKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferInfoKhr {
    #[enumstr(with(value_type = ValueType::HandleArray))]
    QueuesKhr = 0x1294,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumQueuesKhr = 0x1295,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountKhr = 0x1296,
    #[enumstr(with(value_type = ValueType::CommandBufferStateKhr))]
    StateKhr = 0x1297,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::CommandBuffer)))]
    PropertiesArrayKhr = 0x1298,
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextKhr = 0x1299,
}

/// A key of a recorded command's property list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandPropertiesKhr {
    MutableDispatchUpdatableFieldsKhr = 0x12B1,
    MutableDispatchAssertsKhr = 0x12B8,
}

/// The flags of [`MutableDispatchFieldsKhr`]: what may change in a recorded kernel launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MutableDispatchFieldsKhr)]
#[enumstr(prefix = "CL_MUTABLE_DISPATCH_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MutableDispatchFieldsKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    GlobalOffsetKhr = 0x1,
    GlobalSizeKhr = 0x2,
    LocalSizeKhr = 0x4,
    ArgumentsKhr = 0x8,
    ExecInfoKhr = 0x10,
}

/// The flags of [`MutableDispatchAssertsKhr`]: what a program promises about such changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MutableDispatchAssertsKhr)]
#[enumstr(
    prefix = "CL_MUTABLE_DISPATCH_ASSERT_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum MutableDispatchAssertsKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    NoAdditionalWorkGroupsKhr = 0x1,
}

/// The kind of an update to a command buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_STRUCTURE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferUpdateTypeKhr {
    MutableDispatchConfigKhr = 0,
}

/// A query of `clGetMutableCommandInfoKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MUTABLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum MutableCommandInfoKhr {
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandCommandQueueKhr = 0x12A0,
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandCommandBufferKhr = 0x12A1,
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Command)))]
    CommandPropertiesArrayKhr = 0x12A2,
    #[enumstr(with(value_type = ValueType::Handle))]
    DispatchKernelKhr = 0x12A3,
    #[enumstr(with(value_type = ValueType::Uint))]
    DispatchDimensionsKhr = 0x12A4,
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchGlobalWorkOffsetKhr = 0x12A5,
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchGlobalWorkSizeKhr = 0x12A6,
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchLocalWorkSizeKhr = 0x12A7,
    #[enumstr(with(value_type = ValueType::CommandType))]
    CommandCommandTypeKhr = 0x12AD,
}
