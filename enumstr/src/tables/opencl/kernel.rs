//! Kernels and their arguments.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetKernelInfo`. In C, `cl_kernel_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelInfo {
    /// `CL_KERNEL_FUNCTION_NAME` = 0x1190
    #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    FunctionName = 0x1190,
    /// `CL_KERNEL_NUM_ARGS` = 0x1191
    #[doc(alias = "CL_KERNEL_NUM_ARGS")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumArgs = 0x1191,
    /// `CL_KERNEL_REFERENCE_COUNT` = 0x1192
    #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1192,
    /// `CL_KERNEL_CONTEXT` = 0x1193
    #[doc(alias = "CL_KERNEL_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1193,
    /// `CL_KERNEL_PROGRAM` = 0x1194
    #[doc(alias = "CL_KERNEL_PROGRAM")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Program = 0x1194,
    /// `CL_KERNEL_ATTRIBUTES` = 0x1195
    #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
    #[enumstr(with(value_type = ValueType::String))]
    Attributes = 0x1195,
    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS` = 0x11B9
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    #[enumstr(with(value_type = ValueType::Size))]
    MaxNumSubGroups = 0x11B9,
    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS` = 0x11BA
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    #[enumstr(with(value_type = ValueType::Size))]
    CompileNumSubGroups = 0x11BA,
    /// `CL_KERNEL_MAX_WARP_COUNT_ARM` = 0x41E9
    #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxWarpCountArm = 0x41E9,
}

/// A query of `clGetKernelArgInfo`. In C, `cl_kernel_arg_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_arg_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgInfo {
    /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER` = 0x1196
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
    #[enumstr(with(value_type = ValueType::KernelArgAddressQualifier))]
    AddressQualifier = 0x1196,
    /// `CL_KERNEL_ARG_ACCESS_QUALIFIER` = 0x1197
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
    #[enumstr(with(value_type = ValueType::KernelArgAccessQualifier))]
    AccessQualifier = 0x1197,
    /// `CL_KERNEL_ARG_TYPE_NAME` = 0x1198
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    TypeName = 0x1198,
    /// `CL_KERNEL_ARG_TYPE_QUALIFIER` = 0x1199
    #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
    #[enumstr(with(value_type = ValueType::KernelArgTypeQualifier))]
    TypeQualifier = 0x1199,
    /// `CL_KERNEL_ARG_NAME` = 0x119A
    #[doc(alias = "CL_KERNEL_ARG_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x119A,
    /// `CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL` = 0x4210
    #[doc(alias = "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL")]
    #[enumstr(with(value_type = ValueType::Bool))]
    HostAccessiblePipeIntel = 0x4210,
}

/// The address space of a kernel argument. In C, `cl_kernel_arg_address_qualifier`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_ADDRESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_arg_address_qualifier")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgAddressQualifier {
    /// `CL_KERNEL_ARG_ADDRESS_GLOBAL` = 0x119B
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_GLOBAL")]
    Global = 0x119B,
    /// `CL_KERNEL_ARG_ADDRESS_LOCAL` = 0x119C
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_LOCAL")]
    Local = 0x119C,
    /// `CL_KERNEL_ARG_ADDRESS_CONSTANT` = 0x119D
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_CONSTANT")]
    Constant = 0x119D,
    /// `CL_KERNEL_ARG_ADDRESS_PRIVATE` = 0x119E
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_PRIVATE")]
    Private = 0x119E,
}

/// Whether a kernel reads or writes an image or pipe argument. In C,
/// `cl_kernel_arg_access_qualifier`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_ACCESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_arg_access_qualifier")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgAccessQualifier {
    /// `CL_KERNEL_ARG_ACCESS_READ_ONLY` = 0x11A0
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_ONLY")]
    ReadOnly = 0x11A0,
    /// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY` = 0x11A1
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_WRITE_ONLY")]
    WriteOnly = 0x11A1,
    /// `CL_KERNEL_ARG_ACCESS_READ_WRITE` = 0x11A2
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_WRITE")]
    ReadWrite = 0x11A2,
    /// `CL_KERNEL_ARG_ACCESS_NONE` = 0x11A3
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_NONE")]
    None = 0x11A3,
}

/// The qualifiers on a kernel argument's type. In C, `cl_kernel_arg_type_qualifier`.
///
/// [`KernelArgTypeQualifierBit`] is one flag, and [`KernelArgTypeQualifier`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = KernelArgTypeQualifier, prefix = "CL_KERNEL_ARG_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_kernel_arg_type_qualifier")))]
#[non_exhaustive]
#[repr(u64)]
pub enum KernelArgTypeQualifierBit {
    /// `CL_KERNEL_ARG_TYPE_NONE` = 0
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NONE")]
    None = 0,
    /// `CL_KERNEL_ARG_TYPE_CONST` = 1 << 0
    #[doc(alias = "CL_KERNEL_ARG_TYPE_CONST")]
    Const = 0x1,
    /// `CL_KERNEL_ARG_TYPE_RESTRICT` = 1 << 1
    #[doc(alias = "CL_KERNEL_ARG_TYPE_RESTRICT")]
    Restrict = 0x2,
    /// `CL_KERNEL_ARG_TYPE_VOLATILE` = 1 << 2
    #[doc(alias = "CL_KERNEL_ARG_TYPE_VOLATILE")]
    Volatile = 0x4,
    /// `CL_KERNEL_ARG_TYPE_PIPE` = 1 << 3
    #[doc(alias = "CL_KERNEL_ARG_TYPE_PIPE")]
    Pipe = 0x8,
}

