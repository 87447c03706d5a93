//! The types of Arm's extensions.

use super::ValueType;
use crate::EnumStr;

/// A key of the property list of `clImportMemoryARM`, or a type of memory to import. In C,
/// `cl_import_properties_arm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMPORT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_import_properties_arm")]
#[non_exhaustive]
#[repr(i64)]
pub enum ImportPropertiesArm {
    /// `CL_IMPORT_TYPE_ARM` = 0x40B2
    #[doc(alias = "CL_IMPORT_TYPE_ARM")]
    TypeArm = 0x40B2,
    /// `CL_IMPORT_TYPE_HOST_ARM` = 0x40B3
    #[doc(alias = "CL_IMPORT_TYPE_HOST_ARM")]
    TypeHostArm = 0x40B3,
    /// `CL_IMPORT_TYPE_DMA_BUF_ARM` = 0x40B4
    #[doc(alias = "CL_IMPORT_TYPE_DMA_BUF_ARM")]
    TypeDmaBufArm = 0x40B4,
    /// `CL_IMPORT_TYPE_PROTECTED_ARM` = 0x40B5
    #[doc(alias = "CL_IMPORT_TYPE_PROTECTED_ARM")]
    TypeProtectedArm = 0x40B5,
    /// `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM` = 0x41E2
    #[doc(alias = "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM")]
    TypeAndroidHardwareBufferArm = 0x41E2,
    /// `CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM` = 0x41E3
    #[doc(alias = "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM")]
    DmaBufDataConsistencyWithHostArm = 0x41E3,
    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM` = 0x41EF
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM")]
    AndroidHardwareBufferPlaneIndexArm = 0x41EF,
    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM` = 0x41F0
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM")]
    AndroidHardwareBufferLayerIndexArm = 0x41F0,
}

/// A device's support for Arm's shared virtual memory. In C, `cl_device_svm_capabilities_arm`.
///
/// [`DeviceSvmCapabilitiesArmBit`] is one flag, and [`DeviceSvmCapabilitiesArm`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSvmCapabilitiesArm)]
#[enumstr(prefix = "CL_DEVICE_SVM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_svm_capabilities_arm")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSvmCapabilitiesArmBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM` = 1 << 0
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM")]
    CoarseGrainBufferArm = 0x1,
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM` = 1 << 1
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM")]
    FineGrainBufferArm = 0x2,
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM` = 1 << 2
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM")]
    FineGrainSystemArm = 0x4,
    /// `CL_DEVICE_SVM_ATOMICS_ARM` = 1 << 3
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS_ARM")]
    AtomicsArm = 0x8,
}

/// A parameter of `clSetKernelExecInfoARM`. In C, `cl_kernel_exec_info_arm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_EXEC_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_exec_info_arm")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelExecInfoArm {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM` = 0x40B8
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    SvmPtrsArm = 0x40B8,
    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM` = 0x40B9
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM")]
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmFineGrainSystemArm = 0x40B9,
}

/// The controls over a device's scheduling. In C, `cl_device_scheduling_controls_capabilities_arm`.
///
/// [`DeviceSchedulingControlsCapabilitiesArmBit`] is one flag, and
/// [`DeviceSchedulingControlsCapabilitiesArm`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSchedulingControlsCapabilitiesArm)]
#[enumstr(prefix = "CL_DEVICE_SCHEDULING_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_scheduling_controls_capabilities_arm")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSchedulingControlsCapabilitiesArmBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM` = 1 << 0
    #[doc(alias = "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM")]
    KernelBatchingArm = 0x1,
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM` = 1 << 1
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM")]
    WorkgroupBatchSizeArm = 0x2,
    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM` = 1 << 2
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    WorkgroupBatchSizeModifierArm = 0x4,
    /// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM` = 1 << 3
    #[doc(alias = "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM")]
    DeferredFlushArm = 0x8,
    /// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM` = 1 << 4
    #[doc(alias = "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM")]
    RegisterAllocationArm = 0x10,
    /// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM` = 1 << 5
    #[doc(alias = "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM")]
    WarpThrottlingArm = 0x20,
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM` = 1 << 6
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM")]
    ComputeUnitBatchQueueSizeArm = 0x40,
    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM` = 1 << 7
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM")]
    ComputeUnitLimitArm = 0x80,
}

/// How a kernel may end itself early. In C, `cl_device_controlled_termination_capabilities_arm`.
///
/// [`DeviceControlledTerminationCapabilitiesArmBit`] is one flag, and
/// [`DeviceControlledTerminationCapabilitiesArm`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceControlledTerminationCapabilitiesArm)]
#[enumstr(
    prefix = "CL_DEVICE_CONTROLLED_TERMINATION_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_controlled_termination_capabilities_arm")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceControlledTerminationCapabilitiesArmBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM` = 1 << 0
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM")]
    SuccessArm = 0x1,
    /// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM` = 1 << 1
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM")]
    FailureArm = 0x2,
    /// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM` = 1 << 2
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM")]
    QueryArm = 0x4,
}

/// Why a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(
    prefix = "CL_COMMAND_TERMINATION_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_command_termination_reason_arm")]
#[non_exhaustive]
#[repr(u32)]
pub enum CommandTerminationReasonArm {
    /// `CL_COMMAND_TERMINATION_COMPLETION_ARM` = 0
    #[doc(alias = "CL_COMMAND_TERMINATION_COMPLETION_ARM")]
    CompletionArm = 0,
    /// `CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM` = 1
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM")]
    ControlledSuccessArm = 1,
    /// `CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM` = 2
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM")]
    ControlledFailureArm = 2,
    /// `CL_COMMAND_TERMINATION_ERROR_ARM` = 3
    #[doc(alias = "CL_COMMAND_TERMINATION_ERROR_ARM")]
    ErrorArm = 3,
}
