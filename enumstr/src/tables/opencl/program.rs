//! Programs.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetProgramInfo`. In C, `cl_program_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_program_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramInfo {
    /// `CL_PROGRAM_REFERENCE_COUNT` = 0x1160
    #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1160,
    /// `CL_PROGRAM_CONTEXT` = 0x1161
    #[doc(alias = "CL_PROGRAM_CONTEXT")]
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1161,
    /// `CL_PROGRAM_NUM_DEVICES` = 0x1162
    #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
    #[enumstr(with(value_type = ValueType::Uint))]
    NumDevices = 0x1162,
    /// `CL_PROGRAM_DEVICES` = 0x1163
    #[doc(alias = "CL_PROGRAM_DEVICES")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Devices = 0x1163,
    /// `CL_PROGRAM_SOURCE` = 0x1164
    #[doc(alias = "CL_PROGRAM_SOURCE")]
    #[enumstr(with(value_type = ValueType::CutString))]
    Source = 0x1164,
    /// `CL_PROGRAM_BINARY_SIZES` = 0x1165
    #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
    #[enumstr(with(value_type = ValueType::SizeArray))]
    BinarySizes = 0x1165,
    /// `CL_PROGRAM_BINARIES` = 0x1166
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Binaries = 0x1166,
    /// `CL_PROGRAM_NUM_KERNELS` = 0x1167
    #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
    #[enumstr(with(value_type = ValueType::Size))]
    NumKernels = 0x1167,
    /// `CL_PROGRAM_KERNEL_NAMES` = 0x1168
    #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
    #[enumstr(with(value_type = ValueType::String))]
    KernelNames = 0x1168,
    /// `CL_PROGRAM_IL` = 0x1169, also `CL_PROGRAM_IL_KHR`
    #[doc(alias("CL_PROGRAM_IL", "CL_PROGRAM_IL_KHR"))]
    #[enumstr(alias = "CL_PROGRAM_IL_KHR", with(value_type = ValueType::Bytes))]
    Il = 0x1169,
    /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT` = 0x116A
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
    #[enumstr(with(value_type = ValueType::Bool))]
    ScopeGlobalCtorsPresent = 0x116A,
    /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT` = 0x116B
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
    #[enumstr(with(value_type = ValueType::Bool))]
    ScopeGlobalDtorsPresent = 0x116B,
    /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL` = 0x4216
    #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
    #[enumstr(with(value_type = ValueType::Size))]
    NumHostPipesIntel = 0x4216,
    /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL` = 0x4217
    #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
    #[enumstr(with(value_type = ValueType::String))]
    HostPipeNamesIntel = 0x4217,
}

/// A query of `clGetProgramBuildInfo`. In C, `cl_program_build_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_BUILD_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_program_build_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramBuildInfo {
    /// `CL_PROGRAM_BUILD_STATUS` = 0x1181
    #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
    #[enumstr(with(value_type = ValueType::BuildStatus))]
    Status = 0x1181,
    /// `CL_PROGRAM_BUILD_OPTIONS` = 0x1182
    #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
    #[enumstr(with(value_type = ValueType::CutString))]
    Options = 0x1182,
    /// `CL_PROGRAM_BUILD_LOG` = 0x1183
    #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
    #[enumstr(with(value_type = ValueType::CutString))]
    Log = 0x1183,
    /// `CL_PROGRAM_BINARY_TYPE` = 0x1184
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
    #[enumstr(rename = "CL_PROGRAM_BINARY_TYPE")]
    #[enumstr(with(value_type = ValueType::ProgramBinaryType))]
    BinaryType = 0x1184,
    /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE` = 0x1185
    #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
    #[enumstr(with(value_type = ValueType::Size))]
    GlobalVariableTotalSize = 0x1185,
}

/// The kind of a program's binary. In C, `cl_program_binary_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_BINARY_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_program_binary_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramBinaryType {
    /// `CL_PROGRAM_BINARY_TYPE_NONE` = 0x0
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_NONE")]
    None = 0,
    /// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT` = 0x1
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT")]
    CompiledObject = 0x1,
    /// `CL_PROGRAM_BINARY_TYPE_LIBRARY` = 0x2
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_LIBRARY")]
    Library = 0x2,
    /// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE` = 0x4
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_EXECUTABLE")]
    Executable = 0x4,
    /// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE` = 0x40E1
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE")]
    Intermediate = 0x40E1,
}

/// How a program's build went. In C, `cl_build_status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_BUILD_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_build_status")]
#[non_exhaustive]
#[repr(i32)]
pub enum BuildStatus {
    /// `CL_BUILD_SUCCESS` = 0
    #[doc(alias = "CL_BUILD_SUCCESS")]
    Success = 0,
    /// `CL_BUILD_NONE` = -1
    #[doc(alias = "CL_BUILD_NONE")]
    None = -1,
    /// `CL_BUILD_ERROR` = -2
    #[doc(alias = "CL_BUILD_ERROR")]
    Error = -2,
    /// `CL_BUILD_IN_PROGRESS` = -3
    #[doc(alias = "CL_BUILD_IN_PROGRESS")]
    InProgress = -3,
}
