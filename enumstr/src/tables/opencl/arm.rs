//! The types of Arm's extensions.

use super::ValueType;
use crate::EnumStr;

/// A key of the property list of `clImportMemoryARM`, or a type of memory to import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMPORT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i64)]
pub enum ImportPropertiesArm {
    TypeArm = 0x40B2,
    TypeHostArm = 0x40B3,
    TypeDmaBufArm = 0x40B4,
    TypeProtectedArm = 0x40B5,
    TypeAndroidHardwareBufferArm = 0x41E2,
    DmaBufDataConsistencyWithHostArm = 0x41E3,
    AndroidHardwareBufferPlaneIndexArm = 0x41EF,
    AndroidHardwareBufferLayerIndexArm = 0x41F0,
}

/// The flags of [`DeviceSvmCapabilitiesArm`]: a device's support for Arm's shared virtual memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSvmCapabilitiesArm)]
#[enumstr(prefix = "CL_DEVICE_SVM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSvmCapabilitiesArmBit {
    #[enumstr(rename = "0")]
    None = 0,
    CoarseGrainBufferArm = 0x1,
    FineGrainBufferArm = 0x2,
    FineGrainSystemArm = 0x4,
    AtomicsArm = 0x8,
}

/// A parameter of `clSetKernelExecInfoARM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_EXEC_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelExecInfoArm {
    #[enumstr(with(value_type = ValueType::HandleArray))]
    SvmPtrsArm = 0x40B8,
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmFineGrainSystemArm = 0x40B9,
}

/// The flags of [`DeviceSchedulingControlsCapabilitiesArm`]: the controls over a device's
/// scheduling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSchedulingControlsCapabilitiesArm)]
#[enumstr(prefix = "CL_DEVICE_SCHEDULING_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSchedulingControlsCapabilitiesArmBit {
    #[enumstr(rename = "0")]
    None = 0,
    KernelBatchingArm = 0x1,
    WorkgroupBatchSizeArm = 0x2,
    WorkgroupBatchSizeModifierArm = 0x4,
    DeferredFlushArm = 0x8,
    RegisterAllocationArm = 0x10,
    WarpThrottlingArm = 0x20,
    ComputeUnitBatchQueueSizeArm = 0x40,
    ComputeUnitLimitArm = 0x80,
}

/// The flags of [`DeviceControlledTerminationCapabilitiesArm`]: how a kernel may end itself early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceControlledTerminationCapabilitiesArm)]
#[enumstr(
    prefix = "CL_DEVICE_CONTROLLED_TERMINATION_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceControlledTerminationCapabilitiesArmBit {
    #[enumstr(rename = "0")]
    None = 0,
    SuccessArm = 0x1,
    FailureArm = 0x2,
    QueryArm = 0x4,
}

/// Why a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_TERMINATION_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandTerminationReasonArm {
    CompletionArm = 0,
    ControlledSuccessArm = 1,
    ControlledFailureArm = 2,
    ErrorArm = 3,
}
