//! The other sets that a consumer may ignore.

use crate::EnumStr;

/// An instruction of the extended set `NonSemantic.ClspvReflection`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ClspvReflection {
    /// `Kernel` = 1
    Kernel = 1,
    /// `ArgumentInfo` = 2
    ArgumentInfo = 2,
    /// `ArgumentStorageBuffer` = 3
    ArgumentStorageBuffer = 3,
    /// `ArgumentUniform` = 4
    ArgumentUniform = 4,
    /// `ArgumentPodStorageBuffer` = 5
    ArgumentPodStorageBuffer = 5,
    /// `ArgumentPodUniform` = 6
    ArgumentPodUniform = 6,
    /// `ArgumentPodPushConstant` = 7
    ArgumentPodPushConstant = 7,
    /// `ArgumentSampledImage` = 8
    ArgumentSampledImage = 8,
    /// `ArgumentStorageImage` = 9
    ArgumentStorageImage = 9,
    /// `ArgumentSampler` = 10
    ArgumentSampler = 10,
    /// `ArgumentWorkgroup` = 11
    ArgumentWorkgroup = 11,
    /// `SpecConstantWorkgroupSize` = 12
    SpecConstantWorkgroupSize = 12,
    /// `SpecConstantGlobalOffset` = 13
    SpecConstantGlobalOffset = 13,
    /// `SpecConstantWorkDim` = 14
    SpecConstantWorkDim = 14,
    /// `PushConstantGlobalOffset` = 15
    PushConstantGlobalOffset = 15,
    /// `PushConstantEnqueuedLocalSize` = 16
    PushConstantEnqueuedLocalSize = 16,
    /// `PushConstantGlobalSize` = 17
    PushConstantGlobalSize = 17,
    /// `PushConstantRegionOffset` = 18
    PushConstantRegionOffset = 18,
    /// `PushConstantNumWorkgroups` = 19
    PushConstantNumWorkgroups = 19,
    /// `PushConstantRegionGroupOffset` = 20
    PushConstantRegionGroupOffset = 20,
    /// `ConstantDataStorageBuffer` = 21
    ConstantDataStorageBuffer = 21,
    /// `ConstantDataUniform` = 22
    ConstantDataUniform = 22,
    /// `LiteralSampler` = 23
    LiteralSampler = 23,
    /// `PropertyRequiredWorkgroupSize` = 24
    PropertyRequiredWorkgroupSize = 24,
    /// `SpecConstantSubgroupMaxSize` = 25
    SpecConstantSubgroupMaxSize = 25,
    /// `ArgumentPointerPushConstant` = 26
    ArgumentPointerPushConstant = 26,
    /// `ArgumentPointerUniform` = 27
    ArgumentPointerUniform = 27,
    /// `ProgramScopeVariablesStorageBuffer` = 28
    ProgramScopeVariablesStorageBuffer = 28,
    /// `ProgramScopeVariablePointerRelocation` = 29
    ProgramScopeVariablePointerRelocation = 29,
    /// `ImageArgumentInfoChannelOrderPushConstant` = 30
    ImageArgumentInfoChannelOrderPushConstant = 30,
    /// `ImageArgumentInfoChannelDataTypePushConstant` = 31
    ImageArgumentInfoChannelDataTypePushConstant = 31,
    /// `ImageArgumentInfoChannelOrderUniform` = 32
    ImageArgumentInfoChannelOrderUniform = 32,
    /// `ImageArgumentInfoChannelDataTypeUniform` = 33
    ImageArgumentInfoChannelDataTypeUniform = 33,
    /// `ArgumentStorageTexelBuffer` = 34
    ArgumentStorageTexelBuffer = 34,
    /// `ArgumentUniformTexelBuffer` = 35
    ArgumentUniformTexelBuffer = 35,
    /// `ConstantDataPointerPushConstant` = 36
    ConstantDataPointerPushConstant = 36,
    /// `ProgramScopeVariablePointerPushConstant` = 37
    ProgramScopeVariablePointerPushConstant = 37,
    /// `PrintfInfo` = 38
    PrintfInfo = 38,
    /// `PrintfBufferStorageBuffer` = 39
    PrintfBufferStorageBuffer = 39,
    /// `PrintfBufferPointerPushConstant` = 40
    PrintfBufferPointerPushConstant = 40,
    /// `NormalizedSamplerMaskPushConstant` = 41
    NormalizedSamplerMaskPushConstant = 41,
    /// `WorkgroupVariableSize` = 42
    WorkgroupVariableSize = 42,
}

/// The operand kind `KernelPropertyFlags` of `NonSemantic.ClspvReflection`.
///
/// [`ClspvKernelPropertyFlagsBit`] is one flag, and [`ClspvKernelPropertyFlags`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = ClspvKernelPropertyFlags, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum ClspvKernelPropertyFlagsBit {
    /// `None` = 0
    None = 0,
    /// `MayUsePrintf` = 0x1
    MayUsePrintf = 0x1,
}

/// An instruction of the extended set `NonSemantic.VkspReflection`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum VkspReflection {
    /// `Configuration` = 1
    Configuration = 1,
    /// `StartCounter` = 2
    StartCounter = 2,
    /// `StopCounter` = 3
    StopCounter = 3,
    /// `PushConstants` = 4
    PushConstants = 4,
    /// `SpecializationMapEntry` = 5
    SpecializationMapEntry = 5,
    /// `DescriptorSetBuffer` = 6
    DescriptorSetBuffer = 6,
    /// `DescriptorSetImage` = 7
    DescriptorSetImage = 7,
    /// `DescriptorSetSampler` = 8
    DescriptorSetSampler = 8,
}

/// An instruction of the extended set `NonSemantic.DebugPrintf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugPrintf {
    /// `DebugPrintf` = 1
    DebugPrintf = 1,
}

/// An instruction of the extended set `NonSemantic.DebugBreak`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugBreak {
    /// `DebugBreak` = 1
    DebugBreak = 1,
}

/// An instruction of the extended set `NonSemantic.Graph.DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GraphDebugInfo {
    /// `DebugGraph` = 1
    DebugGraph = 1,
    /// `DebugOperation` = 2
    DebugOperation = 2,
    /// `DebugTensor` = 3
    DebugTensor = 3,
}
