//! The enums of SPIR-V. Needs the `spirv` feature.
//!
//! `to_str` gives MLIR's spelling, and `to_khronos_str` that of `spirv-dis`. Both parse. A value that
//! MLIR does not know has its Khronos name in both, and its docs say so. A set prints in declared
//! order in both, though `spirv-dis` prints the lowest bit first. Identifiers keep the printed
//! spelling, so that a search for it finds them.
//!
//! The `spirv-grammar` feature adds two modules. `reader` reads a binary module. `grammar` has each
//! instruction's operands, and what each value needs.
//!
//! ```
//! use enumstr::spirv::{Dim, MemoryAccess, Opcode};
//!
//! assert_eq!(Opcode::from_u32(21), Some(Opcode::OpTypeInt));
//! assert_eq!((Dim::Dim2D.to_str(), Dim::Dim2D.to_khronos_str()), ("Dim2D", "2D"));
//! assert_eq!(MemoryAccess::open(3).to_string(), "Volatile|Aligned");
//! ```

mod arithmetic;
mod capability;
mod control;
mod decoration;
mod extended;
mod extension;
mod generator;
#[cfg(feature = "spirv-grammar")]
pub mod grammar;
mod image;
mod matrix;
mod memory;
mod mode;
mod opcode;
mod ray;
#[cfg(feature = "spirv-grammar")]
pub mod reader;
mod target;
mod tensor;

pub use self::arithmetic::*;
pub use self::capability::*;
pub use self::control::*;
pub use self::decoration::*;
pub use self::extended::*;
pub use self::extension::*;
pub use self::generator::*;
pub use self::image::*;
pub use self::matrix::*;
pub use self::memory::*;
pub use self::mode::*;
pub use self::opcode::*;
pub use self::ray::*;
pub use self::target::*;
pub use self::tensor::*;
use crate::{Table, Value};

/// A module is a sequence of words.
pub type Word = u32;

/// The first word of a module.
pub const MAGIC_NUMBER: Word = 0x0723_0203;

pub(crate) const TABLES: &[&Table] = &[
    AccessQualifier::TABLE,
    AddressingModel::TABLE,
    AmdGcnShader::TABLE,
    AmdShaderBallot::TABLE,
    AmdShaderExplicitVertexParameter::TABLE,
    AmdShaderTrinaryMinmax::TABLE,
    ArmExperimentalMlOperations::TABLE,
    ArmMotionEngine::TABLE,
    BuiltIn::TABLE,
    Capability::TABLE,
    ClientAPI::TABLE,
    ClspvKernelPropertyFlags::TABLE,
    ClspvReflection::TABLE,
    ComponentType::TABLE,
    CooperativeMatrixLayoutKHR::TABLE,
    CooperativeMatrixOperandsKHR::TABLE,
    CooperativeMatrixReduce::TABLE,
    CooperativeMatrixUseKHR::TABLE,
    CooperativeVectorMatrixLayout::TABLE,
    DebugBreak::TABLE,
    DebugInfo::TABLE,
    DebugInfoBaseTypeAttributeEncoding::TABLE,
    DebugInfoCompositeType::TABLE,
    DebugInfoFlags::TABLE,
    DebugInfoOperation::TABLE,
    DebugInfoTypeQualifier::TABLE,
    DebugPrintf::TABLE,
    Decoration::TABLE,
    DeviceType::TABLE,
    Dim::TABLE,
    ExecutionMode::TABLE,
    ExecutionModel::TABLE,
    Extension::TABLE,
    FPDenormMode::TABLE,
    FPEncoding::TABLE,
    FPFastMathMode::TABLE,
    FPOperationMode::TABLE,
    FPRoundingMode::TABLE,
    FragmentShadingRate::TABLE,
    FunctionControl::TABLE,
    FunctionParameterAttribute::TABLE,
    GatherModes::TABLE,
    Generator::TABLE,
    GlslStd450::TABLE,
    GraphDebugInfo::TABLE,
    GroupOperation::TABLE,
    HostAccessQualifier::TABLE,
    ImageArrayedInfo::TABLE,
    ImageChannelDataType::TABLE,
    ImageChannelOrder::TABLE,
    ImageDepthInfo::TABLE,
    ImageFormat::TABLE,
    ImageOperands::TABLE,
    ImageSamplerUseInfo::TABLE,
    ImageSamplingInfo::TABLE,
    InitializationModeQualifier::TABLE,
    InstructionSet::TABLE,
    KernelEnqueueFlags::TABLE,
    KernelProfilingInfo::TABLE,
    LinkageType::TABLE,
    LoadCacheControl::TABLE,
    LoopControl::TABLE,
    MatrixLayout::TABLE,
    MatrixMultiplyAccumulateOperands::TABLE,
    MemoryAccess::TABLE,
    MemoryModel::TABLE,
    MemorySemantics::TABLE,
    NamedMaximumNumberOfRegisters::TABLE,
    Opcode::TABLE,
    OpenClDebugInfo::TABLE,
    OpenClDebugInfoBaseTypeAttributeEncoding::TABLE,
    OpenClDebugInfoCompositeType::TABLE,
    OpenClDebugInfoFlags::TABLE,
    OpenClDebugInfoImportedEntity::TABLE,
    OpenClDebugInfoOperation::TABLE,
    OpenClDebugInfoTypeQualifier::TABLE,
    OpenClStd::TABLE,
    OverflowModes::TABLE,
    PackedVectorFormat::TABLE,
    QuadSwapDirection::TABLE,
    QuantizationModes::TABLE,
    RawAccessChainOperands::TABLE,
    RayFlags::TABLE,
    RayQueryCandidateIntersectionType::TABLE,
    RayQueryCommittedIntersectionType::TABLE,
    RayQueryIntersection::TABLE,
    SamplerAddressingMode::TABLE,
    SamplerFilterMode::TABLE,
    Scope::TABLE,
    SelectionControl::TABLE,
    ShaderDebugInfo::TABLE,
    ShaderDebugInfoBaseTypeAttributeEncoding::TABLE,
    ShaderDebugInfoBuildIdentifierFlags::TABLE,
    ShaderDebugInfoCompositeType::TABLE,
    ShaderDebugInfoFlags::TABLE,
    ShaderDebugInfoImportedEntity::TABLE,
    ShaderDebugInfoOperation::TABLE,
    ShaderDebugInfoTypeQualifier::TABLE,
    SourceLanguage::TABLE,
    StorageClass::TABLE,
    StoreCacheControl::TABLE,
    TensorAddressingOperands::TABLE,
    TensorClampMode::TABLE,
    TensorOperands::TABLE,
    <Tosa as Value>::TABLE,
    TosaExtAccType::TABLE,
    TosaExtNaNPropagationModeType::TABLE,
    TosaExtResizeModeType::TABLE,
    TosaExtRoundingModeType::TABLE,
    Vendor::TABLE,
    Version::TABLE,
    VkspReflection::TABLE,
];
