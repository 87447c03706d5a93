//! Decorations and their operands.

use crate::EnumStr;

/// What `OpDecorate` or `OpMemberDecorate` says of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Decoration {
    RelaxedPrecision = 0,
    SpecId = 1,
    Block = 2,
    BufferBlock = 3,
    RowMajor = 4,
    ColMajor = 5,
    ArrayStride = 6,
    MatrixStride = 7,
    GLSLShared = 8,
    GLSLPacked = 9,
    CPacked = 10,
    BuiltIn = 11,
    NoPerspective = 13,
    Flat = 14,
    Patch = 15,
    Centroid = 16,
    Sample = 17,
    Invariant = 18,
    Restrict = 19,
    Aliased = 20,
    Volatile = 21,
    Constant = 22,
    Coherent = 23,
    NonWritable = 24,
    NonReadable = 25,
    Uniform = 26,
    UniformId = 27,
    SaturatedConversion = 28,
    Stream = 29,
    Location = 30,
    Component = 31,
    Index = 32,
    Binding = 33,
    DescriptorSet = 34,
    Offset = 35,
    XfbBuffer = 36,
    XfbStride = 37,
    FuncParamAttr = 38,
    FPRoundingMode = 39,
    FPFastMathMode = 40,
    LinkageAttributes = 41,
    NoContraction = 42,
    InputAttachmentIndex = 43,
    Alignment = 44,
    MaxByteOffset = 45,
    AlignmentId = 46,
    MaxByteOffsetId = 47,
    /// Not in MLIR.
    SaturatedToLargestFloat8NormalConversionEXT = 4216,
    NoSignedWrap = 4469,
    NoUnsignedWrap = 4470,
    /// Not in MLIR.
    WeightTextureQCOM = 4487,
    /// Not in MLIR.
    BlockMatchTextureQCOM = 4488,
    /// Not in MLIR.
    BlockMatchSamplerQCOM = 4499,
    ExplicitInterpAMD = 4999,
    /// Not in MLIR.
    NodeSharesPayloadLimitsWithAMDX = 5019,
    /// Not in MLIR.
    NodeMaxPayloadsAMDX = 5020,
    /// Not in MLIR.
    TrackFinishWritingAMDX = 5078,
    /// Not in MLIR.
    PayloadNodeNameAMDX = 5091,
    /// Not in MLIR.
    PayloadNodeBaseIndexAMDX = 5098,
    /// Not in MLIR.
    PayloadNodeSparseArrayAMDX = 5099,
    /// Not in MLIR.
    PayloadNodeArraySizeAMDX = 5100,
    /// Not in MLIR.
    PayloadDispatchIndirectAMDX = 5105,
    /// Not in MLIR.
    ArrayStrideIdEXT = 5124,
    /// Not in MLIR.
    OffsetIdEXT = 5125,
    /// Not in MLIR.
    UTFEncodedKHR = 5145,
    OverrideCoverageNV = 5248,
    PassthroughNV = 5250,
    ViewportRelativeNV = 5252,
    SecondaryViewportRelativeNV = 5256,
    #[enumstr(alias = PerPrimitiveNV)]
    PerPrimitiveEXT = 5271,
    /// Not in MLIR.
    PerViewNV = 5272,
    /// Not in MLIR.
    PerTaskNV = 5273,
    #[enumstr(alias = PerVertexNV)]
    PerVertexKHR = 5285,
    #[enumstr(alias = NonUniformEXT)]
    NonUniform = 5300,
    #[enumstr(alias = RestrictPointerEXT)]
    RestrictPointer = 5355,
    #[enumstr(alias = AliasedPointerEXT)]
    AliasedPointer = 5356,
    /// Not in MLIR.
    MemberOffsetNV = 5358,
    /// Not in MLIR.
    HitObjectShaderRecordBufferNV = 5386,
    /// Not in MLIR.
    HitObjectShaderRecordBufferEXT = 5389,
    /// Not in MLIR.
    BankNV = 5397,
    BindlessSamplerNV = 5398,
    BindlessImageNV = 5399,
    BoundSamplerNV = 5400,
    BoundImageNV = 5401,
    /// Not in MLIR.
    CooperativeMatrixTransposeEXT = 5440,
    SIMTCallINTEL = 5599,
    ReferencedIndirectlyINTEL = 5602,
    ClobberINTEL = 5607,
    SideEffectsINTEL = 5608,
    VectorComputeVariableINTEL = 5624,
    FuncParamIOKindINTEL = 5625,
    VectorComputeFunctionINTEL = 5626,
    StackCallINTEL = 5627,
    GlobalVariableOffsetINTEL = 5628,
    #[enumstr(alias = HlslCounterBufferGOOGLE)]
    CounterBuffer = 5634,
    #[enumstr(alias = HlslSemanticGOOGLE)]
    UserSemantic = 5635,
    UserTypeGOOGLE = 5636,
    FunctionRoundingModeINTEL = 5822,
    FunctionDenormModeINTEL = 5823,
    #[enumstr(rename(khronos = "RegisterALTERA"), alias = RegisterALTERA)]
    RegisterINTEL = 5825,
    #[enumstr(rename(khronos = "MemoryALTERA"), alias = MemoryALTERA)]
    MemoryINTEL = 5826,
    #[enumstr(rename(khronos = "NumbanksALTERA"), alias = NumbanksALTERA)]
    NumbanksINTEL = 5827,
    #[enumstr(rename(khronos = "BankwidthALTERA"), alias = BankwidthALTERA)]
    BankwidthINTEL = 5828,
    #[enumstr(rename(khronos = "MaxPrivateCopiesALTERA"))]
    #[enumstr(alias = MaxPrivateCopiesALTERA)]
    MaxPrivateCopiesINTEL = 5829,
    #[enumstr(rename(khronos = "SinglepumpALTERA"), alias = SinglepumpALTERA)]
    SinglepumpINTEL = 5830,
    #[enumstr(rename(khronos = "DoublepumpALTERA"), alias = DoublepumpALTERA)]
    DoublepumpINTEL = 5831,
    #[enumstr(rename(khronos = "MaxReplicatesALTERA"), alias = MaxReplicatesALTERA)]
    MaxReplicatesINTEL = 5832,
    #[enumstr(rename(khronos = "SimpleDualPortALTERA"), alias = SimpleDualPortALTERA)]
    SimpleDualPortINTEL = 5833,
    #[enumstr(rename(khronos = "MergeALTERA"), alias = MergeALTERA)]
    MergeINTEL = 5834,
    #[enumstr(rename(khronos = "BankBitsALTERA"), alias = BankBitsALTERA)]
    BankBitsINTEL = 5835,
    #[enumstr(rename(khronos = "ForcePow2DepthALTERA"), alias = ForcePow2DepthALTERA)]
    ForcePow2DepthINTEL = 5836,
    /// Not in MLIR.
    #[enumstr(alias = StridesizeINTEL)]
    StridesizeALTERA = 5883,
    /// Not in MLIR.
    #[enumstr(alias = WordsizeINTEL)]
    WordsizeALTERA = 5884,
    /// Not in MLIR.
    #[enumstr(alias = TrueDualPortINTEL)]
    TrueDualPortALTERA = 5885,
    #[enumstr(rename(khronos = "BurstCoalesceALTERA"), alias = BurstCoalesceALTERA)]
    BurstCoalesceINTEL = 5899,
    #[enumstr(rename(khronos = "CacheSizeALTERA"), alias = CacheSizeALTERA)]
    CacheSizeINTEL = 5900,
    #[enumstr(rename(khronos = "DontStaticallyCoalesceALTERA"))]
    #[enumstr(alias = DontStaticallyCoalesceALTERA)]
    DontStaticallyCoalesceINTEL = 5901,
    #[enumstr(rename(khronos = "PrefetchALTERA"), alias = PrefetchALTERA)]
    PrefetchINTEL = 5902,
    #[enumstr(rename(khronos = "StallEnableALTERA"), alias = StallEnableALTERA)]
    StallEnableINTEL = 5905,
    #[enumstr(rename(khronos = "FuseLoopsInFunctionALTERA"))]
    #[enumstr(alias = FuseLoopsInFunctionALTERA)]
    FuseLoopsInFunctionINTEL = 5907,
    /// Not in MLIR.
    #[enumstr(alias = MathOpDSPModeINTEL)]
    MathOpDSPModeALTERA = 5909,
    AliasScopeINTEL = 5914,
    NoAliasINTEL = 5915,
    /// Not in MLIR.
    #[enumstr(alias = InitiationIntervalINTEL)]
    InitiationIntervalALTERA = 5917,
    /// Not in MLIR.
    #[enumstr(alias = MaxConcurrencyINTEL)]
    MaxConcurrencyALTERA = 5918,
    /// Not in MLIR.
    #[enumstr(alias = PipelineEnableINTEL)]
    PipelineEnableALTERA = 5919,
    #[enumstr(rename(khronos = "BufferLocationALTERA"), alias = BufferLocationALTERA)]
    BufferLocationINTEL = 5921,
    #[enumstr(rename(khronos = "IOPipeStorageALTERA"), alias = IOPipeStorageALTERA)]
    IOPipeStorageINTEL = 5944,
    FunctionFloatingPointModeINTEL = 6080,
    SingleElementVectorINTEL = 6085,
    VectorComputeCallableFunctionINTEL = 6087,
    MediaBlockIOINTEL = 6140,
    /// Not in MLIR.
    #[enumstr(alias = StallFreeINTEL)]
    StallFreeALTERA = 6151,
    /// Not in MLIR.
    FPMaxErrorDecorationINTEL = 6170,
    /// Not in MLIR.
    #[enumstr(alias = LatencyControlLabelINTEL)]
    LatencyControlLabelALTERA = 6172,
    /// Not in MLIR.
    #[enumstr(alias = LatencyControlConstraintINTEL)]
    LatencyControlConstraintALTERA = 6173,
    /// Not in MLIR.
    #[enumstr(alias = ConduitKernelArgumentINTEL)]
    ConduitKernelArgumentALTERA = 6175,
    /// Not in MLIR.
    #[enumstr(alias = RegisterMapKernelArgumentINTEL)]
    RegisterMapKernelArgumentALTERA = 6176,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceAddressWidthINTEL)]
    MMHostInterfaceAddressWidthALTERA = 6177,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceDataWidthINTEL)]
    MMHostInterfaceDataWidthALTERA = 6178,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceLatencyINTEL)]
    MMHostInterfaceLatencyALTERA = 6179,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceReadWriteModeINTEL)]
    MMHostInterfaceReadWriteModeALTERA = 6180,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceMaxBurstINTEL)]
    MMHostInterfaceMaxBurstALTERA = 6181,
    /// Not in MLIR.
    #[enumstr(alias = MMHostInterfaceWaitRequestINTEL)]
    MMHostInterfaceWaitRequestALTERA = 6182,
    /// Not in MLIR.
    #[enumstr(alias = StableKernelArgumentINTEL)]
    StableKernelArgumentALTERA = 6183,
    /// Not in MLIR.
    HostAccessINTEL = 6188,
    /// Not in MLIR.
    #[enumstr(alias = InitModeINTEL)]
    InitModeALTERA = 6190,
    /// Not in MLIR.
    #[enumstr(alias = ImplementInRegisterMapINTEL)]
    ImplementInRegisterMapALTERA = 6191,
    /// Not in MLIR.
    ConditionalINTEL = 6247,
    CacheControlLoadINTEL = 6442,
    CacheControlStoreINTEL = 6443,
    /// Not in MLIR.
    IntrinsicSAMSUNG = 7040,
}

