//! Kernels and their arguments.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetKernelInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelInfo {
    #[enumstr(with(value_type = ValueType::String))]
    FunctionName = 0x1190,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumArgs = 0x1191,
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1192,
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1193,
    #[enumstr(with(value_type = ValueType::Handle))]
    Program = 0x1194,
    #[enumstr(with(value_type = ValueType::String))]
    Attributes = 0x1195,
    #[enumstr(with(value_type = ValueType::Size))]
    MaxNumSubGroups = 0x11B9,
    #[enumstr(with(value_type = ValueType::Size))]
    CompileNumSubGroups = 0x11BA,
    #[enumstr(with(value_type = ValueType::Uint))]
    MaxWarpCountArm = 0x41E9,
}

/// A query of `clGetKernelArgInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgInfo {
    #[enumstr(with(value_type = ValueType::KernelArgAddressQualifier))]
    AddressQualifier = 0x1196,
    #[enumstr(with(value_type = ValueType::KernelArgAccessQualifier))]
    AccessQualifier = 0x1197,
    #[enumstr(with(value_type = ValueType::String))]
    TypeName = 0x1198,
    #[enumstr(with(value_type = ValueType::KernelArgTypeQualifier))]
    TypeQualifier = 0x1199,
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x119A,
    #[enumstr(with(value_type = ValueType::Bool))]
    HostAccessiblePipeIntel = 0x4210,
}

/// The address space of a kernel argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_ADDRESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgAddressQualifier {
    Global = 0x119B,
    Local = 0x119C,
    Constant = 0x119D,
    Private = 0x119E,
}

/// Whether a kernel reads or writes an image or pipe argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_ARG_ACCESS_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelArgAccessQualifier {
    ReadOnly = 0x11A0,
    WriteOnly = 0x11A1,
    ReadWrite = 0x11A2,
    None = 0x11A3,
}

/// The flags of [`KernelArgTypeQualifier`]: the qualifiers on a kernel argument's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = KernelArgTypeQualifier, prefix = "CL_KERNEL_ARG_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum KernelArgTypeQualifierBit {
    None = 0,
    Const = 0x1,
    Restrict = 0x2,
    Volatile = 0x4,
    Pipe = 0x8,
}

/// A query of `clGetKernelWorkGroupInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelWorkGroupInfo {
    #[enumstr(with(value_type = ValueType::Size))]
    WorkGroupSize = 0x11B0,
    #[enumstr(with(value_type = ValueType::WorkSize))]
    CompileWorkGroupSize = 0x11B1,
    #[enumstr(with(value_type = ValueType::Ulong))]
    LocalMemSize = 0x11B2,
    #[enumstr(with(value_type = ValueType::Size))]
    PreferredWorkGroupSizeMultiple = 0x11B3,
    #[enumstr(with(value_type = ValueType::Ulong))]
    PrivateMemSize = 0x11B4,
    #[enumstr(with(value_type = ValueType::WorkSize))]
    GlobalWorkSize = 0x11B5,
    #[enumstr(with(value_type = ValueType::Ulong))]
    SpillMemSizeIntel = 0x4109,
    #[enumstr(with(value_type = ValueType::KernelAllocationArray))]
    AllocationsInfoIntel = 0x425A,
}

/// A query of `clGetKernelSubGroupInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelSubGroupInfo {
    #[enumstr(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    #[enumstr(with(value_type = ValueType::Size))]
    MaxSubGroupSizeForNdrange = 0x2033,
    #[enumstr(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    #[enumstr(with(value_type = ValueType::Size))]
    SubGroupCountForNdrange = 0x2034,
    #[enumstr(with(value_type = ValueType::LocalSize))]
    LocalSizeForSubGroupCount = 0x11B8,
    #[enumstr(with(value_type = ValueType::Size))]
    MaxNumSubGroups = 0x11B9,
    #[enumstr(with(value_type = ValueType::Size))]
    CompileNumSubGroups = 0x11BA,
    #[enumstr(with(value_type = ValueType::Size))]
    CompileSubGroupSizeIntel = 0x410A,
}

/// A setting of `clSetKernelExecInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_KERNEL_EXEC_INFO_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelExecInfo {
    #[enumstr(with(value_type = ValueType::HandleArray))]
    SvmPtrs = 0x11B6,
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmFineGrainSystem = 0x11B7,
    #[enumstr(with(value_type = ValueType::Bool))]
    SvmIndirectAccessKhr = 0x11BB,
    #[enumstr(with(value_type = ValueType::Uint))]
    WorkgroupBatchSizeArm = 0x41E5,
    #[enumstr(with(value_type = ValueType::Int))]
    WorkgroupBatchSizeModifierArm = 0x41E6,
    #[enumstr(with(value_type = ValueType::Uint))]
    WarpCountLimitArm = 0x41E8,
    #[enumstr(with(value_type = ValueType::Uint))]
    ComputeUnitMaxQueuedBatchesArm = 0x41F1,
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectHostAccessIntel = 0x4200,
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectDeviceAccessIntel = 0x4201,
    #[enumstr(with(value_type = ValueType::Bool))]
    IndirectSharedAccessIntel = 0x4202,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    UsmPtrsIntel = 0x4203,
    #[enumstr(with(value_type = ValueType::UlongArray))]
    DevicePtrsExt = 0x5002,
}
