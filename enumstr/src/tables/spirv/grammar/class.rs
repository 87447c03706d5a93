//! The classes of opcode.

use crate::EnumStr;

/// The section of the SPIR-V specification that lists an opcode. Its name is the grammar's tag.
///
/// Khronos puts many opcodes of extensions in `Reserved` or `Exclude`, whatever they do.
///
/// ```
/// use enumstr::spirv::Opcode;
/// use enumstr::spirv::grammar::Class;
///
/// assert_eq!(Opcode::OpTypeInt.class(), Class::TypeDeclaration);
/// assert_eq!(Opcode::OpBranch.class().to_str(), "Control-Flow");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumStr)]
#[enumstr(without(numbers))]
#[non_exhaustive]
pub enum Class {
    /// The specification does not list the opcode.
    #[enumstr(rename = "@exclude")]
    Exclude,
    /// For example `OpNop`.
    Miscellaneous,
    /// For example `OpSourceContinued`.
    Debug,
    /// For example `OpDecorate`.
    Annotation,
    /// For example `OpExtension`.
    Extension,
    /// For example `OpMemoryModel`.
    #[enumstr(rename = "Mode-Setting")]
    ModeSetting,
    /// For example `OpTypeVoid`.
    #[enumstr(rename = "Type-Declaration")]
    TypeDeclaration,
    /// For example `OpConstantTrue`.
    #[enumstr(rename = "Constant-Creation")]
    ConstantCreation,
    /// For example `OpVariable`.
    Memory,
    /// For example `OpFunction`.
    Function,
    /// For example `OpSampledImage`.
    Image,
    /// For example `OpConvertFToU`.
    Conversion,
    /// For example `OpVectorExtractDynamic`.
    Composite,
    /// For example `OpSNegate`.
    Arithmetic,
    /// For example `OpShiftRightLogical`.
    Bit,
    /// For example `OpAny`.
    #[enumstr(rename = "Relational_and_Logical")]
    RelationalAndLogical,
    /// For example `OpDPdx`.
    Derivative,
    /// For example `OpPhi`.
    #[enumstr(rename = "Control-Flow")]
    ControlFlow,
    /// For example `OpAtomicLoad`.
    Atomic,
    /// For example `OpEmitVertex`.
    Primitive,
    /// For example `OpControlBarrier`.
    Barrier,
    /// For example `OpGroupAsyncCopy`.
    Group,
    /// For example `OpEnqueueMarker`.
    #[enumstr(rename = "Device-Side_Enqueue")]
    DeviceSideEnqueue,
    /// For example `OpReadPipe`.
    Pipe,
    /// For example `OpGroupNonUniformElect`.
    #[enumstr(rename = "Non-Uniform")]
    NonUniform,
    /// For example `OpTensorReadARM`.
    Tensor,
    /// For example `OpGraphConstantARM`.
    Graph,
    /// For example `OpTraceRayKHR`.
    Reserved,
}
