//! Decorations and their operands.

use crate::EnumStr;

/// What `OpDecorate` or `OpMemberDecorate` says of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Decoration {
    /// `RelaxedPrecision` = 0
    RelaxedPrecision = 0,
    /// `SpecId` = 1
    SpecId = 1,
    /// `Block` = 2
    Block = 2,
    /// `BufferBlock` = 3
    BufferBlock = 3,
    /// `RowMajor` = 4
    RowMajor = 4,
    /// `ColMajor` = 5
    ColMajor = 5,
    /// `ArrayStride` = 6
    ArrayStride = 6,
    /// `MatrixStride` = 7
    MatrixStride = 7,
    /// `GLSLShared` = 8
    GLSLShared = 8,
    /// `GLSLPacked` = 9
    GLSLPacked = 9,
    /// `CPacked` = 10
    CPacked = 10,
    /// `BuiltIn` = 11
    BuiltIn = 11,
    /// `NoPerspective` = 13
    NoPerspective = 13,
    /// `Flat` = 14
    Flat = 14,
    /// `Patch` = 15
    Patch = 15,
    /// `Centroid` = 16
    Centroid = 16,
    /// `Sample` = 17
    Sample = 17,
    /// `Invariant` = 18
    Invariant = 18,
    /// `Restrict` = 19
    Restrict = 19,
    /// `Aliased` = 20
    Aliased = 20,
    /// `Volatile` = 21
    Volatile = 21,
    /// `Constant` = 22
    Constant = 22,
    /// `Coherent` = 23
    Coherent = 23,
    /// `NonWritable` = 24
    NonWritable = 24,
    /// `NonReadable` = 25
    NonReadable = 25,
    /// `Uniform` = 26
    Uniform = 26,
    /// `UniformId` = 27
    UniformId = 27,
    /// `SaturatedConversion` = 28
    SaturatedConversion = 28,
    /// `Stream` = 29
    Stream = 29,
    /// `Location` = 30
    Location = 30,
    /// `Component` = 31
    Component = 31,
    /// `Index` = 32
    Index = 32,
    /// `Binding` = 33
    Binding = 33,
    /// `DescriptorSet` = 34
    DescriptorSet = 34,
    /// `Offset` = 35
    Offset = 35,
    /// `XfbBuffer` = 36
    XfbBuffer = 36,
    /// `XfbStride` = 37
    XfbStride = 37,
    /// `FuncParamAttr` = 38
    FuncParamAttr = 38,
    /// `FPRoundingMode` = 39
    FPRoundingMode = 39,
    /// `FPFastMathMode` = 40
    FPFastMathMode = 40,
    /// `LinkageAttributes` = 41
    LinkageAttributes = 41,
    /// `NoContraction` = 42
    NoContraction = 42,
    /// `InputAttachmentIndex` = 43
    InputAttachmentIndex = 43,
    /// `Alignment` = 44
    Alignment = 44,
    /// `MaxByteOffset` = 45
    MaxByteOffset = 45,
    /// `AlignmentId` = 46
    AlignmentId = 46,
    /// `MaxByteOffsetId` = 47
    MaxByteOffsetId = 47,
    /// `SaturatedToLargestFloat8NormalConversionEXT` = 4216. Not in MLIR.
    SaturatedToLargestFloat8NormalConversionEXT = 4216,
    /// `NoSignedWrap` = 4469
    NoSignedWrap = 4469,
    /// `NoUnsignedWrap` = 4470
    NoUnsignedWrap = 4470,
    /// `WeightTextureQCOM` = 4487. Not in MLIR.
    WeightTextureQCOM = 4487,
    /// `BlockMatchTextureQCOM` = 4488. Not in MLIR.
    BlockMatchTextureQCOM = 4488,
    /// `BlockMatchSamplerQCOM` = 4499. Not in MLIR.
    BlockMatchSamplerQCOM = 4499,
    /// `ExplicitInterpAMD` = 4999
    ExplicitInterpAMD = 4999,
    /// `NodeSharesPayloadLimitsWithAMDX` = 5019. Not in MLIR.
    NodeSharesPayloadLimitsWithAMDX = 5019,
    /// `NodeMaxPayloadsAMDX` = 5020. Not in MLIR.
    NodeMaxPayloadsAMDX = 5020,
    /// `TrackFinishWritingAMDX` = 5078. Not in MLIR.
    TrackFinishWritingAMDX = 5078,
    /// `PayloadNodeNameAMDX` = 5091. Not in MLIR.
    PayloadNodeNameAMDX = 5091,
    /// `PayloadNodeBaseIndexAMDX` = 5098. Not in MLIR.
    PayloadNodeBaseIndexAMDX = 5098,
    /// `PayloadNodeSparseArrayAMDX` = 5099. Not in MLIR.
    PayloadNodeSparseArrayAMDX = 5099,
    /// `PayloadNodeArraySizeAMDX` = 5100. Not in MLIR.
    PayloadNodeArraySizeAMDX = 5100,
    /// `PayloadDispatchIndirectAMDX` = 5105. Not in MLIR.
    PayloadDispatchIndirectAMDX = 5105,
    /// `ArrayStrideIdEXT` = 5124. Not in MLIR.
    ArrayStrideIdEXT = 5124,
    /// `OffsetIdEXT` = 5125. Not in MLIR.
    OffsetIdEXT = 5125,
    /// `UTFEncodedKHR` = 5145. Not in MLIR.
    UTFEncodedKHR = 5145,
    /// `OverrideCoverageNV` = 5248
    OverrideCoverageNV = 5248,
    /// `PassthroughNV` = 5250
    PassthroughNV = 5250,
    /// `ViewportRelativeNV` = 5252
    ViewportRelativeNV = 5252,
    /// `SecondaryViewportRelativeNV` = 5256
    SecondaryViewportRelativeNV = 5256,
    /// `PerPrimitiveEXT` = 5271, also `PerPrimitiveNV`
    #[enumstr(alias = PerPrimitiveNV)]
    PerPrimitiveEXT = 5271,
    /// `PerViewNV` = 5272. Not in MLIR.
    PerViewNV = 5272,
    /// `PerTaskNV` = 5273. Not in MLIR.
    PerTaskNV = 5273,
    /// `PerVertexKHR` = 5285, also `PerVertexNV`
    #[enumstr(alias = PerVertexNV)]
    PerVertexKHR = 5285,
    /// `NonUniform` = 5300, also `NonUniformEXT`
    #[enumstr(alias = NonUniformEXT)]
    NonUniform = 5300,
    /// `RestrictPointer` = 5355, also `RestrictPointerEXT`
    #[enumstr(alias = RestrictPointerEXT)]
    RestrictPointer = 5355,
    /// `AliasedPointer` = 5356, also `AliasedPointerEXT`
    #[enumstr(alias = AliasedPointerEXT)]
    AliasedPointer = 5356,
    /// `MemberOffsetNV` = 5358. Not in MLIR.
    MemberOffsetNV = 5358,
    /// `HitObjectShaderRecordBufferNV` = 5386. Not in MLIR.
    HitObjectShaderRecordBufferNV = 5386,
    /// `HitObjectShaderRecordBufferEXT` = 5389. Not in MLIR.
    HitObjectShaderRecordBufferEXT = 5389,
    /// `BankNV` = 5397. Not in MLIR.
    BankNV = 5397,
    /// `BindlessSamplerNV` = 5398
    BindlessSamplerNV = 5398,
    /// `BindlessImageNV` = 5399
    BindlessImageNV = 5399,
    /// `BoundSamplerNV` = 5400
    BoundSamplerNV = 5400,
    /// `BoundImageNV` = 5401
    BoundImageNV = 5401,
    /// `CooperativeMatrixTransposeEXT` = 5440. Not in MLIR.
    CooperativeMatrixTransposeEXT = 5440,
    /// `SIMTCallINTEL` = 5599
    SIMTCallINTEL = 5599,
    /// `ReferencedIndirectlyINTEL` = 5602
    ReferencedIndirectlyINTEL = 5602,
    /// `ClobberINTEL` = 5607
    ClobberINTEL = 5607,
    /// `SideEffectsINTEL` = 5608
    SideEffectsINTEL = 5608,
    /// `VectorComputeVariableINTEL` = 5624
    VectorComputeVariableINTEL = 5624,
    /// `FuncParamIOKindINTEL` = 5625
    FuncParamIOKindINTEL = 5625,
    /// `VectorComputeFunctionINTEL` = 5626
    VectorComputeFunctionINTEL = 5626,
    /// `StackCallINTEL` = 5627
    StackCallINTEL = 5627,
    /// `GlobalVariableOffsetINTEL` = 5628
    GlobalVariableOffsetINTEL = 5628,
    /// `CounterBuffer` = 5634, also `HlslCounterBufferGOOGLE`
    #[enumstr(alias = HlslCounterBufferGOOGLE)]
    CounterBuffer = 5634,
    /// `UserSemantic` = 5635, also `HlslSemanticGOOGLE`
    #[enumstr(alias = HlslSemanticGOOGLE)]
    UserSemantic = 5635,
    /// `UserTypeGOOGLE` = 5636
    UserTypeGOOGLE = 5636,
    /// `FunctionRoundingModeINTEL` = 5822
    FunctionRoundingModeINTEL = 5822,
    /// `FunctionDenormModeINTEL` = 5823
    FunctionDenormModeINTEL = 5823,
    /// `RegisterINTEL` = 5825, also `RegisterALTERA`
    #[enumstr(rename(khronos = "RegisterALTERA"), alias = RegisterALTERA)]
    RegisterINTEL = 5825,
    /// `MemoryINTEL` = 5826, also `MemoryALTERA`
    #[enumstr(rename(khronos = "MemoryALTERA"), alias = MemoryALTERA)]
    MemoryINTEL = 5826,
    /// `NumbanksINTEL` = 5827, also `NumbanksALTERA`
    #[enumstr(rename(khronos = "NumbanksALTERA"), alias = NumbanksALTERA)]
    NumbanksINTEL = 5827,
    /// `BankwidthINTEL` = 5828, also `BankwidthALTERA`
    #[enumstr(rename(khronos = "BankwidthALTERA"), alias = BankwidthALTERA)]
    BankwidthINTEL = 5828,
    /// `MaxPrivateCopiesINTEL` = 5829, also `MaxPrivateCopiesALTERA`
    #[enumstr(rename(khronos = "MaxPrivateCopiesALTERA"))]
    #[enumstr(alias = MaxPrivateCopiesALTERA)]
    MaxPrivateCopiesINTEL = 5829,
    /// `SinglepumpINTEL` = 5830, also `SinglepumpALTERA`
    #[enumstr(rename(khronos = "SinglepumpALTERA"), alias = SinglepumpALTERA)]
    SinglepumpINTEL = 5830,
    /// `DoublepumpINTEL` = 5831, also `DoublepumpALTERA`
    #[enumstr(rename(khronos = "DoublepumpALTERA"), alias = DoublepumpALTERA)]
    DoublepumpINTEL = 5831,
    /// `MaxReplicatesINTEL` = 5832, also `MaxReplicatesALTERA`
    #[enumstr(rename(khronos = "MaxReplicatesALTERA"), alias = MaxReplicatesALTERA)]
    MaxReplicatesINTEL = 5832,
    /// `SimpleDualPortINTEL` = 5833, also `SimpleDualPortALTERA`
    #[enumstr(rename(khronos = "SimpleDualPortALTERA"), alias = SimpleDualPortALTERA)]
    SimpleDualPortINTEL = 5833,
    /// `MergeINTEL` = 5834, also `MergeALTERA`
    #[enumstr(rename(khronos = "MergeALTERA"), alias = MergeALTERA)]
    MergeINTEL = 5834,
    /// `BankBitsINTEL` = 5835, also `BankBitsALTERA`
    #[enumstr(rename(khronos = "BankBitsALTERA"), alias = BankBitsALTERA)]
    BankBitsINTEL = 5835,
    /// `ForcePow2DepthINTEL` = 5836, also `ForcePow2DepthALTERA`
    #[enumstr(rename(khronos = "ForcePow2DepthALTERA"), alias = ForcePow2DepthALTERA)]
    ForcePow2DepthINTEL = 5836,
    /// `StridesizeALTERA` = 5883, also `StridesizeINTEL`. Not in MLIR.
    #[enumstr(alias = StridesizeINTEL)]
    StridesizeALTERA = 5883,
    /// `WordsizeALTERA` = 5884, also `WordsizeINTEL`. Not in MLIR.
    #[enumstr(alias = WordsizeINTEL)]
    WordsizeALTERA = 5884,
    /// `TrueDualPortALTERA` = 5885, also `TrueDualPortINTEL`. Not in MLIR.
    #[enumstr(alias = TrueDualPortINTEL)]
    TrueDualPortALTERA = 5885,
    /// `BurstCoalesceINTEL` = 5899, also `BurstCoalesceALTERA`
    #[enumstr(rename(khronos = "BurstCoalesceALTERA"), alias = BurstCoalesceALTERA)]
    BurstCoalesceINTEL = 5899,
    /// `CacheSizeINTEL` = 5900, also `CacheSizeALTERA`
    #[enumstr(rename(khronos = "CacheSizeALTERA"), alias = CacheSizeALTERA)]
    CacheSizeINTEL = 5900,
    /// `DontStaticallyCoalesceINTEL` = 5901, also `DontStaticallyCoalesceALTERA`
    #[enumstr(rename(khronos = "DontStaticallyCoalesceALTERA"))]
    #[enumstr(alias = DontStaticallyCoalesceALTERA)]
    DontStaticallyCoalesceINTEL = 5901,
    /// `PrefetchINTEL` = 5902, also `PrefetchALTERA`
    #[enumstr(rename(khronos = "PrefetchALTERA"), alias = PrefetchALTERA)]
    PrefetchINTEL = 5902,
    /// `StallEnableINTEL` = 5905, also `StallEnableALTERA`
    #[enumstr(rename(khronos = "StallEnableALTERA"), alias = StallEnableALTERA)]
    StallEnableINTEL = 5905,
    /// `FuseLoopsInFunctionINTEL` = 5907, also `FuseLoopsInFunctionALTERA`
    #[enumstr(rename(khronos = "FuseLoopsInFunctionALTERA"))]
    #[enumstr(alias = FuseLoopsInFunctionALTERA)]
    FuseLoopsInFunctionINTEL = 5907,
    /// `MathOpDSPModeALTERA` = 5909, also `MathOpDSPModeINTEL`. Not in MLIR.
    #[enumstr(alias = MathOpDSPModeINTEL)]
    MathOpDSPModeALTERA = 5909,
    /// `AliasScopeINTEL` = 5914
    AliasScopeINTEL = 5914,
    /// `NoAliasINTEL` = 5915
    NoAliasINTEL = 5915,
    /// `InitiationIntervalALTERA` = 5917, also `InitiationIntervalINTEL`. Not in MLIR.
    #[enumstr(alias = InitiationIntervalINTEL)]
    InitiationIntervalALTERA = 5917,
    /// `MaxConcurrencyALTERA` = 5918, also `MaxConcurrencyINTEL`. Not in MLIR.
    #[enumstr(alias = MaxConcurrencyINTEL)]
    MaxConcurrencyALTERA = 5918,
    /// `PipelineEnableALTERA` = 5919, also `PipelineEnableINTEL`. Not in MLIR.
    #[enumstr(alias = PipelineEnableINTEL)]
    PipelineEnableALTERA = 5919,
    /// `BufferLocationINTEL` = 5921, also `BufferLocationALTERA`
    #[enumstr(rename(khronos = "BufferLocationALTERA"), alias = BufferLocationALTERA)]
    BufferLocationINTEL = 5921,
    /// `IOPipeStorageINTEL` = 5944, also `IOPipeStorageALTERA`
    #[enumstr(rename(khronos = "IOPipeStorageALTERA"), alias = IOPipeStorageALTERA)]
    IOPipeStorageINTEL = 5944,
    /// `FunctionFloatingPointModeINTEL` = 6080
    FunctionFloatingPointModeINTEL = 6080,
    /// `SingleElementVectorINTEL` = 6085
    SingleElementVectorINTEL = 6085,
    /// `VectorComputeCallableFunctionINTEL` = 6087
    VectorComputeCallableFunctionINTEL = 6087,
    /// `MediaBlockIOINTEL` = 6140
    MediaBlockIOINTEL = 6140,
    /// `StallFreeALTERA` = 6151, also `StallFreeINTEL`. Not in MLIR.
    #[enumstr(alias = StallFreeINTEL)]
    StallFreeALTERA = 6151,
    /// `FPMaxErrorDecorationINTEL` = 6170. Not in MLIR.
    FPMaxErrorDecorationINTEL = 6170,
    /// `LatencyControlLabelALTERA` = 6172, also `LatencyControlLabelINTEL`. Not in MLIR.
    #[enumstr(alias = LatencyControlLabelINTEL)]
    LatencyControlLabelALTERA = 6172,
    /// `LatencyControlConstraintALTERA` = 6173, also `LatencyControlConstraintINTEL`. Not in MLIR.
    #[enumstr(alias = LatencyControlConstraintINTEL)]
    LatencyControlConstraintALTERA = 6173,
    /// `ConduitKernelArgumentALTERA` = 6175, also `ConduitKernelArgumentINTEL`. Not in MLIR.
    #[enumstr(alias = ConduitKernelArgumentINTEL)]
    ConduitKernelArgumentALTERA = 6175,
    /// `RegisterMapKernelArgumentALTERA` = 6176, also `RegisterMapKernelArgumentINTEL`. Not in MLIR.
    #[enumstr(alias = RegisterMapKernelArgumentINTEL)]
    RegisterMapKernelArgumentALTERA = 6176,
    /// `MMHostInterfaceAddressWidthALTERA` = 6177, also `MMHostInterfaceAddressWidthINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceAddressWidthINTEL)]
    MMHostInterfaceAddressWidthALTERA = 6177,
    /// `MMHostInterfaceDataWidthALTERA` = 6178, also `MMHostInterfaceDataWidthINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceDataWidthINTEL)]
    MMHostInterfaceDataWidthALTERA = 6178,
    /// `MMHostInterfaceLatencyALTERA` = 6179, also `MMHostInterfaceLatencyINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceLatencyINTEL)]
    MMHostInterfaceLatencyALTERA = 6179,
    /// `MMHostInterfaceReadWriteModeALTERA` = 6180, also `MMHostInterfaceReadWriteModeINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceReadWriteModeINTEL)]
    MMHostInterfaceReadWriteModeALTERA = 6180,
    /// `MMHostInterfaceMaxBurstALTERA` = 6181, also `MMHostInterfaceMaxBurstINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceMaxBurstINTEL)]
    MMHostInterfaceMaxBurstALTERA = 6181,
    /// `MMHostInterfaceWaitRequestALTERA` = 6182, also `MMHostInterfaceWaitRequestINTEL`. Not in MLIR.
    #[enumstr(alias = MMHostInterfaceWaitRequestINTEL)]
    MMHostInterfaceWaitRequestALTERA = 6182,
    /// `StableKernelArgumentALTERA` = 6183, also `StableKernelArgumentINTEL`. Not in MLIR.
    #[enumstr(alias = StableKernelArgumentINTEL)]
    StableKernelArgumentALTERA = 6183,
    /// `HostAccessINTEL` = 6188. Not in MLIR.
    HostAccessINTEL = 6188,
    /// `InitModeALTERA` = 6190, also `InitModeINTEL`. Not in MLIR.
    #[enumstr(alias = InitModeINTEL)]
    InitModeALTERA = 6190,
    /// `ImplementInRegisterMapALTERA` = 6191, also `ImplementInRegisterMapINTEL`. Not in MLIR.
    #[enumstr(alias = ImplementInRegisterMapINTEL)]
    ImplementInRegisterMapALTERA = 6191,
    /// `ConditionalINTEL` = 6247. Not in MLIR.
    ConditionalINTEL = 6247,
    /// `CacheControlLoadINTEL` = 6442
    CacheControlLoadINTEL = 6442,
    /// `CacheControlStoreINTEL` = 6443
    CacheControlStoreINTEL = 6443,
    /// `IntrinsicSAMSUNG` = 7040. Not in MLIR.
    IntrinsicSAMSUNG = 7040,
}

