//! Cooperative matrices and vectors.

use crate::EnumStr;

/// The layout of a matrix in memory.
///
/// These numbers are MLIR's own, and never appear in a SPIR-V binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MatrixLayout {
    /// `ColumnMajor` = 0
    ColumnMajor = 0,
    /// `RowMajor` = 1
    RowMajor = 1,
    /// `PackedA` = 2
    PackedA = 2,
    /// `PackedB` = 3
    PackedB = 3,
}

/// Which operand of a multiply-add a cooperative matrix is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum CooperativeMatrixUseKHR {
    /// `MatrixA` = 0, also `MatrixAKHR`
    #[enumstr(rename(khronos = "MatrixAKHR"), alias = MatrixAKHR)]
    MatrixA = 0,
    /// `MatrixB` = 1, also `MatrixBKHR`
    #[enumstr(rename(khronos = "MatrixBKHR"), alias = MatrixBKHR)]
    MatrixB = 1,
    /// `MatrixAcc` = 2, also `MatrixAccumulatorKHR`
    #[enumstr(rename(khronos = "MatrixAccumulatorKHR"), alias = MatrixAccumulatorKHR)]
    MatrixAcc = 2,
}

/// The layout that a cooperative matrix is loaded from or stored to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum CooperativeMatrixLayoutKHR {
    /// `RowMajor` = 0, also `RowMajorKHR`
    #[enumstr(rename(khronos = "RowMajorKHR"), alias = RowMajorKHR)]
    RowMajor = 0,
    /// `ColumnMajor` = 1, also `ColumnMajorKHR`
    #[enumstr(rename(khronos = "ColumnMajorKHR"), alias = ColumnMajorKHR)]
    ColumnMajor = 1,
    /// `RowBlockedInterleavedARM` = 4202. Not in MLIR.
    RowBlockedInterleavedARM = 4202,
    /// `ColumnBlockedInterleavedARM` = 4203. Not in MLIR.
    ColumnBlockedInterleavedARM = 4203,
}

/// The signedness and saturation of a cooperative multiply-add.
///
/// [`CooperativeMatrixOperandsKHRBit`] is one flag, and [`CooperativeMatrixOperandsKHR`] a set of
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CooperativeMatrixOperandsKHR, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum CooperativeMatrixOperandsKHRBit {
    /// `None` = 0, also `NoneKHR`
    #[enumstr(rename(khronos = "NoneKHR"), alias = NoneKHR)]
    None = 0,
    /// `ASigned` = 0x1, also `MatrixASignedComponentsKHR`
    #[enumstr(rename(khronos = "MatrixASignedComponentsKHR"))]
    #[enumstr(alias = MatrixASignedComponentsKHR)]
    ASigned = 0x1,
    /// `BSigned` = 0x2, also `MatrixBSignedComponentsKHR`
    #[enumstr(rename(khronos = "MatrixBSignedComponentsKHR"))]
    #[enumstr(alias = MatrixBSignedComponentsKHR)]
    BSigned = 0x2,
    /// `CSigned` = 0x4, also `MatrixCSignedComponentsKHR`
    #[enumstr(rename(khronos = "MatrixCSignedComponentsKHR"))]
    #[enumstr(alias = MatrixCSignedComponentsKHR)]
    CSigned = 0x4,
    /// `ResultSigned` = 0x8, also `MatrixResultSignedComponentsKHR`
    #[enumstr(rename(khronos = "MatrixResultSignedComponentsKHR"))]
    #[enumstr(alias = MatrixResultSignedComponentsKHR)]
    ResultSigned = 0x8,
    /// `AccSat` = 0x10, also `SaturatingAccumulationKHR`
    #[enumstr(rename(khronos = "SaturatingAccumulationKHR"))]
    #[enumstr(alias = SaturatingAccumulationKHR)]
    AccSat = 0x10,
}

/// The directions in which a cooperative matrix is reduced.
///
/// [`CooperativeMatrixReduceBit`] is one flag, and [`CooperativeMatrixReduce`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = CooperativeMatrixReduce, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum CooperativeMatrixReduceBit {
    /// `None` = 0
    None = 0,
    /// `Row` = 0x1. Not in MLIR.
    Row = 0x1,
    /// `Column` = 0x2. Not in MLIR.
    Column = 0x2,
    /// `2x2` = 0x4. Not in MLIR.
    #[doc(alias = "2x2")]
    #[enumstr(rename = "2x2")]
    TwoByTwo = 0x4,
}