/// The built-in variable that a `BuiltIn` decoration names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum BuiltIn {
    Position = 0,
    PointSize = 1,
    ClipDistance = 3,
    CullDistance = 4,
    VertexId = 5,
    InstanceId = 6,
    PrimitiveId = 7,
    InvocationId = 8,
    Layer = 9,
    ViewportIndex = 10,
    TessLevelOuter = 11,
    TessLevelInner = 12,
    TessCoord = 13,
    PatchVertices = 14,
    FragCoord = 15,
    PointCoord = 16,
    FrontFacing = 17,
    SampleId = 18,
    SamplePosition = 19,
    SampleMask = 20,
    FragDepth = 22,
    HelperInvocation = 23,
    NumWorkgroups = 24,
    WorkgroupSize = 25,
    WorkgroupId = 26,
    LocalInvocationId = 27,
    GlobalInvocationId = 28,
    LocalInvocationIndex = 29,
    WorkDim = 30,
    GlobalSize = 31,
    EnqueuedWorkgroupSize = 32,
    GlobalOffset = 33,
    GlobalLinearId = 34,
    SubgroupSize = 36,
    SubgroupMaxSize = 37,
    NumSubgroups = 38,
    NumEnqueuedSubgroups = 39,
    SubgroupId = 40,
    SubgroupLocalInvocationId = 41,
    VertexIndex = 42,
    InstanceIndex = 43,
    /// Not in MLIR.
    CoreIDARM = 4160,
    /// Not in MLIR.
    CoreCountARM = 4161,
    /// Not in MLIR.
    CoreMaxIDARM = 4162,
    /// Not in MLIR.
    WarpIDARM = 4163,
    /// Not in MLIR.
    WarpMaxIDARM = 4164,
    #[enumstr(alias = SubgroupEqMaskKHR)]
    SubgroupEqMask = 4416,
    #[enumstr(alias = SubgroupGeMaskKHR)]
    SubgroupGeMask = 4417,
    #[enumstr(alias = SubgroupGtMaskKHR)]
    SubgroupGtMask = 4418,
    #[enumstr(alias = SubgroupLeMaskKHR)]
    SubgroupLeMask = 4419,
    #[enumstr(alias = SubgroupLtMaskKHR)]
    SubgroupLtMask = 4420,
    BaseVertex = 4424,
    BaseInstance = 4425,
    DrawIndex = 4426,
    PrimitiveShadingRateKHR = 4432,
    DeviceIndex = 4438,
    ViewIndex = 4440,
    ShadingRateKHR = 4444,
    /// Not in MLIR.
    TileOffsetQCOM = 4492,
    /// Not in MLIR.
    TileDimensionQCOM = 4493,
    /// Not in MLIR.
    TileApronSizeQCOM = 4494,
    BaryCoordNoPerspAMD = 4992,
    BaryCoordNoPerspCentroidAMD = 4993,
    BaryCoordNoPerspSampleAMD = 4994,
    BaryCoordSmoothAMD = 4995,
    BaryCoordSmoothCentroidAMD = 4996,
    BaryCoordSmoothSampleAMD = 4997,
    BaryCoordPullModelAMD = 4998,
    FragStencilRefEXT = 5014,
    /// Not in MLIR.
    RemainingRecursionLevelsAMDX = 5021,
    /// Not in MLIR.
    ShaderIndexAMDX = 5073,
    /// Not in MLIR.
    SamplerHeapEXT = 5122,
    /// Not in MLIR.
    ResourceHeapEXT = 5123,
    ViewportMaskNV = 5253,
    SecondaryPositionNV = 5257,
    SecondaryViewportMaskNV = 5258,
    PositionPerViewNV = 5261,
    ViewportMaskPerViewNV = 5262,
    FullyCoveredEXT = 5264,
    /// Not in MLIR.
    TaskCountNV = 5274,
    /// Not in MLIR.
    PrimitiveCountNV = 5275,
    /// Not in MLIR.
    PrimitiveIndicesNV = 5276,
    /// Not in MLIR.
    ClipDistancePerViewNV = 5277,
    /// Not in MLIR.
    CullDistancePerViewNV = 5278,
    /// Not in MLIR.
    LayerPerViewNV = 5279,
    /// Not in MLIR.
    MeshViewCountNV = 5280,
    /// Not in MLIR.
    MeshViewIndicesNV = 5281,
    #[enumstr(alias = BaryCoordNV)]
    BaryCoordKHR = 5286,
    #[enumstr(alias = BaryCoordNoPerspNV)]
    BaryCoordNoPerspKHR = 5287,
    #[enumstr(alias = FragmentSizeNV)]
    FragSizeEXT = 5292,
    #[enumstr(alias = InvocationsPerPixelNV)]
    FragInvocationCountEXT = 5293,
    PrimitivePointIndicesEXT = 5294,
    PrimitiveLineIndicesEXT = 5295,
    PrimitiveTriangleIndicesEXT = 5296,
    CullPrimitiveEXT = 5299,
    #[enumstr(alias = LaunchIdNV)]
    LaunchIdKHR = 5319,
    #[enumstr(alias = LaunchSizeNV)]
    LaunchSizeKHR = 5320,
    #[enumstr(alias = WorldRayOriginNV)]
    WorldRayOriginKHR = 5321,
    #[enumstr(alias = WorldRayDirectionNV)]
    WorldRayDirectionKHR = 5322,
    #[enumstr(alias = ObjectRayOriginNV)]
    ObjectRayOriginKHR = 5323,
    #[enumstr(alias = ObjectRayDirectionNV)]
    ObjectRayDirectionKHR = 5324,
    #[enumstr(alias = RayTminNV)]
    RayTminKHR = 5325,
    #[enumstr(alias = RayTmaxNV)]
    RayTmaxKHR = 5326,
    #[enumstr(alias = InstanceCustomIndexNV)]
    InstanceCustomIndexKHR = 5327,
    #[enumstr(alias = ObjectToWorldNV)]
    ObjectToWorldKHR = 5330,
    #[enumstr(alias = WorldToObjectNV)]
    WorldToObjectKHR = 5331,
    HitTNV = 5332,
    #[enumstr(alias = HitKindNV)]
    HitKindKHR = 5333,
    CurrentRayTimeNV = 5334,
    /// Not in MLIR.
    HitTriangleVertexPositionsKHR = 5335,
    /// Not in MLIR.
    HitMicroTriangleVertexPositionsNV = 5337,
    /// Not in MLIR.
    HitMicroTriangleVertexBarycentricsNV = 5344,
    #[enumstr(alias = IncomingRayFlagsNV)]
    IncomingRayFlagsKHR = 5351,
    RayGeometryIndexKHR = 5352,
    /// Not in MLIR.
    HitIsSphereNV = 5359,
    /// Not in MLIR.
    HitIsLSSNV = 5360,
    /// Not in MLIR.
    HitSpherePositionNV = 5361,
    WarpsPerSMNV = 5374,
    SMCountNV = 5375,
    WarpIDNV = 5376,
    SMIDNV = 5377,
    /// Not in MLIR.
    HitLSSPositionsNV = 5396,
    /// Not in MLIR.
    HitKindFrontFacingMicroTriangleNV = 5405,
    /// Not in MLIR.
    HitKindBackFacingMicroTriangleNV = 5406,
    /// Not in MLIR.
    HitSphereRadiusNV = 5420,
    /// Not in MLIR.
    HitLSSRadiiNV = 5421,
    /// Not in MLIR.
    ClusterIDNV = 5436,
    CullMaskKHR = 6021,
}

/// Whether a `LinkageAttributes` decoration imports or exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LinkageType {
    Export = 0,
    Import = 1,
    LinkOnceODR = 2,
    #[enumstr(rename(khronos = "WeakAMD"), alias = WeakAMD)]
    Weak = 3,
}

/// What a `FuncParamAttr` decoration says of a parameter or result.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FunctionParameterAttribute {
    Zext = 0,
    Sext = 1,
    ByVal = 2,
    Sret = 3,
    NoAlias = 4,
    NoCapture = 5,
    NoWrite = 6,
    NoReadWrite = 7,
    #[enumstr(alias = RuntimeAlignedINTEL)]
    RuntimeAlignedALTERA = 5940,
}

/// How the host may access a global variable.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum HostAccessQualifier {
    NoneINTEL = 0,
    ReadINTEL = 1,
    WriteINTEL = 2,
    ReadWriteINTEL = 3,
}

/// When an FPGA initialises a global variable.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum InitializationModeQualifier {
    #[enumstr(alias = InitOnDeviceReprogramINTEL)]
    InitOnDeviceReprogramALTERA = 0,
    #[enumstr(alias = InitOnDeviceResetINTEL)]
    InitOnDeviceResetALTERA = 1,
}
