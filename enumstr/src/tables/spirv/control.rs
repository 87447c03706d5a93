//! Hints and scheduling for functions, branches and kernels.

use crate::EnumStr;

/// The flags of [`FunctionControl`]: the hints on an `OpFunction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FunctionControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FunctionControlBit {
    None = 0,
    Inline = 0x1,
    DontInline = 0x2,
    Pure = 0x4,
    Const = 0x8,
    #[enumstr(rename(khronos = "OptNoneEXT"), alias = OptNoneEXT)]
    OptNoneINTEL = 0x1_0000,
}

/// The flags of [`LoopControl`]: the hints on an `OpLoopMerge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = LoopControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoopControlBit {
    None = 0,
    Unroll = 0x1,
    DontUnroll = 0x2,
    DependencyInfinite = 0x4,
    DependencyLength = 0x8,
    MinIterations = 0x10,
    MaxIterations = 0x20,
    IterationMultiple = 0x40,
    PeelCount = 0x80,
    PartialCount = 0x100,
    #[enumstr(rename(khronos = "InitiationIntervalALTERA"))]
    #[enumstr(alias = InitiationIntervalALTERA)]
    InitiationIntervalINTEL = 0x1_0000,
    #[enumstr(rename(khronos = "LoopCoalesceALTERA"), alias = LoopCoalesceALTERA)]
    LoopCoalesceINTEL = 0x10_0000,
    #[enumstr(rename(khronos = "MaxConcurrencyALTERA"), alias = MaxConcurrencyALTERA)]
    MaxConcurrencyINTEL = 0x2_0000,
    #[enumstr(rename(khronos = "MaxInterleavingALTERA"))]
    #[enumstr(alias = MaxInterleavingALTERA)]
    MaxInterleavingINTEL = 0x20_0000,
    #[enumstr(rename(khronos = "DependencyArrayALTERA"))]
    #[enumstr(alias = DependencyArrayALTERA)]
    DependencyArrayINTEL = 0x4_0000,
    #[enumstr(rename(khronos = "SpeculatedIterationsALTERA"))]
    #[enumstr(alias = SpeculatedIterationsALTERA)]
    SpeculatedIterationsINTEL = 0x40_0000,
    #[enumstr(rename(khronos = "PipelineEnableALTERA"), alias = PipelineEnableALTERA)]
    PipelineEnableINTEL = 0x8_0000,
    #[enumstr(rename(khronos = "NoFusionALTERA"), alias = NoFusionALTERA)]
    NoFusionINTEL = 0x80_0000,
    /// Not in MLIR.
    #[enumstr(alias = LoopCountINTEL)]
    LoopCountALTERA = 0x100_0000,
    /// Not in MLIR.
    #[enumstr(alias = MaxReinvocationDelayINTEL)]
    MaxReinvocationDelayALTERA = 0x200_0000,
    /// Not in MLIR.
    MultipleWaitQueuesQCOM = 0x1000_0000,
}

/// The flags of [`SelectionControl`]: the hints on an `OpSelectionMerge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SelectionControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum SelectionControlBit {
    None = 0,
    Flatten = 0x1,
    DontFlatten = 0x2,
}

/// Whether a group instruction reduces or scans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GroupOperation {
    Reduce = 0,
    InclusiveScan = 1,
    ExclusiveScan = 2,
    ClusteredReduce = 3,
    #[enumstr(rename(khronos = "PartitionedReduceEXT"), alias = PartitionedReduceEXT)]
    PartitionedReduceNV = 6,
    #[enumstr(rename(khronos = "PartitionedInclusiveScanEXT"))]
    #[enumstr(alias = PartitionedInclusiveScanEXT)]
    PartitionedInclusiveScanNV = 7,
    #[enumstr(rename(khronos = "PartitionedExclusiveScanEXT"))]
    #[enumstr(alias = PartitionedExclusiveScanEXT)]
    PartitionedExclusiveScanNV = 8,
}

/// Which neighbour `OpGroupNonUniformQuadSwap` swaps with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum QuadSwapDirection {
    Horizontal = 0,
    Vertical = 1,
    Diagonal = 2,
}

/// When a kernel that the device enqueues may start.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelEnqueueFlags {
    NoWait = 0,
    WaitKernel = 1,
    WaitWorkGroup = 2,
}

/// The flags of [`KernelProfilingInfo`]: what `OpCaptureEventProfilingInfo` captures.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = KernelProfilingInfo, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelProfilingInfoBit {
    None = 0,
    CmdExecTime = 0x1,
}

/// The flags of [`FragmentShadingRate`]: how many pixels one fragment covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FragmentShadingRate, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FragmentShadingRateBit {
    None = 0,
    /// Not in MLIR.
    Vertical2Pixels = 0x1,
    /// Not in MLIR.
    Vertical4Pixels = 0x2,
    /// Not in MLIR.
    Horizontal2Pixels = 0x4,
    /// Not in MLIR.
    Horizontal4Pixels = 0x8,
}
