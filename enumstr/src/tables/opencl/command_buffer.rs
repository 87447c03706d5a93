//! Command buffers.

use super::ValueType;
use super::text::PropertyKind;
use crate::EnumStr;

/// What a platform's command buffers can do across devices. In C,
/// `cl_platform_command_buffer_capabilities_khr`.
///
/// [`PlatformCommandBufferCapabilitiesKhrBit`] is one flag, and
/// [`PlatformCommandBufferCapabilitiesKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = PlatformCommandBufferCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_PLATFORM_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_platform_command_buffer_capabilities_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum PlatformCommandBufferCapabilitiesKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR` = 1 << 0
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR")]
    UniversalSyncKhr = 0x1,
    /// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR` = 1 << 1
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR")]
    RemapQueuesKhr = 0x2,
    /// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR` = 1 << 2
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR")]
    AutomaticRemapKhr = 0x4,
}

/// What a device's command buffers can do. In C, `cl_device_command_buffer_capabilities_khr`.
///
/// [`DeviceCommandBufferCapabilitiesKhrBit`] is one flag, and
/// [`DeviceCommandBufferCapabilitiesKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceCommandBufferCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_CAPABILITY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_command_buffer_capabilities_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceCommandBufferCapabilitiesKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR` = 1 << 0
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR")]
    KernelPrintfKhr = 0x1,
    /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR` = 1 << 1
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR")]
    DeviceSideEnqueueKhr = 0x2,
    /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR` = 1 << 2
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR")]
    SimultaneousUseKhr = 0x4,
    /// `CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR` = 0x8
    ///
    /// The registry has dropped it, and drivers still return it.
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR")]
    OutOfOrderKhr = 0x8,
    /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR` = 1 << 4
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR")]
    MultipleQueueKhr = 0x10,
}

/// How a command buffer may be used. In C, `cl_command_buffer_flags_khr`.
///
/// [`CommandBufferFlagsKhrBit`] is one flag, and [`CommandBufferFlagsKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CommandBufferFlagsKhr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_command_buffer_flags_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandBufferFlagsKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR` = 1 << 0
    #[doc(alias = "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR")]
    SimultaneousUseKhr = 0x1,
    /// `CL_COMMAND_BUFFER_MUTABLE_KHR` = 1 << 1
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_KHR")]
    MutableKhr = 0x2,
    /// `CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR` = 1 << 2
    #[doc(alias = "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR")]
    DeviceSideSyncKhr = 0x4,
}

/// A key of a command buffer's property list. In C, `cl_command_buffer_properties_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_buffer_properties_khr")]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandBufferPropertiesKhr {
    /// `CL_COMMAND_BUFFER_FLAGS_KHR` = 0x1293
    #[doc(alias = "CL_COMMAND_BUFFER_FLAGS_KHR")]
    FlagsKhr = 0x1293,
    /// `CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR` = 0x12B7
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR")]
    MutableDispatchAssertsKhr = 0x12B7,
}

/// The state of a command buffer. In C, `cl_command_buffer_state_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_BUFFER_STATE_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_buffer_state_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferStateKhr {
    /// `CL_COMMAND_BUFFER_STATE_RECORDING_KHR` = 0
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_RECORDING_KHR")]
    RecordingKhr = 0,
    /// `CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR` = 1
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR")]
    ExecutableKhr = 1,
    /// `CL_COMMAND_BUFFER_STATE_FINALIZED_KHR` = 2
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR")]
    FinalizedKhr = 2,
}

