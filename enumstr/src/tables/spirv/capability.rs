//! The features that a module declares.

use crate::EnumStr;

/// A feature that a module declares with `OpCapability`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Capability {
    Matrix = 0,
    Shader = 1,
    Geometry = 2,
    Tessellation = 3,
    Addresses = 4,
    Linkage = 5,
    Kernel = 6,
    Vector16 = 7,
    Float16Buffer = 8,
    Float16 = 9,
    Float64 = 10,
    Int64 = 11,
    Int64Atomics = 12,
    ImageBasic = 13,
    ImageReadWrite = 14,
    ImageMipmap = 15,
    Pipes = 17,
    Groups = 18,
    DeviceEnqueue = 19,
    LiteralSampler = 20,
    AtomicStorage = 21,
    Int16 = 22,
    TessellationPointSize = 23,
    GeometryPointSize = 24,
    ImageGatherExtended = 25,
    StorageImageMultisample = 27,
    UniformBufferArrayDynamicIndexing = 28,
    SampledImageArrayDynamicIndexing = 29,
    StorageBufferArrayDynamicIndexing = 30,
    StorageImageArrayDynamicIndexing = 31,
    ClipDistance = 32,
    CullDistance = 33,
    ImageCubeArray = 34,
    SampleRateShading = 35,
    ImageRect = 36,
    SampledRect = 37,
    GenericPointer = 38,
    Int8 = 39,
    InputAttachment = 40,
    SparseResidency = 41,
    MinLod = 42,
    Sampled1D = 43,
    Image1D = 44,
    SampledCubeArray = 45,
    SampledBuffer = 46,
    ImageBuffer = 47,
    ImageMSArray = 48,
    StorageImageExtendedFormats = 49,
    ImageQuery = 50,
    DerivativeControl = 51,
    InterpolationFunction = 52,
    TransformFeedback = 53,
    GeometryStreams = 54,
    StorageImageReadWithoutFormat = 55,
    StorageImageWriteWithoutFormat = 56,
    MultiViewport = 57,
    SubgroupDispatch = 58,
    NamedBarrier = 59,
    PipeStorage = 60,
    GroupNonUniform = 61,
    GroupNonUniformVote = 62,
    GroupNonUniformArithmetic = 63,
    GroupNonUniformBallot = 64,
    GroupNonUniformShuffle = 65,
    GroupNonUniformShuffleRelative = 66,
    GroupNonUniformClustered = 67,
    GroupNonUniformQuad = 68,
    ShaderLayer = 69,
    ShaderViewportIndex = 70,
    UniformDecoration = 71,
    /// Not in MLIR.
    CoreBuiltinsARM = 4165,
    /// Not in MLIR.
    TileImageColorReadAccessEXT = 4166,
    /// Not in MLIR.
    TileImageDepthReadAccessEXT = 4167,
    /// Not in MLIR.
    TileImageStencilReadAccessEXT = 4168,
    TensorsARM = 4174,
    #[enumstr(rename(khronos = "StorageTensorArrayDynamicIndexingARM"))]
    #[enumstr(alias = StorageTensorArrayDynamicIndexingARM)]
    StorageTensorArrayDynamicIndexingEXT = 4175,
    #[enumstr(rename(khronos = "StorageTensorArrayNonUniformIndexingARM"))]
    #[enumstr(alias = StorageTensorArrayNonUniformIndexingARM)]
    StorageTensorArrayNonUniformIndexingEXT = 4176,
    GraphARM = 4191,
    /// Not in MLIR.
    CooperativeMatrixLayoutsARM = 4201,
    Float8EXT = 4212,
    Float8CooperativeMatrixEXT = 4213,
    /// Not in MLIR.
    Float6EXT = 4228,
    /// Not in MLIR.
    Float4EXT = 4229,
    /// Not in MLIR.
    Float8UnsignedE8M0EXT = 4230,
    /// Not in MLIR.
    MXInt8EXT = 4231,
    /// Not in MLIR.
    BitcastExtractEXT = 4232,
    FragmentShadingRateKHR = 4422,
    SubgroupBallotKHR = 4423,
    DrawParameters = 4427,
    WorkgroupMemoryExplicitLayoutKHR = 4428,
    WorkgroupMemoryExplicitLayout8BitAccessKHR = 4429,
    WorkgroupMemoryExplicitLayout16BitAccessKHR = 4430,
    SubgroupVoteKHR = 4431,
    #[enumstr(alias = StorageUniformBufferBlock16)]
    StorageBuffer16BitAccess = 4433,
    #[enumstr(rename(khronos = "UniformAndStorageBuffer16BitAccess"))]
    #[enumstr(alias = UniformAndStorageBuffer16BitAccess)]
    StorageUniform16 = 4434,
    StoragePushConstant16 = 4435,
    StorageInputOutput16 = 4436,
    DeviceGroup = 4437,
    MultiView = 4439,
    VariablePointersStorageBuffer = 4441,
    VariablePointers = 4442,
    AtomicStorageOps = 4445,
    SampleMaskPostDepthCoverage = 4447,
    StorageBuffer8BitAccess = 4448,
    UniformAndStorageBuffer8BitAccess = 4449,
    StoragePushConstant8 = 4450,
    DenormPreserve = 4464,
    DenormFlushToZero = 4465,
    SignedZeroInfNanPreserve = 4466,
    RoundingModeRTE = 4467,
    RoundingModeRTZ = 4468,
    RayQueryProvisionalKHR = 4471,
    RayQueryKHR = 4472,
    /// Not in MLIR.
    UntypedPointersKHR = 4473,
    RayTraversalPrimitiveCullingKHR = 4478,
    RayTracingKHR = 4479,
    /// Not in MLIR.
    TextureSampleWeightedQCOM = 4484,
    /// Not in MLIR.
    TextureBoxFilterQCOM = 4485,
    /// Not in MLIR.
    TextureBlockMatchQCOM = 4486,
    /// Not in MLIR.
    TileShadingQCOM = 4495,
    /// Not in MLIR.
    CooperativeMatrixConversionQCOM = 4496,
    /// Not in MLIR.
    TextureBlockMatch2QCOM = 4498,
    /// Not in MLIR.
    MultipleWaitQueuesQCOM = 4539,
    /// Not in MLIR.
    ImageGatherLinearQCOM = 4543,
    /// Not in MLIR.
    ImageGatherExtendedModesQCOM = 4544,
    Float16ImageAMD = 5008,
    ImageGatherBiasLodAMD = 5009,
    FragmentMaskAMD = 5010,
    StencilExportEXT = 5013,
    ImageReadWriteLodAMD = 5015,
    Int64ImageEXT = 5016,
    ShaderClockKHR = 5055,
    /// Not in MLIR.
    ShaderEnqueueAMDX = 5067,
    /// Not in MLIR.
    QuadControlKHR = 5087,
    /// Not in MLIR.
    Int4TypeINTEL = 5112,
    /// Not in MLIR.
    Int4CooperativeMatrixINTEL = 5114,
    BFloat16TypeKHR = 5116,
    BFloat16DotProductKHR = 5117,
    BFloat16CooperativeMatrixKHR = 5118,
    /// Not in MLIR.
    AbortKHR = 5120,
    /// Not in MLIR.
    DescriptorHeapEXT = 5128,
    /// Not in MLIR.
    ConstantDataKHR = 5146,
    /// Not in MLIR.
    PoisonFreezeKHR = 5156,
    WeakLinkageAMD = 5181,
    SampleMaskOverrideCoverageNV = 5249,
    GeometryShaderPassthroughNV = 5251,
    #[enumstr(alias = ShaderViewportIndexLayerNV)]
    ShaderViewportIndexLayerEXT = 5254,
    ShaderViewportMaskNV = 5255,
    ShaderStereoViewNV = 5259,
    PerViewAttributesNV = 5260,
    FragmentFullyCoveredEXT = 5265,
    /// Not in MLIR.
    MeshShadingNV = 5266,
    ImageFootprintNV = 5282,
    MeshShadingEXT = 5283,
    #[enumstr(alias = FragmentBarycentricNV)]
    FragmentBarycentricKHR = 5284,
    #[enumstr(rename(khronos = "ComputeDerivativeGroupQuadsKHR"))]
    #[enumstr(alias = ComputeDerivativeGroupQuadsKHR)]
    ComputeDerivativeGroupQuadsNV = 5288,
    #[enumstr(alias = ShadingRateNV)]
    FragmentDensityEXT = 5291,
    #[enumstr(rename(khronos = "GroupNonUniformPartitionedEXT"))]
    #[enumstr(alias = GroupNonUniformPartitionedEXT)]
    GroupNonUniformPartitionedNV = 5297,
    #[enumstr(alias = ShaderNonUniformEXT)]
    ShaderNonUniform = 5301,
    #[enumstr(alias = RuntimeDescriptorArrayEXT)]
    RuntimeDescriptorArray = 5302,
    #[enumstr(alias = InputAttachmentArrayDynamicIndexingEXT)]
    InputAttachmentArrayDynamicIndexing = 5303,
    #[enumstr(alias = UniformTexelBufferArrayDynamicIndexingEXT)]
    UniformTexelBufferArrayDynamicIndexing = 5304,
    #[enumstr(alias = StorageTexelBufferArrayDynamicIndexingEXT)]
    StorageTexelBufferArrayDynamicIndexing = 5305,
    #[enumstr(alias = UniformBufferArrayNonUniformIndexingEXT)]
    UniformBufferArrayNonUniformIndexing = 5306,
    #[enumstr(alias = SampledImageArrayNonUniformIndexingEXT)]
    SampledImageArrayNonUniformIndexing = 5307,
    #[enumstr(alias = StorageBufferArrayNonUniformIndexingEXT)]
    StorageBufferArrayNonUniformIndexing = 5308,
    #[enumstr(alias = StorageImageArrayNonUniformIndexingEXT)]
    StorageImageArrayNonUniformIndexing = 5309,
    #[enumstr(alias = InputAttachmentArrayNonUniformIndexingEXT)]
    InputAttachmentArrayNonUniformIndexing = 5310,
    #[enumstr(alias = UniformTexelBufferArrayNonUniformIndexingEXT)]
    UniformTexelBufferArrayNonUniformIndexing = 5311,
    #[enumstr(alias = StorageTexelBufferArrayNonUniformIndexingEXT)]
    StorageTexelBufferArrayNonUniformIndexing = 5312,
    /// Not in MLIR.
    RayTracingPositionFetchKHR = 5336,
    RayTracingNV = 5340,
    RayTracingMotionBlurNV = 5341,
    #[enumstr(alias = VulkanMemoryModelKHR)]
    VulkanMemoryModel = 5345,
    #[enumstr(alias = VulkanMemoryModelDeviceScopeKHR)]
    VulkanMemoryModelDeviceScope = 5346,
    #[enumstr(alias = PhysicalStorageBufferAddressesEXT)]
    PhysicalStorageBufferAddresses = 5347,
    #[enumstr(rename(khronos = "ComputeDerivativeGroupLinearKHR"))]
    #[enumstr(alias = ComputeDerivativeGroupLinearKHR)]
    ComputeDerivativeGroupLinearNV = 5350,
    RayTracingProvisionalKHR = 5353,
    /// Not in MLIR.
    CooperativeMatrixNV = 5357,
    FragmentShaderSampleInterlockEXT = 5363,
    FragmentShaderShadingRateInterlockEXT = 5372,
    ShaderSMBuiltinsNV = 5373,
    FragmentShaderPixelInterlockEXT = 5378,
    #[enumstr(alias = DemoteToHelperInvocationEXT)]
    DemoteToHelperInvocation = 5379,
    /// Not in MLIR.
    DisplacementMicromapNV = 5380,
    /// Not in MLIR.
    #[enumstr(alias = RayTracingOpacityMicromapEXT)]
    RayTracingOpacityMicromapKHR = 5381,
    /// Not in MLIR.
    ShaderInvocationReorderNV = 5383,
    /// Not in MLIR.
    ShaderInvocationReorderEXT = 5388,
    BindlessTextureNV = 5390,
    /// Not in MLIR.
    RayQueryPositionFetchKHR = 5391,
    /// Not in MLIR.
    CooperativeVectorNV = 5394,
    /// Not in MLIR.
    AtomicFloat16VectorNV = 5404,
    /// Not in MLIR.
    RayTracingDisplacementMicromapNV = 5409,
    /// Not in MLIR.
    RawAccessChainsNV = 5414,
    /// Not in MLIR.
    RayTracingSpheresGeometryNV = 5418,
    /// Not in MLIR.
    RayTracingLinearSweptSpheresGeometryNV = 5419,
    /// Not in MLIR.
    PushConstantBanksNV = 5423,
    /// Not in MLIR.
    LongVectorEXT = 5425,
    /// Not in MLIR.
    Shader64BitIndexingEXT = 5426,
    /// Not in MLIR.
    CooperativeMatrixConversionsEXT = 5429,
    /// Not in MLIR.
    #[enumstr(alias = CooperativeMatrixReductionsNV)]
    CooperativeMatrixReductionsEXT = 5430,
    /// Not in MLIR.
    CooperativeMatrixConversionsNV = 5431,
    /// Not in MLIR.
    #[enumstr(alias = CooperativeMatrixPerElementOperationsNV)]
    CooperativeMatrixPerElementOperationsEXT = 5432,
    /// Not in MLIR.
    CooperativeMatrixTensorAddressingNV = 5433,
    /// Not in MLIR.
    CooperativeMatrixBlockLoadsNV = 5434,
    /// Not in MLIR.
    CooperativeVectorTrainingNV = 5435,
    /// Not in MLIR.
    RayTracingClusterAccelerationStructureNV = 5437,
    /// Not in MLIR.
    CooperativeMatrixGetCoordinateEXT = 5438,
    /// Not in MLIR.
    TensorAddressingNV = 5439,
    /// Not in MLIR.
    CooperativeMatrixDecodeVectorNV = 5447,
    SubgroupShuffleINTEL = 5568,
    SubgroupBufferBlockIOINTEL = 5569,
    SubgroupImageBlockIOINTEL = 5570,
    SubgroupImageMediaBlockIOINTEL = 5579,
    RoundToInfinityINTEL = 5582,
    FloatingPointModeINTEL = 5583,
    IntegerFunctions2INTEL = 5584,
    FunctionPointersINTEL = 5603,
    IndirectReferencesINTEL = 5604,
    AsmINTEL = 5606,
    AtomicFloat32MinMaxEXT = 5612,
    AtomicFloat64MinMaxEXT = 5613,
    AtomicFloat16MinMaxEXT = 5616,
    VectorComputeINTEL = 5617,
    VectorAnyINTEL = 5619,
    ExpectAssumeKHR = 5629,
    SubgroupAvcMotionEstimationINTEL = 5696,
    SubgroupAvcMotionEstimationIntraINTEL = 5697,
    SubgroupAvcMotionEstimationChromaINTEL = 5698,
    VariableLengthArrayINTEL = 5817,
    FunctionFloatControlINTEL = 5821,
    #[enumstr(rename(khronos = "FPGAMemoryAttributesALTERA"))]
    #[enumstr(alias = FPGAMemoryAttributesALTERA)]
    FPGAMemoryAttributesINTEL = 5824,
    FPFastMathModeINTEL = 5837,
    #[enumstr(rename(khronos = "ArbitraryPrecisionIntegersALTERA"))]
    #[enumstr(alias = ArbitraryPrecisionIntegersALTERA)]
    ArbitraryPrecisionIntegersINTEL = 5844,
    #[enumstr(rename(khronos = "ArbitraryPrecisionFloatingPointALTERA"))]
    #[enumstr(alias = ArbitraryPrecisionFloatingPointALTERA)]
    ArbitraryPrecisionFloatingPointINTEL = 5845,
    UnstructuredLoopControlsINTEL = 5886,
    #[enumstr(rename(khronos = "FPGALoopControlsALTERA"))]
    #[enumstr(alias = FPGALoopControlsALTERA)]
    FPGALoopControlsINTEL = 5888,
    KernelAttributesINTEL = 5892,
    FPGAKernelAttributesINTEL = 5897,
    #[enumstr(rename(khronos = "FPGAMemoryAccessesALTERA"))]
    #[enumstr(alias = FPGAMemoryAccessesALTERA)]
    FPGAMemoryAccessesINTEL = 5898,
    #[enumstr(rename(khronos = "FPGAClusterAttributesALTERA"))]
    #[enumstr(alias = FPGAClusterAttributesALTERA)]
    FPGAClusterAttributesINTEL = 5904,
    #[enumstr(rename(khronos = "LoopFuseALTERA"), alias = LoopFuseALTERA)]
    LoopFuseINTEL = 5906,
    /// Not in MLIR.
    #[enumstr(alias = FPGADSPControlINTEL)]
    FPGADSPControlALTERA = 5908,
    MemoryAccessAliasingINTEL = 5910,
    /// Not in MLIR.
    #[enumstr(alias = FPGAInvocationPipeliningAttributesINTEL)]
    FPGAInvocationPipeliningAttributesALTERA = 5916,
    #[enumstr(rename(khronos = "FPGABufferLocationALTERA"))]
    #[enumstr(alias = FPGABufferLocationALTERA)]
    FPGABufferLocationINTEL = 5920,
    #[enumstr(rename(khronos = "ArbitraryPrecisionFixedPointALTERA"))]
    #[enumstr(alias = ArbitraryPrecisionFixedPointALTERA)]
    ArbitraryPrecisionFixedPointINTEL = 5922,
    #[enumstr(rename(khronos = "USMStorageClassesALTERA"))]
    #[enumstr(alias = USMStorageClassesALTERA)]
    USMStorageClassesINTEL = 5935,
    /// Not in MLIR.
    #[enumstr(alias = RuntimeAlignedAttributeINTEL)]
    RuntimeAlignedAttributeALTERA = 5939,
    #[enumstr(rename(khronos = "IOPipesALTERA"), alias = IOPipesALTERA)]
    IOPipesINTEL = 5943,
    #[enumstr(alias = BlockingPipesINTEL)]
    BlockingPipesALTERA = 5945,
    #[enumstr(rename(khronos = "FPGARegALTERA"), alias = FPGARegALTERA)]
    FPGARegINTEL = 5948,
    #[enumstr(alias = DotProductInputAllKHR)]
    DotProductInputAll = 6016,
    #[enumstr(alias = DotProductInput4x8BitKHR)]
    DotProductInput4x8Bit = 6017,
    #[enumstr(alias = DotProductInput4x8BitPackedKHR)]
    DotProductInput4x8BitPacked = 6018,
    #[enumstr(alias = DotProductKHR)]
    DotProduct = 6019,
    RayCullMaskKHR = 6020,
    CooperativeMatrixKHR = 6022,
    ReplicatedCompositesEXT = 6024,
    BitInstructions = 6025,
    GroupNonUniformRotateKHR = 6026,
    /// Not in MLIR.
    FloatControls2 = 6029,
    /// Not in MLIR.
    FMAKHR = 6030,
    /// Not in MLIR.
    RayTracingOpacityMicromapExecutionModeKHR = 6032,
    AtomicFloat32AddEXT = 6033,
    AtomicFloat64AddEXT = 6034,
    #[enumstr(alias = LongConstantCompositeINTEL)]
    LongCompositesINTEL = 6089,
    #[enumstr(rename(khronos = "OptNoneEXT"), alias = OptNoneEXT)]
    OptNoneINTEL = 6094,
    AtomicFloat16AddEXT = 6095,
    DebugInfoModuleINTEL = 6114,
    #[enumstr(rename(khronos = "BFloat16ConversionINTEL"))]
    #[enumstr(alias = BFloat16ConversionINTEL)]
    Bfloat16ConversionINTEL = 6115,
    #[enumstr(rename(khronos = "SplitBarrierEXT"), alias = SplitBarrierEXT)]
    SplitBarrierINTEL = 6141,
    /// Not in MLIR.
    ArithmeticFenceEXT = 6144,
    /// Not in MLIR.
    #[enumstr(alias = FPGAClusterAttributesV2INTEL)]
    FPGAClusterAttributesV2ALTERA = 6150,
    /// Not in MLIR.
    FPGAKernelAttributesv2INTEL = 6161,
    /// Not in MLIR.
    #[enumstr(alias = TaskSequenceINTEL)]
    TaskSequenceALTERA = 6162,
    /// Not in MLIR.
    FPMaxErrorINTEL = 6169,
    /// Not in MLIR.
    #[enumstr(alias = FPGALatencyControlINTEL)]
    FPGALatencyControlALTERA = 6171,
    /// Not in MLIR.
    #[enumstr(alias = FPGAArgumentInterfacesINTEL)]
    FPGAArgumentInterfacesALTERA = 6174,
    /// Not in MLIR.
    GlobalVariableHostAccessINTEL = 6187,
    /// Not in MLIR.
    #[enumstr(alias = GlobalVariableFPGADecorationsINTEL)]
    GlobalVariableFPGADecorationsALTERA = 6189,
    /// Not in MLIR.
    SubgroupBufferPrefetchINTEL = 6220,
    /// Not in MLIR.
    Subgroup2DBlockIOINTEL = 6228,
    /// Not in MLIR.
    Subgroup2DBlockTransformINTEL = 6229,
    /// Not in MLIR.
    Subgroup2DBlockTransposeINTEL = 6230,
    /// Not in MLIR.
    SubgroupMatrixMultiplyAccumulateINTEL = 6236,
    /// Not in MLIR.
    TernaryBitwiseFunctionINTEL = 6241,
    /// Not in MLIR.
    UntypedVariableLengthArrayINTEL = 6243,
    /// Not in MLIR.
    SpecConditionalINTEL = 6245,
    /// Not in MLIR.
    FunctionVariantsINTEL = 6246,
    /// Not in MLIR.
    PredicatedIOINTEL = 6257,
    /// Not in MLIR.
    RoundedDivideSqrtINTEL = 6265,
    GroupUniformArithmeticKHR = 6400,
    TensorFloat32RoundingINTEL = 6425,
    MaskedGatherScatterINTEL = 6427,
    CacheControlsINTEL = 6441,
    /// Not in MLIR.
    RegisterLimitsINTEL = 6460,
    /// Not in MLIR.
    BindlessImagesINTEL = 6528,
    /// Not in MLIR.
    DotProductFloat16AccFloat32VALVE = 6912,
    /// Not in MLIR.
    DotProductFloat16AccFloat16VALVE = 6913,
    /// Not in MLIR.
    DotProductBFloat16AccVALVE = 6914,
    /// Not in MLIR.
    DotProductFloat8AccFloat32VALVE = 6915,
    /// Not in MLIR.
    IntrinsicSAMSUNG = 7041,
}
