//! The instructions.

use crate::EnumStr;

/// An instruction: the low 16 bits of its first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Opcode {
    OpNop = 0,
    OpUndef = 1,
    OpSourceContinued = 2,
    OpSource = 3,
    OpSourceExtension = 4,
    OpName = 5,
    OpMemberName = 6,
    OpString = 7,
    OpLine = 8,
    OpExtension = 10,
    OpExtInstImport = 11,
    OpExtInst = 12,
    OpMemoryModel = 14,
    OpEntryPoint = 15,
    OpExecutionMode = 16,
    OpCapability = 17,
    OpTypeVoid = 19,
    OpTypeBool = 20,
    OpTypeInt = 21,
    OpTypeFloat = 22,
    OpTypeVector = 23,
    OpTypeMatrix = 24,
    OpTypeImage = 25,
    OpTypeSampler = 26,
    OpTypeSampledImage = 27,
    OpTypeArray = 28,
    OpTypeRuntimeArray = 29,
    OpTypeStruct = 30,
    /// Not in MLIR.
    OpTypeOpaque = 31,
    OpTypePointer = 32,
    OpTypeFunction = 33,
    /// Not in MLIR.
    OpTypeEvent = 34,
    /// Not in MLIR.
    OpTypeDeviceEvent = 35,
    /// Not in MLIR.
    OpTypeReserveId = 36,
    /// Not in MLIR.
    OpTypeQueue = 37,
    /// Not in MLIR.
    OpTypePipe = 38,
    OpTypeForwardPointer = 39,
    OpConstantTrue = 41,
    OpConstantFalse = 42,
    OpConstant = 43,
    OpConstantComposite = 44,
    /// Not in MLIR.
    OpConstantSampler = 45,
    OpConstantNull = 46,
    OpSpecConstantTrue = 48,
    OpSpecConstantFalse = 49,
    OpSpecConstant = 50,
    OpSpecConstantComposite = 51,
    OpSpecConstantOp = 52,
    OpFunction = 54,
    OpFunctionParameter = 55,
    OpFunctionEnd = 56,
    OpFunctionCall = 57,
    OpVariable = 59,
    /// Not in MLIR.
    OpImageTexelPointer = 60,
    OpLoad = 61,
    OpStore = 62,
    OpCopyMemory = 63,
    /// Not in MLIR.
    OpCopyMemorySized = 64,
    OpAccessChain = 65,
    /// Not in MLIR.
    OpInBoundsAccessChain = 66,
    OpPtrAccessChain = 67,
    /// Not in MLIR.
    OpArrayLength = 68,
    /// Not in MLIR.
    OpGenericPtrMemSemantics = 69,
    OpInBoundsPtrAccessChain = 70,
    OpDecorate = 71,
    OpMemberDecorate = 72,
    /// Not in MLIR.
    OpDecorationGroup = 73,
    /// Not in MLIR.
    OpGroupDecorate = 74,
    /// Not in MLIR.
    OpGroupMemberDecorate = 75,
    OpVectorExtractDynamic = 77,
    OpVectorInsertDynamic = 78,
    OpVectorShuffle = 79,
    OpCompositeConstruct = 80,
    OpCompositeExtract = 81,
    OpCompositeInsert = 82,
    /// Not in MLIR.
    OpCopyObject = 83,
    OpTranspose = 84,
    OpSampledImage = 86,
    OpImageSampleImplicitLod = 87,
    OpImageSampleExplicitLod = 88,
    /// Not in MLIR.
    OpImageSampleDrefImplicitLod = 89,
    /// Not in MLIR.
    OpImageSampleDrefExplicitLod = 90,
    /// Not in MLIR.
    OpImageSampleProjImplicitLod = 91,
    /// Not in MLIR.
    OpImageSampleProjExplicitLod = 92,
    OpImageSampleProjDrefImplicitLod = 93,
    /// Not in MLIR.
    OpImageSampleProjDrefExplicitLod = 94,
    OpImageFetch = 95,
    /// Not in MLIR.
    OpImageGather = 96,
    OpImageDrefGather = 97,
    OpImageRead = 98,
    OpImageWrite = 99,
    OpImage = 100,
    /// Not in MLIR.
    OpImageQueryFormat = 101,
    /// Not in MLIR.
    OpImageQueryOrder = 102,
    /// Not in MLIR.
    OpImageQuerySizeLod = 103,
    OpImageQuerySize = 104,
    /// Not in MLIR.
    OpImageQueryLod = 105,
    /// Not in MLIR.
    OpImageQueryLevels = 106,
    /// Not in MLIR.
    OpImageQuerySamples = 107,
    OpConvertFToU = 109,
    OpConvertFToS = 110,
    OpConvertSToF = 111,
    OpConvertUToF = 112,
    OpUConvert = 113,
    OpSConvert = 114,
    OpFConvert = 115,
    /// Not in MLIR.
    OpQuantizeToF16 = 116,
    OpConvertPtrToU = 117,
    /// Not in MLIR.
    OpSatConvertSToU = 118,
    /// Not in MLIR.
    OpSatConvertUToS = 119,
    OpConvertUToPtr = 120,
    OpPtrCastToGeneric = 121,
    OpGenericCastToPtr = 122,
    OpGenericCastToPtrExplicit = 123,
    OpBitcast = 124,
    OpSNegate = 126,
    OpFNegate = 127,
    OpIAdd = 128,
    OpFAdd = 129,
    OpISub = 130,
    OpFSub = 131,
    OpIMul = 132,
    OpFMul = 133,
    OpUDiv = 134,
    OpSDiv = 135,
    OpFDiv = 136,
    OpUMod = 137,
    OpSRem = 138,
    OpSMod = 139,
    OpFRem = 140,
    OpFMod = 141,
    OpVectorTimesScalar = 142,
    OpMatrixTimesScalar = 143,
    OpVectorTimesMatrix = 144,
    OpMatrixTimesVector = 145,
    OpMatrixTimesMatrix = 146,
    OpOuterProduct = 147,
    OpDot = 148,
    OpIAddCarry = 149,
    OpISubBorrow = 150,
    OpUMulExtended = 151,
    OpSMulExtended = 152,
    OpAny = 154,
    OpAll = 155,
    OpIsNan = 156,
    OpIsInf = 157,
    OpIsFinite = 158,
    OpIsNormal = 159,
    /// Not in MLIR.
    OpSignBitSet = 160,
    /// Not in MLIR.
    OpLessOrGreater = 161,
    OpOrdered = 162,
    OpUnordered = 163,
    OpLogicalEqual = 164,
    OpLogicalNotEqual = 165,
    OpLogicalOr = 166,
    OpLogicalAnd = 167,
    OpLogicalNot = 168,
    OpSelect = 169,
    OpIEqual = 170,
    OpINotEqual = 171,
    OpUGreaterThan = 172,
    OpSGreaterThan = 173,
    OpUGreaterThanEqual = 174,
    OpSGreaterThanEqual = 175,
    OpULessThan = 176,
    OpSLessThan = 177,
    OpULessThanEqual = 178,
    OpSLessThanEqual = 179,
    OpFOrdEqual = 180,
    OpFUnordEqual = 181,
    OpFOrdNotEqual = 182,
    OpFUnordNotEqual = 183,
    OpFOrdLessThan = 184,
    OpFUnordLessThan = 185,
    OpFOrdGreaterThan = 186,
    OpFUnordGreaterThan = 187,
    OpFOrdLessThanEqual = 188,
    OpFUnordLessThanEqual = 189,
    OpFOrdGreaterThanEqual = 190,
    OpFUnordGreaterThanEqual = 191,
    OpShiftRightLogical = 194,
    OpShiftRightArithmetic = 195,
    OpShiftLeftLogical = 196,
    OpBitwiseOr = 197,
    OpBitwiseXor = 198,
    OpBitwiseAnd = 199,
    OpNot = 200,
    OpBitFieldInsert = 201,
    OpBitFieldSExtract = 202,
    OpBitFieldUExtract = 203,
    OpBitReverse = 204,
    OpBitCount = 205,
    /// Not in MLIR.
    OpDPdx = 207,
    /// Not in MLIR.
    OpDPdy = 208,
    /// Not in MLIR.
    OpFwidth = 209,
    /// Not in MLIR.
    OpDPdxFine = 210,
    /// Not in MLIR.
    OpDPdyFine = 211,
    /// Not in MLIR.
    OpFwidthFine = 212,
    /// Not in MLIR.
    OpDPdxCoarse = 213,
    /// Not in MLIR.
    OpDPdyCoarse = 214,
    /// Not in MLIR.
    OpFwidthCoarse = 215,
    OpEmitVertex = 218,
    OpEndPrimitive = 219,
    /// Not in MLIR.
    OpEmitStreamVertex = 220,
    /// Not in MLIR.
    OpEndStreamPrimitive = 221,
    OpControlBarrier = 224,
    OpMemoryBarrier = 225,
    OpAtomicLoad = 227,
    OpAtomicStore = 228,
    OpAtomicExchange = 229,
    OpAtomicCompareExchange = 230,
    OpAtomicCompareExchangeWeak = 231,
    OpAtomicIIncrement = 232,
    OpAtomicIDecrement = 233,
    OpAtomicIAdd = 234,
    OpAtomicISub = 235,
    OpAtomicSMin = 236,
    OpAtomicUMin = 237,
    OpAtomicSMax = 238,
    OpAtomicUMax = 239,
    OpAtomicAnd = 240,
    OpAtomicOr = 241,
    OpAtomicXor = 242,
    OpPhi = 245,
    OpLoopMerge = 246,
    OpSelectionMerge = 247,
    OpLabel = 248,
    OpBranch = 249,
    OpBranchConditional = 250,
    OpSwitch = 251,
    OpKill = 252,
    OpReturn = 253,
    OpReturnValue = 254,
    OpUnreachable = 255,
    /// Not in MLIR.
    OpLifetimeStart = 256,
    /// Not in MLIR.
    OpLifetimeStop = 257,
    /// Not in MLIR.
    OpGroupAsyncCopy = 259,
    /// Not in MLIR.
    OpGroupWaitEvents = 260,
    /// Not in MLIR.
    OpGroupAll = 261,
    /// Not in MLIR.
    OpGroupAny = 262,
    OpGroupBroadcast = 263,
    OpGroupIAdd = 264,
    OpGroupFAdd = 265,
    OpGroupFMin = 266,
    OpGroupUMin = 267,
    OpGroupSMin = 268,
    OpGroupFMax = 269,
    OpGroupUMax = 270,
    OpGroupSMax = 271,
    /// Not in MLIR.
    OpReadPipe = 274,
    /// Not in MLIR.
    OpWritePipe = 275,
    /// Not in MLIR.
    OpReservedReadPipe = 276,
    /// Not in MLIR.
    OpReservedWritePipe = 277,
    /// Not in MLIR.
    OpReserveReadPipePackets = 278,
    /// Not in MLIR.
    OpReserveWritePipePackets = 279,
    /// Not in MLIR.
    OpCommitReadPipe = 280,
    /// Not in MLIR.
    OpCommitWritePipe = 281,
    /// Not in MLIR.
    OpIsValidReserveId = 282,
    /// Not in MLIR.
    OpGetNumPipePackets = 283,
    /// Not in MLIR.
    OpGetMaxPipePackets = 284,
    /// Not in MLIR.
    OpGroupReserveReadPipePackets = 285,
    /// Not in MLIR.
    OpGroupReserveWritePipePackets = 286,
    /// Not in MLIR.
    OpGroupCommitReadPipe = 287,
    /// Not in MLIR.
    OpGroupCommitWritePipe = 288,
    /// Not in MLIR.
    OpEnqueueMarker = 291,
    /// Not in MLIR.
    OpEnqueueKernel = 292,
    /// Not in MLIR.
    OpGetKernelNDrangeSubGroupCount = 293,
    /// Not in MLIR.
    OpGetKernelNDrangeMaxSubGroupSize = 294,
    /// Not in MLIR.
    OpGetKernelWorkGroupSize = 295,
    /// Not in MLIR.
    OpGetKernelPreferredWorkGroupSizeMultiple = 296,
    /// Not in MLIR.
    OpRetainEvent = 297,
    /// Not in MLIR.
    OpReleaseEvent = 298,
    /// Not in MLIR.
    OpCreateUserEvent = 299,
    /// Not in MLIR.
    OpIsValidEvent = 300,
    /// Not in MLIR.
    OpSetUserEventStatus = 301,
    /// Not in MLIR.
    OpCaptureEventProfilingInfo = 302,
    /// Not in MLIR.
    OpGetDefaultQueue = 303,
    /// Not in MLIR.
    OpBuildNDRange = 304,
    /// Not in MLIR.
    OpImageSparseSampleImplicitLod = 305,
    /// Not in MLIR.
    OpImageSparseSampleExplicitLod = 306,
    /// Not in MLIR.
    OpImageSparseSampleDrefImplicitLod = 307,
    /// Not in MLIR.
    OpImageSparseSampleDrefExplicitLod = 308,
    /// Not in MLIR.
    OpImageSparseSampleProjImplicitLod = 309,
    /// Not in MLIR.
    OpImageSparseSampleProjExplicitLod = 310,
    /// Not in MLIR.
    OpImageSparseSampleProjDrefImplicitLod = 311,
    /// Not in MLIR.
    OpImageSparseSampleProjDrefExplicitLod = 312,
    /// Not in MLIR.
    OpImageSparseFetch = 313,
    /// Not in MLIR.
    OpImageSparseGather = 314,
    /// Not in MLIR.
    OpImageSparseDrefGather = 315,
    /// Not in MLIR.
    OpImageSparseTexelsResident = 316,
    OpNoLine = 317,
    /// Not in MLIR.
    OpAtomicFlagTestAndSet = 318,
    /// Not in MLIR.
    OpAtomicFlagClear = 319,
    /// Not in MLIR.
    OpImageSparseRead = 320,
    /// Not in MLIR.
    OpSizeOf = 321,
    /// Not in MLIR.
    OpTypePipeStorage = 322,
    /// Not in MLIR.
    OpConstantPipeStorage = 323,
    /// Not in MLIR.
    OpCreatePipeFromPipeStorage = 324,
    /// Not in MLIR.
    OpGetKernelLocalSizeForSubgroupCount = 325,
    /// Not in MLIR.
    OpGetKernelMaxNumSubgroups = 326,
    OpTypeNamedBarrier = 327,
    OpNamedBarrierInitialize = 328,
    OpMemoryNamedBarrier = 329,
    OpModuleProcessed = 330,
    OpExecutionModeId = 331,
    OpDecorateId = 332,
    OpGroupNonUniformElect = 333,
    OpGroupNonUniformAll = 334,
    OpGroupNonUniformAny = 335,
    OpGroupNonUniformAllEqual = 336,
    OpGroupNonUniformBroadcast = 337,
    OpGroupNonUniformBroadcastFirst = 338,
    OpGroupNonUniformBallot = 339,
    /// Not in MLIR.
    OpGroupNonUniformInverseBallot = 340,
    /// Not in MLIR.
    OpGroupNonUniformBallotBitExtract = 341,
    OpGroupNonUniformBallotBitCount = 342,
    OpGroupNonUniformBallotFindLSB = 343,
    OpGroupNonUniformBallotFindMSB = 344,
    OpGroupNonUniformShuffle = 345,
    OpGroupNonUniformShuffleXor = 346,
    OpGroupNonUniformShuffleUp = 347,
    OpGroupNonUniformShuffleDown = 348,
    OpGroupNonUniformIAdd = 349,
    OpGroupNonUniformFAdd = 350,
    OpGroupNonUniformIMul = 351,
    OpGroupNonUniformFMul = 352,
    OpGroupNonUniformSMin = 353,
    OpGroupNonUniformUMin = 354,
    OpGroupNonUniformFMin = 355,
    OpGroupNonUniformSMax = 356,
    OpGroupNonUniformUMax = 357,
    OpGroupNonUniformFMax = 358,
    OpGroupNonUniformBitwiseAnd = 359,
    OpGroupNonUniformBitwiseOr = 360,
    OpGroupNonUniformBitwiseXor = 361,
    OpGroupNonUniformLogicalAnd = 362,
    OpGroupNonUniformLogicalOr = 363,
    OpGroupNonUniformLogicalXor = 364,
    /// Not in MLIR.
    OpGroupNonUniformQuadBroadcast = 365,
    OpGroupNonUniformQuadSwap = 366,
    /// Not in MLIR.
    OpCopyLogical = 400,
    /// Not in MLIR.
    OpPtrEqual = 401,
    /// Not in MLIR.
    OpPtrNotEqual = 402,
    /// Not in MLIR.
    OpPtrDiff = 403,
    /// Not in MLIR.
    OpColorAttachmentReadEXT = 4160,
    /// Not in MLIR.
    OpDepthAttachmentReadEXT = 4161,
    /// Not in MLIR.
    OpStencilAttachmentReadEXT = 4162,
    OpTypeTensorARM = 4163,
    /// Not in MLIR.
    OpTensorReadARM = 4164,
    /// Not in MLIR.
    OpTensorWriteARM = 4165,
    /// Not in MLIR.
    OpTensorQuerySizeARM = 4166,
    OpGraphConstantARM = 4181,
    OpGraphEntryPointARM = 4182,
    OpGraphARM = 4183,
    OpGraphInputARM = 4184,
    OpGraphSetOutputARM = 4185,
    OpGraphEndARM = 4186,
    OpTypeGraphARM = 4190,
    /// Not in MLIR.
    OpBitcastExtractEXT = 4195,
    /// Not in MLIR.
    OpTerminateInvocation = 4416,
    /// Not in MLIR.
    OpTypeUntypedPointerKHR = 4417,
    /// Not in MLIR.
    OpUntypedVariableKHR = 4418,
    /// Not in MLIR.
    OpUntypedAccessChainKHR = 4419,
    /// Not in MLIR.
    OpUntypedInBoundsAccessChainKHR = 4420,
    OpSubgroupBallotKHR = 4421,
    /// Not in MLIR.
    OpSubgroupFirstInvocationKHR = 4422,
    /// Not in MLIR.
    OpUntypedPtrAccessChainKHR = 4423,
    /// Not in MLIR.
    OpUntypedInBoundsPtrAccessChainKHR = 4424,
    /// Not in MLIR.
    OpUntypedArrayLengthKHR = 4425,
    /// Not in MLIR.
    OpUntypedPrefetchKHR = 4426,
    /// Not in MLIR.
    OpFmaKHR = 4427,
    /// Not in MLIR.
    OpSubgroupAllKHR = 4428,
    /// Not in MLIR.
    OpSubgroupAnyKHR = 4429,
    /// Not in MLIR.
    OpSubgroupAllEqualKHR = 4430,
    OpGroupNonUniformRotateKHR = 4431,
    /// Not in MLIR.
    OpSubgroupReadInvocationKHR = 4432,
    /// Not in MLIR.
    OpExtInstWithForwardRefsKHR = 4433,
    /// Not in MLIR.
    OpUntypedGroupAsyncCopyKHR = 4434,
    /// Not in MLIR.
    OpTraceRayKHR = 4445,
    /// Not in MLIR.
    OpExecuteCallableKHR = 4446,
    /// Not in MLIR.
    OpConvertUToAccelerationStructureKHR = 4447,
    /// Not in MLIR.
    OpIgnoreIntersectionKHR = 4448,
    /// Not in MLIR.
    OpTerminateRayKHR = 4449,
    #[enumstr(alias = OpSDotKHR)]
    OpSDot = 4450,
    #[enumstr(alias = OpUDotKHR)]
    OpUDot = 4451,
    #[enumstr(alias = OpSUDotKHR)]
    OpSUDot = 4452,
    #[enumstr(alias = OpSDotAccSatKHR)]
    OpSDotAccSat = 4453,
    #[enumstr(alias = OpUDotAccSatKHR)]
    OpUDotAccSat = 4454,
    #[enumstr(alias = OpSUDotAccSatKHR)]
    OpSUDotAccSat = 4455,
    OpTypeCooperativeMatrixKHR = 4456,
    OpCooperativeMatrixLoadKHR = 4457,
    OpCooperativeMatrixStoreKHR = 4458,
    OpCooperativeMatrixMulAddKHR = 4459,
    OpCooperativeMatrixLengthKHR = 4460,
    OpConstantCompositeReplicateEXT = 4461,
    OpSpecConstantCompositeReplicateEXT = 4462,
    /// Not in MLIR.
    OpCompositeConstructReplicateEXT = 4463,
    /// Not in MLIR.
    OpTypeRayQueryKHR = 4472,
    /// Not in MLIR.
    OpRayQueryInitializeKHR = 4473,
    /// Not in MLIR.
    OpRayQueryTerminateKHR = 4474,
    /// Not in MLIR.
    OpRayQueryGenerateIntersectionKHR = 4475,
    /// Not in MLIR.
    OpRayQueryConfirmIntersectionKHR = 4476,
    /// Not in MLIR.
    OpRayQueryProceedKHR = 4477,
    /// Not in MLIR.
    OpRayQueryGetIntersectionTypeKHR = 4479,
    /// Not in MLIR.
    OpImageSampleWeightedQCOM = 4480,
    /// Not in MLIR.
    OpImageBoxFilterQCOM = 4481,
    /// Not in MLIR.
    OpImageBlockMatchSSDQCOM = 4482,
    /// Not in MLIR.
    OpImageBlockMatchSADQCOM = 4483,
    /// Not in MLIR.
    OpBitCastArrayQCOM = 4497,
    /// Not in MLIR.
    OpImageBlockMatchWindowSSDQCOM = 4500,
    /// Not in MLIR.
    OpImageBlockMatchWindowSADQCOM = 4501,
    /// Not in MLIR.
    OpImageBlockMatchGatherSSDQCOM = 4502,
    /// Not in MLIR.
    OpImageBlockMatchGatherSADQCOM = 4503,
    /// Not in MLIR.
    OpCompositeConstructCoopMatQCOM = 4540,
    /// Not in MLIR.
    OpCompositeExtractCoopMatQCOM = 4541,
    /// Not in MLIR.
    OpExtractSubArrayQCOM = 4542,
    /// Not in MLIR.
    OpImageGatherQCOM = 4545,
    /// Not in MLIR.
    OpGroupIAddNonUniformAMD = 5000,
    /// Not in MLIR.
    OpGroupFAddNonUniformAMD = 5001,
    /// Not in MLIR.
    OpGroupFMinNonUniformAMD = 5002,
    /// Not in MLIR.
    OpGroupUMinNonUniformAMD = 5003,
    /// Not in MLIR.
    OpGroupSMinNonUniformAMD = 5004,
    /// Not in MLIR.
    OpGroupFMaxNonUniformAMD = 5005,
    /// Not in MLIR.
    OpGroupUMaxNonUniformAMD = 5006,
    /// Not in MLIR.
    OpGroupSMaxNonUniformAMD = 5007,
    /// Not in MLIR.
    OpFragmentMaskFetchAMD = 5011,
    /// Not in MLIR.
    OpFragmentFetchAMD = 5012,
    /// Not in MLIR.
    OpReadClockKHR = 5056,
    /// Not in MLIR.
    OpAllocateNodePayloadsAMDX = 5074,
    /// Not in MLIR.
    OpEnqueueNodePayloadsAMDX = 5075,
    /// Not in MLIR.
    OpTypeNodePayloadArrayAMDX = 5076,
    /// Not in MLIR.
    OpFinishWritingNodePayloadAMDX = 5078,
    /// Not in MLIR.
    OpNodePayloadArrayLengthAMDX = 5090,
    /// Not in MLIR.
    OpIsNodePayloadValidAMDX = 5101,
    /// Not in MLIR.
    OpConstantStringAMDX = 5103,
    /// Not in MLIR.
    OpSpecConstantStringAMDX = 5104,
    /// Not in MLIR.
    OpGroupNonUniformQuadAllKHR = 5110,
    /// Not in MLIR.
    OpGroupNonUniformQuadAnyKHR = 5111,
    /// Not in MLIR.
    OpTypeBufferEXT = 5115,
    /// Not in MLIR.
    OpBufferPointerEXT = 5119,
    /// Not in MLIR.
    OpAbortKHR = 5121,
    /// Not in MLIR.
    OpUntypedImageTexelPointerEXT = 5126,
    /// Not in MLIR.
    OpMemberDecorateIdEXT = 5127,
    /// Not in MLIR.
    OpConstantSizeOfEXT = 5129,
    /// Not in MLIR.
    OpConstantDataKHR = 5147,
    /// Not in MLIR.
    OpSpecConstantDataKHR = 5148,
    /// Not in MLIR.
    OpPoisonKHR = 5158,
    /// Not in MLIR.
    OpFreezeKHR = 5159,
    /// Not in MLIR.
    OpHitObjectRecordHitMotionNV = 5249,
    /// Not in MLIR.
    OpHitObjectRecordHitWithIndexMotionNV = 5250,
    /// Not in MLIR.
    OpHitObjectRecordMissMotionNV = 5251,
    /// Not in MLIR.
    OpHitObjectGetWorldToObjectNV = 5252,
    /// Not in MLIR.
    OpHitObjectGetObjectToWorldNV = 5253,
    /// Not in MLIR.
    OpHitObjectGetObjectRayDirectionNV = 5254,
    /// Not in MLIR.
    OpHitObjectGetObjectRayOriginNV = 5255,
    /// Not in MLIR.
    OpHitObjectTraceRayMotionNV = 5256,
    /// Not in MLIR.
    OpHitObjectGetShaderRecordBufferHandleNV = 5257,
    /// Not in MLIR.
    OpHitObjectGetShaderBindingTableRecordIndexNV = 5258,
    /// Not in MLIR.
    OpHitObjectRecordEmptyNV = 5259,
    /// Not in MLIR.
    OpHitObjectTraceRayNV = 5260,
    /// Not in MLIR.
    OpHitObjectRecordHitNV = 5261,
    /// Not in MLIR.
    OpHitObjectRecordHitWithIndexNV = 5262,
    /// Not in MLIR.
    OpHitObjectRecordMissNV = 5263,
    /// Not in MLIR.
    OpHitObjectExecuteShaderNV = 5264,
    /// Not in MLIR.
    OpHitObjectGetCurrentTimeNV = 5265,
    /// Not in MLIR.
    OpHitObjectGetAttributesNV = 5266,
    /// Not in MLIR.
    OpHitObjectGetHitKindNV = 5267,
    /// Not in MLIR.
    OpHitObjectGetPrimitiveIndexNV = 5268,
    /// Not in MLIR.
    OpHitObjectGetGeometryIndexNV = 5269,
    /// Not in MLIR.
    OpHitObjectGetInstanceIdNV = 5270,
    /// Not in MLIR.
    OpHitObjectGetInstanceCustomIndexNV = 5271,
    /// Not in MLIR.
    OpHitObjectGetWorldRayDirectionNV = 5272,
    /// Not in MLIR.
    OpHitObjectGetWorldRayOriginNV = 5273,
    /// Not in MLIR.
    OpHitObjectGetRayTMaxNV = 5274,
    /// Not in MLIR.
    OpHitObjectGetRayTMinNV = 5275,
    /// Not in MLIR.
    OpHitObjectIsEmptyNV = 5276,
    /// Not in MLIR.
    OpHitObjectIsHitNV = 5277,
    /// Not in MLIR.
    OpHitObjectIsMissNV = 5278,
    /// Not in MLIR.
    OpReorderThreadWithHitObjectNV = 5279,
    /// Not in MLIR.
    OpReorderThreadWithHintNV = 5280,
    /// Not in MLIR.
    OpTypeHitObjectNV = 5281,
    /// Not in MLIR.
    OpImageSampleFootprintNV = 5283,
    /// Not in MLIR.
    #[enumstr(alias = OpTypeCooperativeVectorNV)]
    OpTypeVectorIdEXT = 5288,
    /// Not in MLIR.
    OpCooperativeVectorMatrixMulNV = 5289,
    /// Not in MLIR.
    OpCooperativeVectorOuterProductAccumulateNV = 5290,
    /// Not in MLIR.
    OpCooperativeVectorReduceSumAccumulateNV = 5291,
    /// Not in MLIR.
    OpCooperativeVectorMatrixMulAddNV = 5292,
    /// Not in MLIR.
    #[enumstr(alias = OpCooperativeMatrixConvertNV)]
    OpCooperativeMatrixConvertUseEXT = 5293,
    OpEmitMeshTasksEXT = 5294,
    OpSetMeshOutputsEXT = 5295,
    /// Not in MLIR.
    #[enumstr(alias = OpGroupNonUniformPartitionNV)]
    OpGroupNonUniformPartitionEXT = 5296,
    /// Not in MLIR.
    OpWritePackedPrimitiveIndices4x8NV = 5299,
    /// Not in MLIR.
    OpFetchMicroTriangleVertexPositionNV = 5300,
    /// Not in MLIR.
    OpFetchMicroTriangleVertexBarycentricNV = 5301,
    /// Not in MLIR.
    OpCooperativeVectorLoadNV = 5302,
    /// Not in MLIR.
    OpCooperativeVectorStoreNV = 5303,
    /// Not in MLIR.
    OpHitObjectRecordFromQueryEXT = 5304,
    /// Not in MLIR.
    OpHitObjectRecordMissEXT = 5305,
    /// Not in MLIR.
    OpHitObjectRecordMissMotionEXT = 5306,
    /// Not in MLIR.
    OpHitObjectGetIntersectionTriangleVertexPositionsEXT = 5307,
    /// Not in MLIR.
    OpHitObjectGetRayFlagsEXT = 5308,
    /// Not in MLIR.
    OpHitObjectSetShaderBindingTableRecordIndexEXT = 5309,
    /// Not in MLIR.
    OpHitObjectReorderExecuteShaderEXT = 5310,
    /// Not in MLIR.
    OpHitObjectTraceReorderExecuteEXT = 5311,
    /// Not in MLIR.
    OpHitObjectTraceMotionReorderExecuteEXT = 5312,
    /// Not in MLIR.
    OpTypeHitObjectEXT = 5313,
    /// Not in MLIR.
    OpReorderThreadWithHintEXT = 5314,
    /// Not in MLIR.
    OpReorderThreadWithHitObjectEXT = 5315,
    /// Not in MLIR.
    OpHitObjectTraceRayEXT = 5316,
    /// Not in MLIR.
    OpHitObjectTraceRayMotionEXT = 5317,
    /// Not in MLIR.
    OpHitObjectRecordEmptyEXT = 5318,
    /// Not in MLIR.
    OpHitObjectExecuteShaderEXT = 5319,
    /// Not in MLIR.
    OpHitObjectGetCurrentTimeEXT = 5320,
    /// Not in MLIR.
    OpHitObjectGetAttributesEXT = 5321,
    /// Not in MLIR.
    OpHitObjectGetHitKindEXT = 5322,
    /// Not in MLIR.
    OpHitObjectGetPrimitiveIndexEXT = 5323,
    /// Not in MLIR.
    OpHitObjectGetGeometryIndexEXT = 5324,
    /// Not in MLIR.
    OpHitObjectGetInstanceIdEXT = 5325,
    /// Not in MLIR.
    OpHitObjectGetInstanceCustomIndexEXT = 5326,
    /// Not in MLIR.
    OpHitObjectGetObjectRayOriginEXT = 5327,
    /// Not in MLIR.
    OpHitObjectGetObjectRayDirectionEXT = 5328,
    /// Not in MLIR.
    OpHitObjectGetWorldRayDirectionEXT = 5329,
    /// Not in MLIR.
    OpHitObjectGetWorldRayOriginEXT = 5330,
    /// Not in MLIR.
    OpHitObjectGetObjectToWorldEXT = 5331,
    /// Not in MLIR.
    OpHitObjectGetWorldToObjectEXT = 5332,
    /// Not in MLIR.
    OpHitObjectGetRayTMaxEXT = 5333,
    /// Not in MLIR.
    #[enumstr(alias = OpReportIntersectionNV)]
    OpReportIntersectionKHR = 5334,
    /// Not in MLIR.
    OpIgnoreIntersectionNV = 5335,
    /// Not in MLIR.
    OpTerminateRayNV = 5336,
    /// Not in MLIR.
    OpTraceNV = 5337,
    /// Not in MLIR.
    OpTraceMotionNV = 5338,
    /// Not in MLIR.
    OpTraceRayMotionNV = 5339,
    /// Not in MLIR.
    OpRayQueryGetIntersectionTriangleVertexPositionsKHR = 5340,
    /// Not in MLIR.
    #[enumstr(alias = OpTypeAccelerationStructureNV)]
    OpTypeAccelerationStructureKHR = 5341,
    /// Not in MLIR.
    OpExecuteCallableNV = 5344,
    /// Not in MLIR.
    #[enumstr(alias = OpRayQueryGetClusterIdNV)]
    OpRayQueryGetIntersectionClusterIdNV = 5345,
    /// Not in MLIR.
    OpHitObjectGetClusterIdNV = 5346,
    /// Not in MLIR.
    OpHitObjectGetRayTMinEXT = 5347,
    /// Not in MLIR.
    OpHitObjectGetShaderBindingTableRecordIndexEXT = 5348,
    /// Not in MLIR.
    OpHitObjectGetShaderRecordBufferHandleEXT = 5349,
    /// Not in MLIR.
    OpHitObjectIsEmptyEXT = 5350,
    /// Not in MLIR.
    OpHitObjectIsHitEXT = 5351,
    /// Not in MLIR.
    OpHitObjectIsMissEXT = 5352,
    /// Not in MLIR.
    OpTypeCooperativeMatrixNV = 5358,
    /// Not in MLIR.
    OpCooperativeMatrixLoadNV = 5359,
    /// Not in MLIR.
    OpCooperativeMatrixStoreNV = 5360,
    /// Not in MLIR.
    OpCooperativeMatrixMulAddNV = 5361,
    /// Not in MLIR.
    OpCooperativeMatrixLengthNV = 5362,
    /// Not in MLIR.
    OpCooperativeMatrixGetCoordinateEXT = 5363,
    /// Not in MLIR.
    OpBeginInvocationInterlockEXT = 5364,
    /// Not in MLIR.
    OpEndInvocationInterlockEXT = 5365,
    /// Not in MLIR.
    #[enumstr(alias = OpCooperativeMatrixReduceNV)]
    OpCooperativeMatrixReduceEXT = 5366,
    /// Not in MLIR.
    OpCooperativeMatrixLoadTensorNV = 5367,
    /// Not in MLIR.
    OpCooperativeMatrixStoreTensorNV = 5368,
    /// Not in MLIR.
    #[enumstr(alias = OpCooperativeMatrixPerElementOpNV)]
    OpCooperativeMatrixPerElementOpEXT = 5369,
    /// Not in MLIR.
    OpTypeTensorLayoutNV = 5370,
    /// Not in MLIR.
    OpTypeTensorViewNV = 5371,
    /// Not in MLIR.
    OpCreateTensorLayoutNV = 5372,
    /// Not in MLIR.
    OpTensorLayoutSetDimensionNV = 5373,
    /// Not in MLIR.
    OpTensorLayoutSetStrideNV = 5374,
    /// Not in MLIR.
    OpTensorLayoutSliceNV = 5375,
    /// Not in MLIR.
    OpTensorLayoutSetClampValueNV = 5376,
    /// Not in MLIR.
    OpCreateTensorViewNV = 5377,
    /// Not in MLIR.
    OpTensorViewSetDimensionNV = 5378,
    /// Not in MLIR.
    OpTensorViewSetStrideNV = 5379,
    /// Not in MLIR.
    #[enumstr(alias = OpDemoteToHelperInvocationEXT)]
    OpDemoteToHelperInvocation = 5380,
    /// Not in MLIR.
    OpIsHelperInvocationEXT = 5381,
    /// Not in MLIR.
    OpTensorViewSetClipNV = 5382,
    /// Not in MLIR.
    OpTensorLayoutSetBlockSizeNV = 5384,
    /// Not in MLIR.
    OpCooperativeMatrixTransposeNV = 5390,
    /// Not in MLIR.
    OpConvertUToImageNV = 5391,
    /// Not in MLIR.
    OpConvertUToSamplerNV = 5392,
    /// Not in MLIR.
    OpConvertImageToUNV = 5393,
    /// Not in MLIR.
    OpConvertSamplerToUNV = 5394,
    /// Not in MLIR.
    OpConvertUToSampledImageNV = 5395,
    /// Not in MLIR.
    OpConvertSampledImageToUNV = 5396,
    /// Not in MLIR.
    OpSamplerImageAddressingModeNV = 5397,
    /// Not in MLIR.
    OpRawAccessChainNV = 5398,
    /// Not in MLIR.
    OpRayQueryGetIntersectionSpherePositionNV = 5427,
    /// Not in MLIR.
    OpRayQueryGetIntersectionSphereRadiusNV = 5428,
    /// Not in MLIR.
    OpRayQueryGetIntersectionLSSPositionsNV = 5429,
    /// Not in MLIR.
    OpRayQueryGetIntersectionLSSRadiiNV = 5430,
    /// Not in MLIR.
    OpRayQueryGetIntersectionLSSHitValueNV = 5431,
    /// Not in MLIR.
    OpHitObjectGetSpherePositionNV = 5432,
    /// Not in MLIR.
    OpHitObjectGetSphereRadiusNV = 5433,
    /// Not in MLIR.
    OpHitObjectGetLSSPositionsNV = 5434,
    /// Not in MLIR.
    OpHitObjectGetLSSRadiiNV = 5435,
    /// Not in MLIR.
    OpHitObjectIsSphereHitNV = 5436,
    /// Not in MLIR.
    OpHitObjectIsLSSHitNV = 5437,
    /// Not in MLIR.
    OpRayQueryIsSphereHitNV = 5438,
    /// Not in MLIR.
    OpRayQueryIsLSSHitNV = 5439,
    /// Not in MLIR.
    OpSubgroupShuffleINTEL = 5571,
    /// Not in MLIR.
    OpSubgroupShuffleDownINTEL = 5572,
    /// Not in MLIR.
    OpSubgroupShuffleUpINTEL = 5573,
    /// Not in MLIR.
    OpSubgroupShuffleXorINTEL = 5574,
    OpSubgroupBlockReadINTEL = 5575,
    OpSubgroupBlockWriteINTEL = 5576,
    /// Not in MLIR.
    OpSubgroupImageBlockReadINTEL = 5577,
    /// Not in MLIR.
    OpSubgroupImageBlockWriteINTEL = 5578,
    /// Not in MLIR.
    OpSubgroupImageMediaBlockReadINTEL = 5580,
    /// Not in MLIR.
    OpSubgroupImageMediaBlockWriteINTEL = 5581,
    /// Not in MLIR.
    OpUCountLeadingZerosINTEL = 5585,
    /// Not in MLIR.
    OpUCountTrailingZerosINTEL = 5586,
    /// Not in MLIR.
    OpAbsISubINTEL = 5587,
    /// Not in MLIR.
    OpAbsUSubINTEL = 5588,
    /// Not in MLIR.
    OpIAddSatINTEL = 5589,
    /// Not in MLIR.
    OpUAddSatINTEL = 5590,
    /// Not in MLIR.
    OpIAverageINTEL = 5591,
    /// Not in MLIR.
    OpUAverageINTEL = 5592,
    /// Not in MLIR.
    OpIAverageRoundedINTEL = 5593,
    /// Not in MLIR.
    OpUAverageRoundedINTEL = 5594,
    /// Not in MLIR.
    OpISubSatINTEL = 5595,
    /// Not in MLIR.
    OpUSubSatINTEL = 5596,
    /// Not in MLIR.
    OpIMul32x16INTEL = 5597,
    /// Not in MLIR.
    OpUMul32x16INTEL = 5598,
    /// Not in MLIR.
    OpConstantFunctionPointerINTEL = 5600,
    /// Not in MLIR.
    OpFunctionPointerCallINTEL = 5601,
    /// Not in MLIR.
    OpAsmTargetINTEL = 5609,
    /// Not in MLIR.
    OpAsmINTEL = 5610,
    /// Not in MLIR.
    OpAsmCallINTEL = 5611,
    /// Not in MLIR.
    OpAtomicFMinEXT = 5614,
    /// Not in MLIR.
    OpAtomicFMaxEXT = 5615,
    OpAssumeTrueKHR = 5630,
    OpExpectKHR = 5631,
    /// Not in MLIR.
    #[enumstr(alias = OpDecorateStringGOOGLE)]
    OpDecorateString = 5632,
    /// Not in MLIR.
    #[enumstr(alias = OpMemberDecorateStringGOOGLE)]
    OpMemberDecorateString = 5633,
    /// Not in MLIR.
    OpVmeImageINTEL = 5699,
    /// Not in MLIR.
    OpTypeVmeImageINTEL = 5700,
    /// Not in MLIR.
    OpTypeAvcImePayloadINTEL = 5701,
    /// Not in MLIR.
    OpTypeAvcRefPayloadINTEL = 5702,
    /// Not in MLIR.
    OpTypeAvcSicPayloadINTEL = 5703,
    /// Not in MLIR.
    OpTypeAvcMcePayloadINTEL = 5704,
    /// Not in MLIR.
    OpTypeAvcMceResultINTEL = 5705,
    /// Not in MLIR.
    OpTypeAvcImeResultINTEL = 5706,
    /// Not in MLIR.
    OpTypeAvcImeResultSingleReferenceStreamoutINTEL = 5707,
    /// Not in MLIR.
    OpTypeAvcImeResultDualReferenceStreamoutINTEL = 5708,
    /// Not in MLIR.
    OpTypeAvcImeSingleReferenceStreaminINTEL = 5709,
    /// Not in MLIR.
    OpTypeAvcImeDualReferenceStreaminINTEL = 5710,
    /// Not in MLIR.
    OpTypeAvcRefResultINTEL = 5711,
    /// Not in MLIR.
    OpTypeAvcSicResultINTEL = 5712,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL = 5713,
    /// Not in MLIR.
    OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL = 5714,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL = 5715,
    /// Not in MLIR.
    OpSubgroupAvcMceSetInterShapePenaltyINTEL = 5716,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL = 5717,
    /// Not in MLIR.
    OpSubgroupAvcMceSetInterDirectionPenaltyINTEL = 5718,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL = 5719,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL = 5720,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL = 5721,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL = 5722,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL = 5723,
    /// Not in MLIR.
    OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL = 5724,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL = 5725,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL = 5726,
    /// Not in MLIR.
    OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL = 5727,
    /// Not in MLIR.
    OpSubgroupAvcMceSetAcOnlyHaarINTEL = 5728,
    /// Not in MLIR.
    OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL = 5729,
    /// Not in MLIR.
    OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL = 5730,
    /// Not in MLIR.
    OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL = 5731,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToImePayloadINTEL = 5732,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToImeResultINTEL = 5733,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToRefPayloadINTEL = 5734,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToRefResultINTEL = 5735,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToSicPayloadINTEL = 5736,
    /// Not in MLIR.
    OpSubgroupAvcMceConvertToSicResultINTEL = 5737,
    /// Not in MLIR.
    OpSubgroupAvcMceGetMotionVectorsINTEL = 5738,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterDistortionsINTEL = 5739,
    /// Not in MLIR.
    OpSubgroupAvcMceGetBestInterDistortionsINTEL = 5740,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterMajorShapeINTEL = 5741,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterMinorShapeINTEL = 5742,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterDirectionsINTEL = 5743,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterMotionVectorCountINTEL = 5744,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterReferenceIdsINTEL = 5745,
    /// Not in MLIR.
    OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL = 5746,
    /// Not in MLIR.
    OpSubgroupAvcImeInitializeINTEL = 5747,
    /// Not in MLIR.
    OpSubgroupAvcImeSetSingleReferenceINTEL = 5748,
    /// Not in MLIR.
    OpSubgroupAvcImeSetDualReferenceINTEL = 5749,
    /// Not in MLIR.
    OpSubgroupAvcImeRefWindowSizeINTEL = 5750,
    /// Not in MLIR.
    OpSubgroupAvcImeAdjustRefOffsetINTEL = 5751,
    /// Not in MLIR.
    OpSubgroupAvcImeConvertToMcePayloadINTEL = 5752,
    /// Not in MLIR.
    OpSubgroupAvcImeSetMaxMotionVectorCountINTEL = 5753,
    /// Not in MLIR.
    OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL = 5754,
    /// Not in MLIR.
    OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL = 5755,
    /// Not in MLIR.
    OpSubgroupAvcImeSetWeightedSadINTEL = 5756,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL = 5757,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithDualReferenceINTEL = 5758,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL = 5759,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL = 5760,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL = 5761,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL = 5762,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL = 5763,
    /// Not in MLIR.
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL = 5764,
    /// Not in MLIR.
    OpSubgroupAvcImeConvertToMceResultINTEL = 5765,
    /// Not in MLIR.
    OpSubgroupAvcImeGetSingleReferenceStreaminINTEL = 5766,
    /// Not in MLIR.
    OpSubgroupAvcImeGetDualReferenceStreaminINTEL = 5767,
    /// Not in MLIR.
    OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL = 5768,
    /// Not in MLIR.
    OpSubgroupAvcImeStripDualReferenceStreamoutINTEL = 5769,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL = 5770,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL = 5771,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL = 5772,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL = 5773,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL = 5774,
    /// Not in MLIR.
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL = 5775,
    /// Not in MLIR.
    OpSubgroupAvcImeGetBorderReachedINTEL = 5776,
    /// Not in MLIR.
    OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL = 5777,
    /// Not in MLIR.
    OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL = 5778,
    /// Not in MLIR.
    OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL = 5779,
    /// Not in MLIR.
    OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL = 5780,
    /// Not in MLIR.
    OpSubgroupAvcFmeInitializeINTEL = 5781,
    /// Not in MLIR.
    OpSubgroupAvcBmeInitializeINTEL = 5782,
    /// Not in MLIR.
    OpSubgroupAvcRefConvertToMcePayloadINTEL = 5783,
    /// Not in MLIR.
    OpSubgroupAvcRefSetBidirectionalMixDisableINTEL = 5784,
    /// Not in MLIR.
    OpSubgroupAvcRefSetBilinearFilterEnableINTEL = 5785,
    /// Not in MLIR.
    OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL = 5786,
    /// Not in MLIR.
    OpSubgroupAvcRefEvaluateWithDualReferenceINTEL = 5787,
    /// Not in MLIR.
    OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL = 5788,
    /// Not in MLIR.
    OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL = 5789,
    /// Not in MLIR.
    OpSubgroupAvcRefConvertToMceResultINTEL = 5790,
    /// Not in MLIR.
    OpSubgroupAvcSicInitializeINTEL = 5791,
    /// Not in MLIR.
    OpSubgroupAvcSicConfigureSkcINTEL = 5792,
    /// Not in MLIR.
    OpSubgroupAvcSicConfigureIpeLumaINTEL = 5793,
    /// Not in MLIR.
    OpSubgroupAvcSicConfigureIpeLumaChromaINTEL = 5794,
    /// Not in MLIR.
    OpSubgroupAvcSicGetMotionVectorMaskINTEL = 5795,
    /// Not in MLIR.
    OpSubgroupAvcSicConvertToMcePayloadINTEL = 5796,
    /// Not in MLIR.
    OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL = 5797,
    /// Not in MLIR.
    OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL = 5798,
    /// Not in MLIR.
    OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL = 5799,
    /// Not in MLIR.
    OpSubgroupAvcSicSetBilinearFilterEnableINTEL = 5800,
    /// Not in MLIR.
    OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL = 5801,
    /// Not in MLIR.
    OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL = 5802,
    /// Not in MLIR.
    OpSubgroupAvcSicEvaluateIpeINTEL = 5803,
    /// Not in MLIR.
    OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL = 5804,
    /// Not in MLIR.
    OpSubgroupAvcSicEvaluateWithDualReferenceINTEL = 5805,
    /// Not in MLIR.
    OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL = 5806,
    /// Not in MLIR.
    OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL = 5807,
    /// Not in MLIR.
    OpSubgroupAvcSicConvertToMceResultINTEL = 5808,
    /// Not in MLIR.
    OpSubgroupAvcSicGetIpeLumaShapeINTEL = 5809,
    /// Not in MLIR.
    OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL = 5810,
    /// Not in MLIR.
    OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL = 5811,
    /// Not in MLIR.
    OpSubgroupAvcSicGetPackedIpeLumaModesINTEL = 5812,
    /// Not in MLIR.
    OpSubgroupAvcSicGetIpeChromaModeINTEL = 5813,
    /// Not in MLIR.
    OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL = 5814,
    /// Not in MLIR.
    OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL = 5815,
    /// Not in MLIR.
    OpSubgroupAvcSicGetInterRawSadsINTEL = 5816,
    /// Not in MLIR.
    OpVariableLengthArrayINTEL = 5818,
    /// Not in MLIR.
    OpSaveMemoryINTEL = 5819,
    /// Not in MLIR.
    OpRestoreMemoryINTEL = 5820,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatSinCosPiINTEL)]
    OpArbitraryFloatSinCosPiALTERA = 5840,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatCastINTEL)]
    OpArbitraryFloatCastALTERA = 5841,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatCastFromIntINTEL)]
    OpArbitraryFloatCastFromIntALTERA = 5842,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatCastToIntINTEL)]
    OpArbitraryFloatCastToIntALTERA = 5843,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatAddINTEL)]
    OpArbitraryFloatAddALTERA = 5846,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatSubINTEL)]
    OpArbitraryFloatSubALTERA = 5847,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatMulINTEL)]
    OpArbitraryFloatMulALTERA = 5848,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatDivINTEL)]
    OpArbitraryFloatDivALTERA = 5849,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatGTINTEL)]
    OpArbitraryFloatGTALTERA = 5850,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatGEINTEL)]
    OpArbitraryFloatGEALTERA = 5851,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatLTINTEL)]
    OpArbitraryFloatLTALTERA = 5852,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatLEINTEL)]
    OpArbitraryFloatLEALTERA = 5853,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatEQINTEL)]
    OpArbitraryFloatEQALTERA = 5854,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatRecipINTEL)]
    OpArbitraryFloatRecipALTERA = 5855,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatRSqrtINTEL)]
    OpArbitraryFloatRSqrtALTERA = 5856,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatCbrtINTEL)]
    OpArbitraryFloatCbrtALTERA = 5857,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatHypotINTEL)]
    OpArbitraryFloatHypotALTERA = 5858,
    /// Not in MLIR.
    #[enumstr(alias = OpArbitraryFloatSqrtINTEL)]
    OpArbitraryFloatSqrtALTERA = 5859,
    /// Not in MLIR.
    OpArbitraryFloatLogINTEL = 5860,
    /// Not in MLIR.
    OpArbitraryFloatLog2INTEL = 5861,
    /// Not in MLIR.
    OpArbitraryFloatLog10INTEL = 5862,
    /// Not in MLIR.
    OpArbitraryFloatLog1pINTEL = 5863,
    /// Not in MLIR.
    OpArbitraryFloatExpINTEL = 5864,
    /// Not in MLIR.
    OpArbitraryFloatExp2INTEL = 5865,
    /// Not in MLIR.
    OpArbitraryFloatExp10INTEL = 5866,
    /// Not in MLIR.
    OpArbitraryFloatExpm1INTEL = 5867,
    /// Not in MLIR.
    OpArbitraryFloatSinINTEL = 5868,
    /// Not in MLIR.
    OpArbitraryFloatCosINTEL = 5869,
    /// Not in MLIR.
    OpArbitraryFloatSinCosINTEL = 5870,
    /// Not in MLIR.
    OpArbitraryFloatSinPiINTEL = 5871,
    /// Not in MLIR.
    OpArbitraryFloatCosPiINTEL = 5872,
    /// Not in MLIR.
    OpArbitraryFloatASinINTEL = 5873,
    /// Not in MLIR.
    OpArbitraryFloatASinPiINTEL = 5874,
    /// Not in MLIR.
    OpArbitraryFloatACosINTEL = 5875,
    /// Not in MLIR.
    OpArbitraryFloatACosPiINTEL = 5876,
    /// Not in MLIR.
    OpArbitraryFloatATanINTEL = 5877,
    /// Not in MLIR.
    OpArbitraryFloatATanPiINTEL = 5878,
    /// Not in MLIR.
    OpArbitraryFloatATan2INTEL = 5879,
    /// Not in MLIR.
    OpArbitraryFloatPowINTEL = 5880,
    /// Not in MLIR.
    OpArbitraryFloatPowRINTEL = 5881,
    /// Not in MLIR.
    OpArbitraryFloatPowNINTEL = 5882,
    /// Not in MLIR.
    OpLoopControlINTEL = 5887,
    /// Not in MLIR.
    OpAliasDomainDeclINTEL = 5911,
    /// Not in MLIR.
    OpAliasScopeDeclINTEL = 5912,
    /// Not in MLIR.
    OpAliasScopeListDeclINTEL = 5913,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedSqrtINTEL)]
    OpFixedSqrtALTERA = 5923,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedRecipINTEL)]
    OpFixedRecipALTERA = 5924,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedRsqrtINTEL)]
    OpFixedRsqrtALTERA = 5925,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedSinINTEL)]
    OpFixedSinALTERA = 5926,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedCosINTEL)]
    OpFixedCosALTERA = 5927,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedSinCosINTEL)]
    OpFixedSinCosALTERA = 5928,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedSinPiINTEL)]
    OpFixedSinPiALTERA = 5929,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedCosPiINTEL)]
    OpFixedCosPiALTERA = 5930,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedSinCosPiINTEL)]
    OpFixedSinCosPiALTERA = 5931,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedLogINTEL)]
    OpFixedLogALTERA = 5932,
    /// Not in MLIR.
    #[enumstr(alias = OpFixedExpINTEL)]
    OpFixedExpALTERA = 5933,
    /// Not in MLIR.
    #[enumstr(alias = OpPtrCastToCrossWorkgroupINTEL)]
    OpPtrCastToCrossWorkgroupALTERA = 5934,
    /// Not in MLIR.
    #[enumstr(alias = OpCrossWorkgroupCastToPtrINTEL)]
    OpCrossWorkgroupCastToPtrALTERA = 5938,
    /// Not in MLIR.
    #[enumstr(alias = OpReadPipeBlockingINTEL)]
    OpReadPipeBlockingALTERA = 5946,
    /// Not in MLIR.
    #[enumstr(alias = OpWritePipeBlockingINTEL)]
    OpWritePipeBlockingALTERA = 5947,
    /// Not in MLIR.
    #[enumstr(alias = OpFPGARegINTEL)]
    OpFPGARegALTERA = 5949,
    /// Not in MLIR.
    OpRayQueryGetRayTMinKHR = 6016,
    /// Not in MLIR.
    OpRayQueryGetRayFlagsKHR = 6017,
    /// Not in MLIR.
    OpRayQueryGetIntersectionTKHR = 6018,
    /// Not in MLIR.
    OpRayQueryGetIntersectionInstanceCustomIndexKHR = 6019,
    /// Not in MLIR.
    OpRayQueryGetIntersectionInstanceIdKHR = 6020,
    /// Not in MLIR.
    OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR = 6021,
    /// Not in MLIR.
    OpRayQueryGetIntersectionGeometryIndexKHR = 6022,
    /// Not in MLIR.
    OpRayQueryGetIntersectionPrimitiveIndexKHR = 6023,
    /// Not in MLIR.
    OpRayQueryGetIntersectionBarycentricsKHR = 6024,
    /// Not in MLIR.
    OpRayQueryGetIntersectionFrontFaceKHR = 6025,
    /// Not in MLIR.
    OpRayQueryGetIntersectionCandidateAABBOpaqueKHR = 6026,
    /// Not in MLIR.
    OpRayQueryGetIntersectionObjectRayDirectionKHR = 6027,
    /// Not in MLIR.
    OpRayQueryGetIntersectionObjectRayOriginKHR = 6028,
    /// Not in MLIR.
    OpRayQueryGetWorldRayDirectionKHR = 6029,
    /// Not in MLIR.
    OpRayQueryGetWorldRayOriginKHR = 6030,
    /// Not in MLIR.
    OpRayQueryGetIntersectionObjectToWorldKHR = 6031,
    /// Not in MLIR.
    OpRayQueryGetIntersectionWorldToObjectKHR = 6032,
    OpAtomicFAddEXT = 6035,
    /// Not in MLIR.
    OpTypeBufferSurfaceINTEL = 6086,
    OpTypeStructContinuedINTEL = 6090,
    OpConstantCompositeContinuedINTEL = 6091,
    OpSpecConstantCompositeContinuedINTEL = 6092,
    OpCompositeConstructContinuedINTEL = 6096,
    OpConvertFToBF16INTEL = 6116,
    OpConvertBF16ToFINTEL = 6117,
    #[enumstr(rename(khronos = "OpControlBarrierArriveEXT"))]
    #[enumstr(alias = OpControlBarrierArriveEXT)]
    OpControlBarrierArriveINTEL = 6142,
    #[enumstr(rename(khronos = "OpControlBarrierWaitEXT"))]
    #[enumstr(alias = OpControlBarrierWaitEXT)]
    OpControlBarrierWaitINTEL = 6143,
    /// Not in MLIR.
    OpArithmeticFenceEXT = 6145,
    /// Not in MLIR.
    #[enumstr(alias = OpTaskSequenceCreateINTEL)]
    OpTaskSequenceCreateALTERA = 6163,
    /// Not in MLIR.
    #[enumstr(alias = OpTaskSequenceAsyncINTEL)]
    OpTaskSequenceAsyncALTERA = 6164,
    /// Not in MLIR.
    #[enumstr(alias = OpTaskSequenceGetINTEL)]
    OpTaskSequenceGetALTERA = 6165,
    /// Not in MLIR.
    #[enumstr(alias = OpTaskSequenceReleaseINTEL)]
    OpTaskSequenceReleaseALTERA = 6166,
    /// Not in MLIR.
    #[enumstr(alias = OpTypeTaskSequenceINTEL)]
    OpTypeTaskSequenceALTERA = 6199,
    /// Not in MLIR.
    OpSubgroupBlockPrefetchINTEL = 6221,
    /// Not in MLIR.
    OpSubgroup2DBlockLoadINTEL = 6231,
    /// Not in MLIR.
    OpSubgroup2DBlockLoadTransformINTEL = 6232,
    /// Not in MLIR.
    OpSubgroup2DBlockLoadTransposeINTEL = 6233,
    /// Not in MLIR.
    OpSubgroup2DBlockPrefetchINTEL = 6234,
    /// Not in MLIR.
    OpSubgroup2DBlockStoreINTEL = 6235,
    /// Not in MLIR.
    OpSubgroupMatrixMultiplyAccumulateINTEL = 6237,
    /// Not in MLIR.
    OpBitwiseFunctionINTEL = 6242,
    /// Not in MLIR.
    OpUntypedVariableLengthArrayINTEL = 6244,
    /// Not in MLIR.
    OpConditionalExtensionINTEL = 6248,
    /// Not in MLIR.
    OpConditionalEntryPointINTEL = 6249,
    /// Not in MLIR.
    OpConditionalCapabilityINTEL = 6250,
    /// Not in MLIR.
    OpSpecConstantTargetINTEL = 6251,
    /// Not in MLIR.
    OpSpecConstantArchitectureINTEL = 6252,
    /// Not in MLIR.
    OpSpecConstantCapabilitiesINTEL = 6253,
    /// Not in MLIR.
    OpConditionalCopyObjectINTEL = 6254,
    /// Not in MLIR.
    OpPredicatedLoadINTEL = 6258,
    /// Not in MLIR.
    OpPredicatedStoreINTEL = 6259,
    OpGroupIMulKHR = 6401,
    OpGroupFMulKHR = 6402,
    /// Not in MLIR.
    OpGroupBitwiseAndKHR = 6403,
    /// Not in MLIR.
    OpGroupBitwiseOrKHR = 6404,
    /// Not in MLIR.
    OpGroupBitwiseXorKHR = 6405,
    /// Not in MLIR.
    OpGroupLogicalAndKHR = 6406,
    /// Not in MLIR.
    OpGroupLogicalOrKHR = 6407,
    /// Not in MLIR.
    OpGroupLogicalXorKHR = 6408,
    OpRoundFToTF32INTEL = 6426,
    OpMaskedGatherINTEL = 6428,
    OpMaskedScatterINTEL = 6429,
    /// Not in MLIR.
    OpConvertHandleToImageINTEL = 6529,
    /// Not in MLIR.
    OpConvertHandleToSamplerINTEL = 6530,
    /// Not in MLIR.
    OpConvertHandleToSampledImageINTEL = 6531,
    /// Not in MLIR.
    OpFDot2MixAcc32VALVE = 6916,
    /// Not in MLIR.
    OpFDot2MixAcc16VALVE = 6917,
    /// Not in MLIR.
    OpFDot4MixAcc32VALVE = 6918,
}