/// A query of `clGetCommandBufferInfoKHR`. In C, `cl_command_buffer_info_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_COMMAND_BUFFER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_buffer_info_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferInfoKhr {
    /// `CL_COMMAND_BUFFER_QUEUES_KHR` = 0x1294
    #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    QueuesKhr = 0x1294,
    /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR` = 0x1295
    #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumQueuesKhr = 0x1295,
    /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR` = 0x1296
    #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCountKhr = 0x1296,
    /// `CL_COMMAND_BUFFER_STATE_KHR` = 0x1297
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
    #[enumstr(with(value_type = ValueType::CommandBufferStateKhr))]
    StateKhr = 0x1297,
    /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR` = 0x1298
    #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::CommandBuffer)))]
    PropertiesArrayKhr = 0x1298,
    /// `CL_COMMAND_BUFFER_CONTEXT_KHR` = 0x1299
    #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    ContextKhr = 0x1299,
}

/// A key of a recorded command's property list. In C, `cl_command_properties_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_properties_khr")]
#[non_exhaustive]
#[repr(u64)]
pub enum CommandPropertiesKhr {
    /// `CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR` = 0x12B1
    #[doc(alias = "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR")]
    MutableDispatchUpdatableFieldsKhr = 0x12B1,
    /// `CL_MUTABLE_DISPATCH_ASSERTS_KHR` = 0x12B8
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERTS_KHR")]
    MutableDispatchAssertsKhr = 0x12B8,
}

/// What may change in a recorded kernel launch. In C, `cl_mutable_dispatch_fields_khr`.
///
/// [`MutableDispatchFieldsKhrBit`] is one flag, and [`MutableDispatchFieldsKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MutableDispatchFieldsKhr)]
#[enumstr(prefix = "CL_MUTABLE_DISPATCH_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mutable_dispatch_fields_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MutableDispatchFieldsKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR` = 1 << 0
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR")]
    GlobalOffsetKhr = 0x1,
    /// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR` = 1 << 1
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR")]
    GlobalSizeKhr = 0x2,
    /// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR` = 1 << 2
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR")]
    LocalSizeKhr = 0x4,
    /// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR` = 1 << 3
    #[doc(alias = "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR")]
    ArgumentsKhr = 0x8,
    /// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR` = 1 << 4
    #[doc(alias = "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR")]
    ExecInfoKhr = 0x10,
}

/// What a program promises about such changes. In C, `cl_mutable_dispatch_asserts_khr`.
///
/// [`MutableDispatchAssertsKhrBit`] is one flag, and [`MutableDispatchAssertsKhr`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MutableDispatchAssertsKhr)]
#[enumstr(
    prefix = "CL_MUTABLE_DISPATCH_ASSERT_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_mutable_dispatch_asserts_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum MutableDispatchAssertsKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR` = 1 << 0
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR")]
    NoAdditionalWorkGroupsKhr = 0x1,
}

/// The kind of an update to a command buffer. In C, `cl_command_buffer_update_type_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_STRUCTURE_TYPE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_buffer_update_type_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandBufferUpdateTypeKhr {
    /// `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR` = 0
    #[doc(alias = "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR")]
    MutableDispatchConfigKhr = 0,
}

/// A query of `clGetMutableCommandInfoKHR`. In C, `cl_mutable_command_info_khr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MUTABLE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_mutable_command_info_khr")]
#[non_exhaustive]
#[repr(u32)]
pub enum MutableCommandInfoKhr {
    /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR` = 0x12A0
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandCommandQueueKhr = 0x12A0,
    /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR` = 0x12A1
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    CommandCommandBufferKhr = 0x12A1,
    /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR` = 0x12A2
    #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
    #[enumstr(with(value_type = ValueType::Properties(PropertyKind::Command)))]
    CommandPropertiesArrayKhr = 0x12A2,
    /// `CL_MUTABLE_DISPATCH_KERNEL_KHR` = 0x12A3
    #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
    #[enumstr(with(value_type = ValueType::Handle))]
    DispatchKernelKhr = 0x12A3,
    /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR` = 0x12A4
    #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
    #[enumstr(with(value_type = ValueType::Uint))]
    DispatchDimensionsKhr = 0x12A4,
    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR` = 0x12A5
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchGlobalWorkOffsetKhr = 0x12A5,
    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR` = 0x12A6
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchGlobalWorkSizeKhr = 0x12A6,
    /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR` = 0x12A7
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
    #[enumstr(with(value_type = ValueType::SizeArray))]
    DispatchLocalWorkSizeKhr = 0x12A7,
    /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR` = 0x12AD
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
    #[enumstr(with(value_type = ValueType::CommandType))]
    CommandCommandTypeKhr = 0x12AD,
}