/// The built-in variable that a `BuiltIn` decoration names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum BuiltIn {
    /// `Position` = 0
    Position = 0,
    /// `PointSize` = 1
    PointSize = 1,
    /// `ClipDistance` = 3
    ClipDistance = 3,
    /// `CullDistance` = 4
    CullDistance = 4,
    /// `VertexId` = 5
    VertexId = 5,
    /// `InstanceId` = 6
    InstanceId = 6,
    /// `PrimitiveId` = 7
    PrimitiveId = 7,
    /// `InvocationId` = 8
    InvocationId = 8,
    /// `Layer` = 9
    Layer = 9,
    /// `ViewportIndex` = 10
    ViewportIndex = 10,
    /// `TessLevelOuter` = 11
    TessLevelOuter = 11,
    /// `TessLevelInner` = 12
    TessLevelInner = 12,
    /// `TessCoord` = 13
    TessCoord = 13,
    /// `PatchVertices` = 14
    PatchVertices = 14,
    /// `FragCoord` = 15
    FragCoord = 15,
    /// `PointCoord` = 16
    PointCoord = 16,
    /// `FrontFacing` = 17
    FrontFacing = 17,
    /// `SampleId` = 18
    SampleId = 18,
    /// `SamplePosition` = 19
    SamplePosition = 19,
    /// `SampleMask` = 20
    SampleMask = 20,
    /// `FragDepth` = 22
    FragDepth = 22,
    /// `HelperInvocation` = 23
    HelperInvocation = 23,
    /// `NumWorkgroups` = 24
    NumWorkgroups = 24,
    /// `WorkgroupSize` = 25
    WorkgroupSize = 25,
    /// `WorkgroupId` = 26
    WorkgroupId = 26,
    /// `LocalInvocationId` = 27
    LocalInvocationId = 27,
    /// `GlobalInvocationId` = 28
    GlobalInvocationId = 28,
    /// `LocalInvocationIndex` = 29
    LocalInvocationIndex = 29,
    /// `WorkDim` = 30
    WorkDim = 30,
    /// `GlobalSize` = 31
    GlobalSize = 31,
    /// `EnqueuedWorkgroupSize` = 32
    EnqueuedWorkgroupSize = 32,
    /// `GlobalOffset` = 33
    GlobalOffset = 33,
    /// `GlobalLinearId` = 34
    GlobalLinearId = 34,
    /// `SubgroupSize` = 36
    SubgroupSize = 36,
    /// `SubgroupMaxSize` = 37
    SubgroupMaxSize = 37,
    /// `NumSubgroups` = 38
    NumSubgroups = 38,
    /// `NumEnqueuedSubgroups` = 39
    NumEnqueuedSubgroups = 39,
    /// `SubgroupId` = 40
    SubgroupId = 40,
    /// `SubgroupLocalInvocationId` = 41
    SubgroupLocalInvocationId = 41,
    /// `VertexIndex` = 42
    VertexIndex = 42,
    /// `InstanceIndex` = 43
    InstanceIndex = 43,
    /// `CoreIDARM` = 4160. Not in MLIR.
    CoreIDARM = 4160,
    /// `CoreCountARM` = 4161. Not in MLIR.
    CoreCountARM = 4161,
    /// `CoreMaxIDARM` = 4162. Not in MLIR.
    CoreMaxIDARM = 4162,
    /// `WarpIDARM` = 4163. Not in MLIR.
    WarpIDARM = 4163,
    /// `WarpMaxIDARM` = 4164. Not in MLIR.
    WarpMaxIDARM = 4164,
    /// `SubgroupEqMask` = 4416, also `SubgroupEqMaskKHR`
    #[enumstr(alias = SubgroupEqMaskKHR)]
    SubgroupEqMask = 4416,
    /// `SubgroupGeMask` = 4417, also `SubgroupGeMaskKHR`
    #[enumstr(alias = SubgroupGeMaskKHR)]
    SubgroupGeMask = 4417,
    /// `SubgroupGtMask` = 4418, also `SubgroupGtMaskKHR`
    #[enumstr(alias = SubgroupGtMaskKHR)]
    SubgroupGtMask = 4418,
    /// `SubgroupLeMask` = 4419, also `SubgroupLeMaskKHR`
    #[enumstr(alias = SubgroupLeMaskKHR)]
    SubgroupLeMask = 4419,
    /// `SubgroupLtMask` = 4420, also `SubgroupLtMaskKHR`
    #[enumstr(alias = SubgroupLtMaskKHR)]
    SubgroupLtMask = 4420,
    /// `BaseVertex` = 4424
    BaseVertex = 4424,
    /// `BaseInstance` = 4425
    BaseInstance = 4425,
    /// `DrawIndex` = 4426
    DrawIndex = 4426,
    /// `PrimitiveShadingRateKHR` = 4432
    PrimitiveShadingRateKHR = 4432,
    /// `DeviceIndex` = 4438
    DeviceIndex = 4438,
    /// `ViewIndex` = 4440
    ViewIndex = 4440,
    /// `ShadingRateKHR` = 4444
    ShadingRateKHR = 4444,
    /// `TileOffsetQCOM` = 4492. Not in MLIR.
    TileOffsetQCOM = 4492,
    /// `TileDimensionQCOM` = 4493. Not in MLIR.
    TileDimensionQCOM = 4493,
    /// `TileApronSizeQCOM` = 4494. Not in MLIR.
    TileApronSizeQCOM = 4494,
    /// `BaryCoordNoPerspAMD` = 4992
    BaryCoordNoPerspAMD = 4992,
    /// `BaryCoordNoPerspCentroidAMD` = 4993
    BaryCoordNoPerspCentroidAMD = 4993,
    /// `BaryCoordNoPerspSampleAMD` = 4994
    BaryCoordNoPerspSampleAMD = 4994,
    /// `BaryCoordSmoothAMD` = 4995
    BaryCoordSmoothAMD = 4995,
    /// `BaryCoordSmoothCentroidAMD` = 4996
    BaryCoordSmoothCentroidAMD = 4996,
    /// `BaryCoordSmoothSampleAMD` = 4997
    BaryCoordSmoothSampleAMD = 4997,
    /// `BaryCoordPullModelAMD` = 4998
    BaryCoordPullModelAMD = 4998,
    /// `FragStencilRefEXT` = 5014
    FragStencilRefEXT = 5014,
    /// `RemainingRecursionLevelsAMDX` = 5021. Not in MLIR.
    RemainingRecursionLevelsAMDX = 5021,
    /// `ShaderIndexAMDX` = 5073. Not in MLIR.
    ShaderIndexAMDX = 5073,
    /// `SamplerHeapEXT` = 5122. Not in MLIR.
    SamplerHeapEXT = 5122,
    /// `ResourceHeapEXT` = 5123. Not in MLIR.
    ResourceHeapEXT = 5123,
    /// `ViewportMaskNV` = 5253
    ViewportMaskNV = 5253,
    /// `SecondaryPositionNV` = 5257
    SecondaryPositionNV = 5257,
    /// `SecondaryViewportMaskNV` = 5258
    SecondaryViewportMaskNV = 5258,
    /// `PositionPerViewNV` = 5261
    PositionPerViewNV = 5261,
    /// `ViewportMaskPerViewNV` = 5262
    ViewportMaskPerViewNV = 5262,
    /// `FullyCoveredEXT` = 5264
    FullyCoveredEXT = 5264,
    /// `TaskCountNV` = 5274. Not in MLIR.
    TaskCountNV = 5274,
    /// `PrimitiveCountNV` = 5275. Not in MLIR.
    PrimitiveCountNV = 5275,
    /// `PrimitiveIndicesNV` = 5276. Not in MLIR.
    PrimitiveIndicesNV = 5276,
    /// `ClipDistancePerViewNV` = 5277. Not in MLIR.
    ClipDistancePerViewNV = 5277,
    /// `CullDistancePerViewNV` = 5278. Not in MLIR.
    CullDistancePerViewNV = 5278,
    /// `LayerPerViewNV` = 5279. Not in MLIR.
    LayerPerViewNV = 5279,
    /// `MeshViewCountNV` = 5280. Not in MLIR.
    MeshViewCountNV = 5280,
    /// `MeshViewIndicesNV` = 5281. Not in MLIR.
    MeshViewIndicesNV = 5281,
    /// `BaryCoordKHR` = 5286, also `BaryCoordNV`
    #[enumstr(alias = BaryCoordNV)]
    BaryCoordKHR = 5286,
    /// `BaryCoordNoPerspKHR` = 5287, also `BaryCoordNoPerspNV`
    #[enumstr(alias = BaryCoordNoPerspNV)]
    BaryCoordNoPerspKHR = 5287,
    /// `FragSizeEXT` = 5292, also `FragmentSizeNV`
    #[enumstr(alias = FragmentSizeNV)]
    FragSizeEXT = 5292,
    /// `FragInvocationCountEXT` = 5293, also `InvocationsPerPixelNV`
    #[enumstr(alias = InvocationsPerPixelNV)]
    FragInvocationCountEXT = 5293,
    /// `PrimitivePointIndicesEXT` = 5294
    PrimitivePointIndicesEXT = 5294,
    /// `PrimitiveLineIndicesEXT` = 5295
    PrimitiveLineIndicesEXT = 5295,
    /// `PrimitiveTriangleIndicesEXT` = 5296
    PrimitiveTriangleIndicesEXT = 5296,
    /// `CullPrimitiveEXT` = 5299
    CullPrimitiveEXT = 5299,
    /// `LaunchIdKHR` = 5319, also `LaunchIdNV`
    #[enumstr(alias = LaunchIdNV)]
    LaunchIdKHR = 5319,
    /// `LaunchSizeKHR` = 5320, also `LaunchSizeNV`
    #[enumstr(alias = LaunchSizeNV)]
    LaunchSizeKHR = 5320,
    /// `WorldRayOriginKHR` = 5321, also `WorldRayOriginNV`
    #[enumstr(alias = WorldRayOriginNV)]
    WorldRayOriginKHR = 5321,
    /// `WorldRayDirectionKHR` = 5322, also `WorldRayDirectionNV`
    #[enumstr(alias = WorldRayDirectionNV)]
    WorldRayDirectionKHR = 5322,
    /// `ObjectRayOriginKHR` = 5323, also `ObjectRayOriginNV`
    #[enumstr(alias = ObjectRayOriginNV)]
    ObjectRayOriginKHR = 5323,
    /// `ObjectRayDirectionKHR` = 5324, also `ObjectRayDirectionNV`
    #[enumstr(alias = ObjectRayDirectionNV)]
    ObjectRayDirectionKHR = 5324,
    /// `RayTminKHR` = 5325, also `RayTminNV`
    #[enumstr(alias = RayTminNV)]
    RayTminKHR = 5325,
    /// `RayTmaxKHR` = 5326, also `RayTmaxNV`
    #[enumstr(alias = RayTmaxNV)]
    RayTmaxKHR = 5326,
    /// `InstanceCustomIndexKHR` = 5327, also `InstanceCustomIndexNV`
    #[enumstr(alias = InstanceCustomIndexNV)]
    InstanceCustomIndexKHR = 5327,
    /// `ObjectToWorldKHR` = 5330, also `ObjectToWorldNV`
    #[enumstr(alias = ObjectToWorldNV)]
    ObjectToWorldKHR = 5330,
    /// `WorldToObjectKHR` = 5331, also `WorldToObjectNV`
    #[enumstr(alias = WorldToObjectNV)]
    WorldToObjectKHR = 5331,
    /// `HitTNV` = 5332
    HitTNV = 5332,
    /// `HitKindKHR` = 5333, also `HitKindNV`
    #[enumstr(alias = HitKindNV)]
    HitKindKHR = 5333,
    /// `CurrentRayTimeNV` = 5334
    CurrentRayTimeNV = 5334,
    /// `HitTriangleVertexPositionsKHR` = 5335. Not in MLIR.
    HitTriangleVertexPositionsKHR = 5335,
    /// `HitMicroTriangleVertexPositionsNV` = 5337. Not in MLIR.
    HitMicroTriangleVertexPositionsNV = 5337,
    /// `HitMicroTriangleVertexBarycentricsNV` = 5344. Not in MLIR.
    HitMicroTriangleVertexBarycentricsNV = 5344,
    /// `IncomingRayFlagsKHR` = 5351, also `IncomingRayFlagsNV`
    #[enumstr(alias = IncomingRayFlagsNV)]
    IncomingRayFlagsKHR = 5351,
    /// `RayGeometryIndexKHR` = 5352
    RayGeometryIndexKHR = 5352,
    /// `HitIsSphereNV` = 5359. Not in MLIR.
    HitIsSphereNV = 5359,
    /// `HitIsLSSNV` = 5360. Not in MLIR.
    HitIsLSSNV = 5360,
    /// `HitSpherePositionNV` = 5361. Not in MLIR.
    HitSpherePositionNV = 5361,
    /// `WarpsPerSMNV` = 5374
    WarpsPerSMNV = 5374,
    /// `SMCountNV` = 5375
    SMCountNV = 5375,
    /// `WarpIDNV` = 5376
    WarpIDNV = 5376,
    /// `SMIDNV` = 5377
    SMIDNV = 5377,
    /// `HitLSSPositionsNV` = 5396. Not in MLIR.
    HitLSSPositionsNV = 5396,
    /// `HitKindFrontFacingMicroTriangleNV` = 5405. Not in MLIR.
    HitKindFrontFacingMicroTriangleNV = 5405,
    /// `HitKindBackFacingMicroTriangleNV` = 5406. Not in MLIR.
    HitKindBackFacingMicroTriangleNV = 5406,
    /// `HitSphereRadiusNV` = 5420. Not in MLIR.
    HitSphereRadiusNV = 5420,
    /// `HitLSSRadiiNV` = 5421. Not in MLIR.
    HitLSSRadiiNV = 5421,
    /// `ClusterIDNV` = 5436. Not in MLIR.
    ClusterIDNV = 5436,
    /// `CullMaskKHR` = 6021
    CullMaskKHR = 6021,
}

