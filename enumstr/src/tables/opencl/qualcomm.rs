//! The types of Qualcomm's extensions.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetDeviceImageInfoQCOM`. In C, `cl_image_pitch_info_qcom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_IMAGE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_image_pitch_info_qcom")]
#[non_exhaustive]
#[repr(u32)]
pub enum ImagePitchInfoQcom {
    /// `CL_IMAGE_ROW_ALIGNMENT_QCOM` = 0x40A2
    #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    RowAlignmentQcom = 0x40A2,
    /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM` = 0x40A3
    #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
    #[enumstr(with(value_type = ValueType::Uint))]
    SliceAlignmentQcom = 0x40A3,
}

/// The performance that a context asks for. In C, `cl_perf_hint_qcom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_PERF_HINT_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_perf_hint_qcom")]
#[non_exhaustive]
#[repr(u32)]
pub enum PerfHintQcom {
    /// `CL_PERF_HINT_HIGH_QCOM` = 0x40C3
    #[doc(alias = "CL_PERF_HINT_HIGH_QCOM")]
    HighQcom = 0x40C3,
    /// `CL_PERF_HINT_NORMAL_QCOM` = 0x40C4
    #[doc(alias = "CL_PERF_HINT_NORMAL_QCOM")]
    NormalQcom = 0x40C4,
    /// `CL_PERF_HINT_LOW_QCOM` = 0x40C5
    #[doc(alias = "CL_PERF_HINT_LOW_QCOM")]
    LowQcom = 0x40C5,
}

/// The `host_cache_policy` of a `cl_mem_ext_host_ptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_HOST_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum HostCachePolicyQcom {
    /// `CL_MEM_HOST_UNCACHED_QCOM` = 0x40A4
    #[doc(alias = "CL_MEM_HOST_UNCACHED_QCOM")]
    UncachedQcom = 0x40A4,
    /// `CL_MEM_HOST_WRITEBACK_QCOM` = 0x40A5
    #[doc(alias = "CL_MEM_HOST_WRITEBACK_QCOM")]
    WritebackQcom = 0x40A5,
    /// `CL_MEM_HOST_WRITETHROUGH_QCOM` = 0x40A6
    #[doc(alias = "CL_MEM_HOST_WRITETHROUGH_QCOM")]
    WritethroughQcom = 0x40A6,
    /// `CL_MEM_HOST_WRITE_COMBINING_QCOM` = 0x40A7
    #[doc(alias = "CL_MEM_HOST_WRITE_COMBINING_QCOM")]
    WriteCombiningQcom = 0x40A7,
    /// `CL_MEM_HOST_IOCOHERENT_QCOM` = 0x40A9
    #[doc(alias = "CL_MEM_HOST_IOCOHERENT_QCOM")]
    IocoherentQcom = 0x40A9,
}

/// The `allocation_type` of a `cl_mem_ext_host_ptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_MEM_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AllocationTypeQcom {
    /// `CL_MEM_ION_HOST_PTR_QCOM` = 0x40A8
    #[doc(alias = "CL_MEM_ION_HOST_PTR_QCOM")]
    IonHostPtrQcom = 0x40A8,
    /// `CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM` = 0x40C6
    #[doc(alias = "CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM")]
    AndroidNativeBufferHostPtrQcom = 0x40C6,
}
