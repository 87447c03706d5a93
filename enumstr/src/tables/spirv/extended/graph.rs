//! The operators of a graph.

use crate::EnumStr;

/// An instruction of the extended set `TOSA.001000.1`.
///
/// One is called `TABLE`, so its [`Table`](crate::Table) is `<Tosa as Value>::TABLE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum Tosa {
    /// `ARGMAX` = 0
    ARGMAX = 0,
    /// `AVG_POOL2D` = 1
    AVG_POOL2D = 1,
    /// `CONV2D` = 2
    CONV2D = 2,
    /// `CONV3D` = 3
    CONV3D = 3,
    /// `DEPTHWISE_CONV2D` = 4
    DEPTHWISE_CONV2D = 4,
    /// `FFT2D` = 5
    FFT2D = 5,
    /// `MATMUL` = 6
    MATMUL = 6,
    /// `MAX_POOL2D` = 7
    MAX_POOL2D = 7,
    /// `RFFT2D` = 8
    RFFT2D = 8,
    /// `TRANSPOSE_CONV2D` = 9
    TRANSPOSE_CONV2D = 9,
    /// `CLAMP` = 10
    CLAMP = 10,
    /// `ERF` = 11
    ERF = 11,
    /// `SIGMOID` = 12
    SIGMOID = 12,
    /// `TANH` = 13
    TANH = 13,
    /// `ADD` = 14
    ADD = 14,
    /// `ARITHMETIC_RIGHT_SHIFT` = 15
    ARITHMETIC_RIGHT_SHIFT = 15,
    /// `BITWISE_AND` = 16
    BITWISE_AND = 16,
    /// `BITWISE_OR` = 17
    BITWISE_OR = 17,
    /// `BITWISE_XOR` = 18
    BITWISE_XOR = 18,
    /// `INTDIV` = 19
    INTDIV = 19,
    /// `LOGICAL_AND` = 20
    LOGICAL_AND = 20,
    /// `LOGICAL_LEFT_SHIFT` = 21
    LOGICAL_LEFT_SHIFT = 21,
    /// `LOGICAL_RIGHT_SHIFT` = 22
    LOGICAL_RIGHT_SHIFT = 22,
    /// `LOGICAL_OR` = 23
    LOGICAL_OR = 23,
    /// `LOGICAL_XOR` = 24
    LOGICAL_XOR = 24,
    /// `MAXIMUM` = 25
    MAXIMUM = 25,
    /// `MINIMUM` = 26
    MINIMUM = 26,
    /// `MUL` = 27
    MUL = 27,
    /// `POW` = 28
    POW = 28,
    /// `SUB` = 29
    SUB = 29,
    /// `TABLE` = 30
    TABLE = 30,
    /// `ABS` = 31
    ABS = 31,
    /// `BITWISE_NOT` = 32
    BITWISE_NOT = 32,
    /// `CEIL` = 33
    CEIL = 33,
    /// `CLZ` = 34
    CLZ = 34,
    /// `COS` = 35
    COS = 35,
    /// `EXP` = 36
    EXP = 36,
    /// `FLOOR` = 37
    FLOOR = 37,
    /// `LOG` = 38
    LOG = 38,
    /// `LOGICAL_NOT` = 39
    LOGICAL_NOT = 39,
    /// `NEGATE` = 40
    NEGATE = 40,
    /// `RECIPROCAL` = 41
    RECIPROCAL = 41,
    /// `RSQRT` = 42
    RSQRT = 42,
    /// `SIN` = 43
    SIN = 43,
    /// `SELECT` = 44
    SELECT = 44,
    /// `EQUAL` = 45
    EQUAL = 45,
    /// `GREATER` = 46
    GREATER = 46,
    /// `GREATER_EQUAL` = 47
    GREATER_EQUAL = 47,
    /// `REDUCE_ALL` = 48
    REDUCE_ALL = 48,
    /// `REDUCE_ANY` = 49
    REDUCE_ANY = 49,
    /// `REDUCE_MAX` = 50
    REDUCE_MAX = 50,
    /// `REDUCE_MIN` = 51
    REDUCE_MIN = 51,
    /// `REDUCE_PRODUCT` = 52
    REDUCE_PRODUCT = 52,
    /// `REDUCE_SUM` = 53
    REDUCE_SUM = 53,
    /// `CONCAT` = 54
    CONCAT = 54,
    /// `PAD` = 55
    PAD = 55,
    /// `RESHAPE` = 56
    RESHAPE = 56,
    /// `REVERSE` = 57
    REVERSE = 57,
    /// `SLICE` = 58
    SLICE = 58,
    /// `TILE` = 59
    TILE = 59,
    /// `TRANSPOSE` = 60
    TRANSPOSE = 60,
    /// `GATHER` = 61
    GATHER = 61,
    /// `SCATTER` = 62
    SCATTER = 62,
    /// `RESIZE` = 63
    RESIZE = 63,
    /// `CAST` = 64
    CAST = 64,
    /// `RESCALE` = 65
    RESCALE = 65,
}

/// An instruction of the extended set `Arm.MotionEngine.100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum ArmMotionEngine {
    /// `MIN_SAD` = 0
    MIN_SAD = 0,
    /// `MIN_SAD_COST` = 1
    MIN_SAD_COST = 1,
    /// `RAW_SAD` = 2
    RAW_SAD = 2,
}

/// An instruction of the extended set `Arm.ExperimentalMLOperations`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ArmExperimentalMlOperations {
    /// `CALL` = 0
    CALL = 0,
}