/// Whether a `LinkageAttributes` decoration imports or exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum LinkageType {
    /// `Export` = 0
    Export = 0,
    /// `Import` = 1
    Import = 1,
    /// `LinkOnceODR` = 2
    LinkOnceODR = 2,
    /// `Weak` = 3, also `WeakAMD`
    #[enumstr(rename(khronos = "WeakAMD"), alias = WeakAMD)]
    Weak = 3,
}

/// What a `FuncParamAttr` decoration says of a parameter or result.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FunctionParameterAttribute {
    /// `Zext` = 0
    Zext = 0,
    /// `Sext` = 1
    Sext = 1,
    /// `ByVal` = 2
    ByVal = 2,
    /// `Sret` = 3
    Sret = 3,
    /// `NoAlias` = 4
    NoAlias = 4,
    /// `NoCapture` = 5
    NoCapture = 5,
    /// `NoWrite` = 6
    NoWrite = 6,
    /// `NoReadWrite` = 7
    NoReadWrite = 7,
    /// `RuntimeAlignedALTERA` = 5940, also `RuntimeAlignedINTEL`
    #[enumstr(alias = RuntimeAlignedINTEL)]
    RuntimeAlignedALTERA = 5940,
}

/// How the host may access a global variable.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum HostAccessQualifier {
    /// `NoneINTEL` = 0
    NoneINTEL = 0,
    /// `ReadINTEL` = 1
    ReadINTEL = 1,
    /// `WriteINTEL` = 2
    WriteINTEL = 2,
    /// `ReadWriteINTEL` = 3
    ReadWriteINTEL = 3,
}

/// When an FPGA initialises a global variable.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum InitializationModeQualifier {
    /// `InitOnDeviceReprogramALTERA` = 0, also `InitOnDeviceReprogramINTEL`
    #[enumstr(alias = InitOnDeviceReprogramINTEL)]
    InitOnDeviceReprogramALTERA = 0,
    /// `InitOnDeviceResetALTERA` = 1, also `InitOnDeviceResetINTEL`
    #[enumstr(alias = InitOnDeviceResetINTEL)]
    InitOnDeviceResetALTERA = 1,
}
