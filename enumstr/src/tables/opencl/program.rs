//! Programs.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetProgramInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramInfo {
    #[enumstr(with(value_type = ValueType::Uint))]
    ReferenceCount = 0x1160,
    #[enumstr(with(value_type = ValueType::Handle))]
    Context = 0x1161,
    #[enumstr(with(value_type = ValueType::Uint))]
    NumDevices = 0x1162,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Devices = 0x1163,
    #[enumstr(with(value_type = ValueType::CutString))]
    Source = 0x1164,
    #[enumstr(with(value_type = ValueType::SizeArray))]
    BinarySizes = 0x1165,
    #[enumstr(with(value_type = ValueType::HandleArray))]
    Binaries = 0x1166,
    #[enumstr(with(value_type = ValueType::Size))]
    NumKernels = 0x1167,
    #[enumstr(with(value_type = ValueType::String))]
    KernelNames = 0x1168,
    #[enumstr(alias = "CL_PROGRAM_IL_KHR", with(value_type = ValueType::Bytes))]
    Il = 0x1169,
    #[enumstr(with(value_type = ValueType::Bool))]
    ScopeGlobalCtorsPresent = 0x116A,
    #[enumstr(with(value_type = ValueType::Bool))]
    ScopeGlobalDtorsPresent = 0x116B,
    #[enumstr(with(value_type = ValueType::Size))]
    NumHostPipesIntel = 0x4216,
    #[enumstr(with(value_type = ValueType::String))]
    HostPipeNamesIntel = 0x4217,
}

/// A query of `clGetProgramBuildInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_BUILD_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramBuildInfo {
    #[enumstr(with(value_type = ValueType::BuildStatus))]
    Status = 0x1181,
    #[enumstr(with(value_type = ValueType::CutString))]
    Options = 0x1182,
    #[enumstr(with(value_type = ValueType::CutString))]
    Log = 0x1183,
    #[enumstr(rename = "CL_PROGRAM_BINARY_TYPE")]
    #[enumstr(with(value_type = ValueType::ProgramBinaryType))]
    BinaryType = 0x1184,
    #[enumstr(with(value_type = ValueType::Size))]
    GlobalVariableTotalSize = 0x1185,
}

/// The kind of a program's binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PROGRAM_BINARY_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ProgramBinaryType {
    None = 0,
    CompiledObject = 0x1,
    Library = 0x2,
    Executable = 0x4,
    Intermediate = 0x40E1,
}

/// How a program's build went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_BUILD_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i32)]
pub enum BuildStatus {
    Success = 0,
    None = -1,
    Error = -2,
    InProgress = -3,
}
