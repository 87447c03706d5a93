//! The types of Qualcomm's extensions.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetDeviceImageInfoQCOM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum ImagePitchInfoQcom {
    #[enumstr(with(value_type = ValueType::Uint))]
    RowAlignmentQcom = 0x40A2,
    #[enumstr(with(value_type = ValueType::Uint))]
    SliceAlignmentQcom = 0x40A3,
}

/// The performance that a context asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PERF_HINT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum PerfHintQcom {
    HighQcom = 0x40C3,
    NormalQcom = 0x40C4,
    LowQcom = 0x40C5,
}

/// The `host_cache_policy` of a `cl_mem_ext_host_ptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_HOST_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum HostCachePolicyQcom {
    UncachedQcom = 0x40A4,
    WritebackQcom = 0x40A5,
    WritethroughQcom = 0x40A6,
    WriteCombiningQcom = 0x40A7,
    IocoherentQcom = 0x40A9,
}

/// The `allocation_type` of a `cl_mem_ext_host_ptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum AllocationTypeQcom {
    IonHostPtrQcom = 0x40A8,
    AndroidNativeBufferHostPtrQcom = 0x40C6,
}