/// The element types of Intel's subgroup matrix multiply.
///
/// [`MatrixMultiplyAccumulateOperandsBit`] is one flag, and [`MatrixMultiplyAccumulateOperands`] a
/// set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = MatrixMultiplyAccumulateOperands, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MatrixMultiplyAccumulateOperandsBit {
    /// `None` = 0
    None = 0,
    /// `MatrixASignedComponentsINTEL` = 0x1
    MatrixASignedComponentsINTEL = 0x1,
    /// `MatrixBSignedComponentsINTEL` = 0x2
    MatrixBSignedComponentsINTEL = 0x2,
    /// `MatrixCBFloat16INTEL` = 0x4
    MatrixCBFloat16INTEL = 0x4,
    /// `MatrixResultBFloat16INTEL` = 0x8
    MatrixResultBFloat16INTEL = 0x8,
    /// `MatrixAPackedInt8INTEL` = 0x10
    MatrixAPackedInt8INTEL = 0x10,
    /// `MatrixBPackedInt8INTEL` = 0x20
    MatrixBPackedInt8INTEL = 0x20,
    /// `MatrixAPackedInt4INTEL` = 0x40
    MatrixAPackedInt4INTEL = 0x40,
    /// `MatrixBPackedInt4INTEL` = 0x80
    MatrixBPackedInt4INTEL = 0x80,
    /// `MatrixATF32INTEL` = 0x100
    MatrixATF32INTEL = 0x100,
    /// `MatrixBTF32INTEL` = 0x200
    MatrixBTF32INTEL = 0x200,
    /// `MatrixAPackedFloat16INTEL` = 0x400
    MatrixAPackedFloat16INTEL = 0x400,
    /// `MatrixBPackedFloat16INTEL` = 0x800
    MatrixBPackedFloat16INTEL = 0x800,
    /// `MatrixAPackedBFloat16INTEL` = 0x1000
    MatrixAPackedBFloat16INTEL = 0x1000,
    /// `MatrixBPackedBFloat16INTEL` = 0x2000
    MatrixBPackedBFloat16INTEL = 0x2000,
}

/// The layout of the matrix in a cooperative vector instruction.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum CooperativeVectorMatrixLayout {
    /// `RowMajorNV` = 0
    RowMajorNV = 0,
    /// `ColumnMajorNV` = 1
    ColumnMajorNV = 1,
    /// `InferencingOptimalNV` = 2
    InferencingOptimalNV = 2,
    /// `TrainingOptimalNV` = 3
    TrainingOptimalNV = 3,
}

/// How a cooperative vector instruction interprets its components.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ComponentType {
    /// `Float16NV` = 0
    Float16NV = 0,
    /// `Float32NV` = 1
    Float32NV = 1,
    /// `Float64NV` = 2
    Float64NV = 2,
    /// `SignedInt8NV` = 3
    SignedInt8NV = 3,
    /// `SignedInt16NV` = 4
    SignedInt16NV = 4,
    /// `SignedInt32NV` = 5
    SignedInt32NV = 5,
    /// `SignedInt64NV` = 6
    SignedInt64NV = 6,
    /// `UnsignedInt8NV` = 7
    UnsignedInt8NV = 7,
    /// `UnsignedInt16NV` = 8
    UnsignedInt16NV = 8,
    /// `UnsignedInt32NV` = 9
    UnsignedInt32NV = 9,
    /// `UnsignedInt64NV` = 10
    UnsignedInt64NV = 10,
    /// `SignedInt8PackedNV` = 0x3BA247F8
    SignedInt8PackedNV = 0x3BA2_47F8,
    /// `UnsignedInt8PackedNV` = 0x3BA247F9
    UnsignedInt8PackedNV = 0x3BA2_47F9,
    /// `FloatE4M3NV` = 0x3BA247FA
    FloatE4M3NV = 0x3BA2_47FA,
    /// `FloatE5M2NV` = 0x3BA247FB
    FloatE5M2NV = 0x3BA2_47FB,
}
