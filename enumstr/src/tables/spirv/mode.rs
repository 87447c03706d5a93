//! What a module says of itself and of its entry points.

use crate::EnumStr;

/// The language that `OpSource` says a module was written in.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[expect(non_camel_case_types, reason = "spelled as printed")]
#[non_exhaustive]
#[repr(u32)]
pub enum SourceLanguage {
    /// `Unknown` = 0
    Unknown = 0,
    /// `ESSL` = 1
    ESSL = 1,
    /// `GLSL` = 2
    GLSL = 2,
    /// `OpenCL_C` = 3
    OpenCL_C = 3,
    /// `OpenCL_CPP` = 4
    OpenCL_CPP = 4,
    /// `HLSL` = 5
    HLSL = 5,
    /// `CPP_for_OpenCL` = 6
    CPP_for_OpenCL = 6,
    /// `SYCL` = 7
    SYCL = 7,
    /// `HERO_C` = 8
    HERO_C = 8,
    /// `NZSL` = 9
    NZSL = 9,
    /// `WGSL` = 10
    WGSL = 10,
    /// `Slang` = 11
    Slang = 11,
    /// `Zig` = 12
    Zig = 12,
    /// `Rust` = 13
    Rust = 13,
    /// `Pred` = 14
    Pred = 14,
    /// `ApilaJai` = 15
    ApilaJai = 15,
}

/// How pointers work: the first operand of `OpMemoryModel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum AddressingModel {
    /// `Logical` = 0
    Logical = 0,
    /// `Physical32` = 1
    Physical32 = 1,
    /// `Physical64` = 2
    Physical64 = 2,
    /// `PhysicalStorageBuffer64` = 5348, also `PhysicalStorageBuffer64EXT`
    #[enumstr(alias = PhysicalStorageBuffer64EXT)]
    PhysicalStorageBuffer64 = 5348,
}

/// The memory model: the second operand of `OpMemoryModel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum MemoryModel {
    /// `Simple` = 0
    Simple = 0,
    /// `GLSL450` = 1
    GLSL450 = 1,
    /// `OpenCL` = 2
    OpenCL = 2,
    /// `Vulkan` = 3, also `VulkanKHR`
    #[enumstr(alias = VulkanKHR)]
    Vulkan = 3,
}

/// The pipeline stage of an `OpEntryPoint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ExecutionModel {
    /// `Vertex` = 0
    Vertex = 0,
    /// `TessellationControl` = 1
    TessellationControl = 1,
    /// `TessellationEvaluation` = 2
    TessellationEvaluation = 2,
    /// `Geometry` = 3
    Geometry = 3,
    /// `Fragment` = 4
    Fragment = 4,
    /// `GLCompute` = 5
    GLCompute = 5,
    /// `Kernel` = 6
    Kernel = 6,
    /// `TaskNV` = 5267. Not in MLIR.
    TaskNV = 5267,
    /// `MeshNV` = 5268. Not in MLIR.
    MeshNV = 5268,
    /// `RayGenerationKHR` = 5313, also `RayGenerationNV`
    #[enumstr(alias = RayGenerationNV)]
    RayGenerationKHR = 5313,
    /// `IntersectionKHR` = 5314, also `IntersectionNV`
    #[enumstr(alias = IntersectionNV)]
    IntersectionKHR = 5314,
    /// `AnyHitKHR` = 5315, also `AnyHitNV`
    #[enumstr(alias = AnyHitNV)]
    AnyHitKHR = 5315,
    /// `ClosestHitKHR` = 5316, also `ClosestHitNV`
    #[enumstr(alias = ClosestHitNV)]
    ClosestHitKHR = 5316,
    /// `MissKHR` = 5317, also `MissNV`
    #[enumstr(alias = MissNV)]
    MissKHR = 5317,
    /// `CallableKHR` = 5318, also `CallableNV`
    #[enumstr(alias = CallableNV)]
    CallableKHR = 5318,
    /// `TaskEXT` = 5364
    TaskEXT = 5364,
    /// `MeshEXT` = 5365
    MeshEXT = 5365,
}

