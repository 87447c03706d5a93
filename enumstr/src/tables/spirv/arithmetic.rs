//! Number formats and rounding.

use crate::EnumStr;

/// The encoding of an `OpTypeFloat` that is not IEEE 754.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FPEncoding {
    /// `BFloat16KHR` = 0
    BFloat16KHR = 0,
    /// `Float8E4M3EXT` = 4214
    Float8E4M3EXT = 4214,
    /// `Float8E5M2EXT` = 4215
    Float8E5M2EXT = 4215,
    /// `Float6E2M3EXT` = 4223. Not in MLIR.
    Float6E2M3EXT = 4223,
    /// `Float6E3M2EXT` = 4224. Not in MLIR.
    Float6E3M2EXT = 4224,
    /// `Float4E2M1EXT` = 4225. Not in MLIR.
    Float4E2M1EXT = 4225,
    /// `Float8UnsignedE8M0EXT` = 4226. Not in MLIR.
    Float8UnsignedE8M0EXT = 4226,
    /// `MXInt8EXT` = 4227. Not in MLIR.
    MXInt8EXT = 4227,
}

/// How a floating-point result is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FPRoundingMode {
    /// `RTE` = 0
    RTE = 0,
    /// `RTZ` = 1
    RTZ = 1,
    /// `RTP` = 2
    RTP = 2,
    /// `RTN` = 3
    RTN = 3,
}

/// What a floating-point instruction may assume or rearrange.
///
/// [`FPFastMathModeBit`] is one flag, and [`FPFastMathMode`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FPFastMathMode, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FPFastMathModeBit {
    /// `None` = 0
    None = 0,
    /// `NotNaN` = 0x1
    NotNaN = 0x1,
    /// `NotInf` = 0x2
    NotInf = 0x2,
    /// `NSZ` = 0x4
    NSZ = 0x4,
    /// `AllowRecip` = 0x8
    AllowRecip = 0x8,
    /// `Fast` = 0x10
    Fast = 0x10,
    /// `AllowContractFastINTEL` = 0x10000, also `AllowContract`
    #[enumstr(rename(khronos = "AllowContract"), alias = AllowContract)]
    AllowContractFastINTEL = 0x1_0000,
    /// `AllowReassocINTEL` = 0x20000, also `AllowReassoc`
    #[enumstr(rename(khronos = "AllowReassoc"), alias = AllowReassoc)]
    AllowReassocINTEL = 0x2_0000,
    /// `AllowTransform` = 0x40000. Not in MLIR.
    AllowTransform = 0x4_0000,
}

/// Whether a function keeps denormal numbers.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FPDenormMode {
    /// `Preserve` = 0
    Preserve = 0,
    /// `FlushToZero` = 1
    FlushToZero = 1,
}

/// Whether a function uses IEEE or the alternative floating-point mode.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FPOperationMode {
    /// `IEEE` = 0
    IEEE = 0,
    /// `ALT` = 1
    ALT = 1,
}

/// How a fixed-point instruction rounds.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum QuantizationModes {
    /// `TRN` = 0
    TRN = 0,
    /// `TRN_ZERO` = 1
    TRN_ZERO = 1,
    /// `RND` = 2
    RND = 2,
    /// `RND_ZERO` = 3
    RND_ZERO = 3,
    /// `RND_INF` = 4
    RND_INF = 4,
    /// `RND_MIN_INF` = 5
    RND_MIN_INF = 5,
    /// `RND_CONV` = 6
    RND_CONV = 6,
    /// `RND_CONV_ODD` = 7
    RND_CONV_ODD = 7,
}

/// How a fixed-point instruction overflows.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum OverflowModes {
    /// `WRAP` = 0
    WRAP = 0,
    /// `SAT` = 1
    SAT = 1,
    /// `SAT_ZERO` = 2
    SAT_ZERO = 2,
    /// `SAT_SYM` = 3
    SAT_SYM = 3,
}

/// How an integer dot product unpacks a scalar into a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum PackedVectorFormat {
    /// `PackedVectorFormat4x8Bit` = 0, also `PackedVectorFormat4x8BitKHR`
    #[enumstr(alias = PackedVectorFormat4x8BitKHR)]
    PackedVectorFormat4x8Bit = 0,
}
