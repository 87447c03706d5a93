//! Tensors, and the TOSA operations on them.

use crate::EnumStr;

/// How a tensor layout treats coordinates out of range.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TensorClampMode {
    /// `Undefined` = 0
    Undefined = 0,
    /// `Constant` = 1
    Constant = 1,
    /// `ClampToEdge` = 2
    ClampToEdge = 2,
    /// `Repeat` = 3
    Repeat = 3,
    /// `RepeatMirrored` = 4
    RepeatMirrored = 4,
}

/// The optional operands of a cooperative matrix's tensor load or store.
///
/// [`TensorAddressingOperandsBit`] is one flag, and [`TensorAddressingOperands`] a set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = TensorAddressingOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TensorAddressingOperandsBit {
    /// `None` = 0
    None = 0,
    /// `TensorView` = 0x1
    TensorView = 0x1,
    /// `DecodeFunc` = 0x2
    DecodeFunc = 0x2,
    /// `DecodeVectorFunc` = 0x4
    DecodeVectorFunc = 0x4,
}

/// The optional operands of Arm's tensor reads and writes.
///
/// [`TensorOperandsBit`] is one flag, and [`TensorOperands`] a set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = TensorOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TensorOperandsBit {
    /// `NoneARM` = 0
    NoneARM = 0,
    /// `NontemporalARM` = 0x1
    NontemporalARM = 0x1,
    /// `OutOfBoundsValueARM` = 0x2
    OutOfBoundsValueARM = 0x2,
    /// `MakeElementAvailableARM` = 0x4
    MakeElementAvailableARM = 0x4,
    /// `MakeElementVisibleARM` = 0x8
    MakeElementVisibleARM = 0x8,
    /// `NonPrivateElementARM` = 0x10
    NonPrivateElementARM = 0x10,
}

/// The accumulator type of a TOSA operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TosaExtAccType {
    /// `INT32` = 1
    INT32 = 1,
    /// `FP16` = 2
    FP16 = 2,
    /// `FP32` = 3
    FP32 = 3,
    /// `INT48` = 4
    INT48 = 4,
}

/// How a TOSA resize interpolates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TosaExtResizeModeType {
    /// `NearestNeighbor` = 1
    NearestNeighbor = 1,
    /// `Bilinear` = 2
    Bilinear = 2,
}

/// Whether a TOSA operation propagates NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TosaExtNaNPropagationModeType {
    /// `Propagate` = 1
    Propagate = 1,
    /// `Ignore` = 2
    Ignore = 2,
}

/// How a TOSA rescale rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum TosaExtRoundingModeType {
    /// `SingleRound` = 1
    SingleRound = 1,
    /// `InexactRound` = 2
    InexactRound = 2,
    /// `DoubleRound` = 3
    DoubleRound = 3,
}