/// A query of `clGetKernelWorkGroupInfo`. In C, `cl_kernel_work_group_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_work_group_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelWorkGroupInfo {
    /// `CL_KERNEL_WORK_GROUP_SIZE` = 0x11B0
    #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
    #[enumstr(with(value_type = ValueType::Size))]
    WorkGroupSize = 0x11B0,
    /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE` = 0x11B1
    #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
    #[enumstr(with(value_type = ValueType::WorkSize))]
    CompileWorkGroupSize = 0x11B1,
    /// `CL_KERNEL_LOCAL_MEM_SIZE` = 0x11B2
    #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    LocalMemSize = 0x11B2,
    /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE` = 0x11B3
    #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    #[enumstr(with(value_type = ValueType::Size))]
    PreferredWorkGroupSizeMultiple = 0x11B3,
    /// `CL_KERNEL_PRIVATE_MEM_SIZE` = 0x11B4
    #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    PrivateMemSize = 0x11B4,
    /// `CL_KERNEL_GLOBAL_WORK_SIZE` = 0x11B5
    #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
    #[enumstr(with(value_type = ValueType::WorkSize))]
    GlobalWorkSize = 0x11B5,
    /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL` = 0x4109
    #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
    #[enumstr(with(value_type = ValueType::Ulong))]
    SpillMemSizeIntel = 0x4109,
    /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL` = 0x425A
    #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
    #[enumstr(with(value_type = ValueType::KernelAllocationArray))]
    AllocationsInfoIntel = 0x425A,
}

/// A query of `clGetKernelSubGroupInfo`. In C, `cl_kernel_sub_group_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_sub_group_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelSubGroupInfo {
    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE` = 0x2033, also `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`
    #[doc(alias(
        "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR"
    ))]
    #[enumstr(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    #[enumstr(with(value_type = ValueType::Size))]
    MaxSubGroupSizeForNdrange = 0x2033,
    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE` = 0x2034, also `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`
    #[doc(alias(
        "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
        "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR"
    ))]
    #[enumstr(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    #[enumstr(with(value_type = ValueType::Size))]
    SubGroupCountForNdrange = 0x2034,
    /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT` = 0x11B8
    #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
    #[enumstr(with(value_type = ValueType::LocalSize))]
    LocalSizeForSubGroupCount = 0x11B8,
    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS` = 0x11B9
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    #[enumstr(with(value_type = ValueType::Size))]
    MaxNumSubGroups = 0x11B9,
    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS` = 0x11BA
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    #[enumstr(with(value_type = ValueType::Size))]
    CompileNumSubGroups = 0x11BA,
    /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL` = 0x410A
    #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
    #[enumstr(with(value_type = ValueType::Size))]
    CompileSubGroupSizeIntel = 0x410A,
}

impl KernelSubGroupInfo {
    /// The type of the call's `input_value`. `None` if this query ignores it.
    pub const fn input_type(&self) -> Option<ValueType> {
        match self {
            Self::MaxSubGroupSizeForNdrange | Self::SubGroupCountForNdrange => {
                Some(ValueType::SizeArray)
            }
            Self::LocalSizeForSubGroupCount => Some(ValueType::Size),
            Self::MaxNumSubGroups | Self::CompileNumSubGroups | Self::CompileSubGroupSizeIntel => {
                None
            }
        }
    }
}

/// A setting of `clSetKernelExecInfo`. In C, `cl_kernel_exec_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_EXEC_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_kernel_exec_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelExecInfo {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS` = 0x11B6
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    SvmPtrs = 0x11B6,
    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM` = 0x11B7
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM")]
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmFineGrainSystem = 0x11B7,
    /// `CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR` = 0x11BB
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR")]
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmIndirectAccessKhr = 0x11BB,
    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM` = 0x41E5
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    WorkgroupBatchSizeArm = 0x41E5,
    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM` = 0x41E6
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    #[enumstr(with(value_type = ValueType::Int))]
    WorkgroupBatchSizeModifierArm = 0x41E6,
    /// `CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM` = 0x41E8
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    WarpCountLimitArm = 0x41E8,
    /// `CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM` = 0x41F1
    #[doc(alias = "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ComputeUnitMaxQueuedBatchesArm = 0x41F1,
    /// `CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL` = 0x4200
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL")]
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectHostAccessIntel = 0x4200,
    /// `CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL` = 0x4201
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL")]
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectDeviceAccessIntel = 0x4201,
    /// `CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL` = 0x4202
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL")]
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectSharedAccessIntel = 0x4202,
    /// `CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL` = 0x4203
    #[doc(alias = "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    UsmPtrsIntel = 0x4203,
    /// `CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT` = 0x5002
    #[doc(alias = "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT")]
    #[enumstr(with(value_type = ValueType::UlongArray))]
    DevicePtrsExt = 0x5002,
}