/// A setting that `OpExecutionMode` gives an entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ExecutionMode {
    /// `Invocations` = 0
    Invocations = 0,
    /// `SpacingEqual` = 1
    SpacingEqual = 1,
    /// `SpacingFractionalEven` = 2
    SpacingFractionalEven = 2,
    /// `SpacingFractionalOdd` = 3
    SpacingFractionalOdd = 3,
    /// `VertexOrderCw` = 4
    VertexOrderCw = 4,
    /// `VertexOrderCcw` = 5
    VertexOrderCcw = 5,
    /// `PixelCenterInteger` = 6
    PixelCenterInteger = 6,
    /// `OriginUpperLeft` = 7
    OriginUpperLeft = 7,
    /// `OriginLowerLeft` = 8
    OriginLowerLeft = 8,
    /// `EarlyFragmentTests` = 9
    EarlyFragmentTests = 9,
    /// `PointMode` = 10
    PointMode = 10,
    /// `Xfb` = 11
    Xfb = 11,
    /// `DepthReplacing` = 12
    DepthReplacing = 12,
    /// `DepthGreater` = 14
    DepthGreater = 14,
    /// `DepthLess` = 15
    DepthLess = 15,
    /// `DepthUnchanged` = 16
    DepthUnchanged = 16,
    /// `LocalSize` = 17
    LocalSize = 17,
    /// `LocalSizeHint` = 18
    LocalSizeHint = 18,
    /// `InputPoints` = 19
    InputPoints = 19,
    /// `InputLines` = 20
    InputLines = 20,
    /// `InputLinesAdjacency` = 21
    InputLinesAdjacency = 21,
    /// `Triangles` = 22
    Triangles = 22,
    /// `InputTrianglesAdjacency` = 23
    InputTrianglesAdjacency = 23,
    /// `Quads` = 24
    Quads = 24,
    /// `Isolines` = 25
    Isolines = 25,
    /// `OutputVertices` = 26
    OutputVertices = 26,
    /// `OutputPoints` = 27
    OutputPoints = 27,
    /// `OutputLineStrip` = 28
    OutputLineStrip = 28,
    /// `OutputTriangleStrip` = 29
    OutputTriangleStrip = 29,
    /// `VecTypeHint` = 30
    VecTypeHint = 30,
    /// `ContractionOff` = 31
    ContractionOff = 31,
    /// `Initializer` = 33
    Initializer = 33,
    /// `Finalizer` = 34
    Finalizer = 34,
    /// `SubgroupSize` = 35
    SubgroupSize = 35,
    /// `SubgroupsPerWorkgroup` = 36
    SubgroupsPerWorkgroup = 36,
    /// `SubgroupsPerWorkgroupId` = 37
    SubgroupsPerWorkgroupId = 37,
    /// `LocalSizeId` = 38
    LocalSizeId = 38,
    /// `LocalSizeHintId` = 39
    LocalSizeHintId = 39,
    /// `NonCoherentColorAttachmentReadEXT` = 4169. Not in MLIR.
    NonCoherentColorAttachmentReadEXT = 4169,
    /// `NonCoherentDepthAttachmentReadEXT` = 4170. Not in MLIR.
    NonCoherentDepthAttachmentReadEXT = 4170,
    /// `NonCoherentStencilAttachmentReadEXT` = 4171. Not in MLIR.
    NonCoherentStencilAttachmentReadEXT = 4171,
    /// `SubgroupUniformControlFlowKHR` = 4421
    SubgroupUniformControlFlowKHR = 4421,
    /// `PostDepthCoverage` = 4446
    PostDepthCoverage = 4446,
    /// `DenormPreserve` = 4459
    DenormPreserve = 4459,
    /// `DenormFlushToZero` = 4460
    DenormFlushToZero = 4460,
    /// `SignedZeroInfNanPreserve` = 4461
    SignedZeroInfNanPreserve = 4461,
    /// `RoundingModeRTE` = 4462
    RoundingModeRTE = 4462,
    /// `RoundingModeRTZ` = 4463
    RoundingModeRTZ = 4463,
    /// `NonCoherentTileAttachmentReadQCOM` = 4489. Not in MLIR.
    NonCoherentTileAttachmentReadQCOM = 4489,
    /// `TileShadingRateQCOM` = 4490. Not in MLIR.
    TileShadingRateQCOM = 4490,
    /// `EarlyAndLateFragmentTestsAMD` = 5017
    EarlyAndLateFragmentTestsAMD = 5017,
    /// `StencilRefReplacingEXT` = 5027
    StencilRefReplacingEXT = 5027,
    /// `CoalescingAMDX` = 5069. Not in MLIR.
    CoalescingAMDX = 5069,
    /// `IsApiEntryAMDX` = 5070. Not in MLIR.
    IsApiEntryAMDX = 5070,
    /// `MaxNodeRecursionAMDX` = 5071. Not in MLIR.
    MaxNodeRecursionAMDX = 5071,
    /// `StaticNumWorkgroupsAMDX` = 5072. Not in MLIR.
    StaticNumWorkgroupsAMDX = 5072,
    /// `ShaderIndexAMDX` = 5073. Not in MLIR.
    ShaderIndexAMDX = 5073,
    /// `MaxNumWorkgroupsAMDX` = 5077. Not in MLIR.
    MaxNumWorkgroupsAMDX = 5077,
    /// `StencilRefUnchangedFrontAMD` = 5079
    StencilRefUnchangedFrontAMD = 5079,
    /// `StencilRefGreaterFrontAMD` = 5080
    StencilRefGreaterFrontAMD = 5080,
    /// `StencilRefLessFrontAMD` = 5081
    StencilRefLessFrontAMD = 5081,
    /// `StencilRefUnchangedBackAMD` = 5082
    StencilRefUnchangedBackAMD = 5082,
    /// `StencilRefGreaterBackAMD` = 5083
    StencilRefGreaterBackAMD = 5083,
    /// `StencilRefLessBackAMD` = 5084
    StencilRefLessBackAMD = 5084,
    /// `QuadDerivativesKHR` = 5088. Not in MLIR.
    QuadDerivativesKHR = 5088,
    /// `RequireFullQuadsKHR` = 5089. Not in MLIR.
    RequireFullQuadsKHR = 5089,
    /// `SharesInputWithAMDX` = 5102. Not in MLIR.
    SharesInputWithAMDX = 5102,
    /// `ArithmeticPoisonKHR` = 5157. Not in MLIR.
    ArithmeticPoisonKHR = 5157,
    /// `OutputLinesEXT` = 5269, also `OutputLinesNV`
    #[enumstr(alias = OutputLinesNV)]
    OutputLinesEXT = 5269,
    /// `OutputPrimitivesEXT` = 5270, also `OutputPrimitivesNV`
    #[enumstr(alias = OutputPrimitivesNV)]
    OutputPrimitivesEXT = 5270,
    /// `DerivativeGroupQuadsNV` = 5289, also `DerivativeGroupQuadsKHR`
    #[enumstr(rename(khronos = "DerivativeGroupQuadsKHR"))]
    #[enumstr(alias = DerivativeGroupQuadsKHR)]
    DerivativeGroupQuadsNV = 5289,
    /// `DerivativeGroupLinearNV` = 5290, also `DerivativeGroupLinearKHR`
    #[enumstr(rename(khronos = "DerivativeGroupLinearKHR"))]
    #[enumstr(alias = DerivativeGroupLinearKHR)]
    DerivativeGroupLinearNV = 5290,
    /// `OutputTrianglesEXT` = 5298, also `OutputTrianglesNV`
    #[enumstr(alias = OutputTrianglesNV)]
    OutputTrianglesEXT = 5298,
    /// `PixelInterlockOrderedEXT` = 5366
    PixelInterlockOrderedEXT = 5366,
    /// `PixelInterlockUnorderedEXT` = 5367
    PixelInterlockUnorderedEXT = 5367,
    /// `SampleInterlockOrderedEXT` = 5368
    SampleInterlockOrderedEXT = 5368,
    /// `SampleInterlockUnorderedEXT` = 5369
    SampleInterlockUnorderedEXT = 5369,
    /// `ShadingRateInterlockOrderedEXT` = 5370
    ShadingRateInterlockOrderedEXT = 5370,
    /// `ShadingRateInterlockUnorderedEXT` = 5371
    ShadingRateInterlockUnorderedEXT = 5371,
    /// `Shader64BitIndexingEXT` = 5427. Not in MLIR.
    Shader64BitIndexingEXT = 5427,
    /// `SharedLocalMemorySizeINTEL` = 5618
    SharedLocalMemorySizeINTEL = 5618,
    /// `RoundingModeRTPINTEL` = 5620
    RoundingModeRTPINTEL = 5620,
    /// `RoundingModeRTNINTEL` = 5621
    RoundingModeRTNINTEL = 5621,
    /// `FloatingPointModeALTINTEL` = 5622
    FloatingPointModeALTINTEL = 5622,
    /// `FloatingPointModeIEEEINTEL` = 5623
    FloatingPointModeIEEEINTEL = 5623,
    /// `MaxWorkgroupSizeINTEL` = 5893
    MaxWorkgroupSizeINTEL = 5893,
    /// `MaxWorkDimINTEL` = 5894
    MaxWorkDimINTEL = 5894,
    /// `NoGlobalOffsetINTEL` = 5895
    NoGlobalOffsetINTEL = 5895,
    /// `NumSIMDWorkitemsINTEL` = 5896
    NumSIMDWorkitemsINTEL = 5896,
    /// `SchedulerTargetFmaxMhzINTEL` = 5903
    SchedulerTargetFmaxMhzINTEL = 5903,
    /// `MaximallyReconvergesKHR` = 6023. Not in MLIR.
    MaximallyReconvergesKHR = 6023,
    /// `FPFastMathDefault` = 6028. Not in MLIR.
    FPFastMathDefault = 6028,
    /// `OpacityMicromapIdKHR` = 6031. Not in MLIR.
    OpacityMicromapIdKHR = 6031,
    /// `StreamingInterfaceINTEL` = 6154
    StreamingInterfaceINTEL = 6154,
    /// `RegisterMapInterfaceINTEL` = 6160. Not in MLIR.
    RegisterMapInterfaceINTEL = 6160,
    /// `NamedBarrierCountINTEL` = 6417
    NamedBarrierCountINTEL = 6417,
    /// `MaximumRegistersINTEL` = 6461. Not in MLIR.
    MaximumRegistersINTEL = 6461,
    /// `MaximumRegistersIdINTEL` = 6462. Not in MLIR.
    MaximumRegistersIdINTEL = 6462,
    /// `NamedMaximumRegistersINTEL` = 6463. Not in MLIR.
    NamedMaximumRegistersINTEL = 6463,
}

/// A register limit by name, for the `NamedMaximumRegistersINTEL` mode.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum NamedMaximumNumberOfRegisters {
    /// `AutoINTEL` = 0
    AutoINTEL = 0,
}
