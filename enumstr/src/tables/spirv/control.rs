//! Hints and scheduling for functions, branches and kernels.

use crate::EnumStr;

/// The hints on an `OpFunction`.
///
/// [`FunctionControlBit`] is one flag, and [`FunctionControl`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FunctionControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FunctionControlBit {
    /// `None` = 0
    None = 0,
    /// `Inline` = 0x1
    Inline = 0x1,
    /// `DontInline` = 0x2
    DontInline = 0x2,
    /// `Pure` = 0x4
    Pure = 0x4,
    /// `Const` = 0x8
    Const = 0x8,
    /// `OptNoneINTEL` = 0x10000, also `OptNoneEXT`
    #[enumstr(rename(khronos = "OptNoneEXT"), alias = OptNoneEXT)]
    OptNoneINTEL = 0x1_0000,
}

/// The hints on an `OpLoopMerge`.
///
/// [`LoopControlBit`] is one flag, and [`LoopControl`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = LoopControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum LoopControlBit {
    /// `None` = 0
    None = 0,
    /// `Unroll` = 0x1
    Unroll = 0x1,
    /// `DontUnroll` = 0x2
    DontUnroll = 0x2,
    /// `DependencyInfinite` = 0x4
    DependencyInfinite = 0x4,
    /// `DependencyLength` = 0x8
    DependencyLength = 0x8,
    /// `MinIterations` = 0x10
    MinIterations = 0x10,
    /// `MaxIterations` = 0x20
    MaxIterations = 0x20,
    /// `IterationMultiple` = 0x40
    IterationMultiple = 0x40,
    /// `PeelCount` = 0x80
    PeelCount = 0x80,
    /// `PartialCount` = 0x100
    PartialCount = 0x100,
    /// `InitiationIntervalINTEL` = 0x10000, also `InitiationIntervalALTERA`
    #[enumstr(rename(khronos = "InitiationIntervalALTERA"))]
    #[enumstr(alias = InitiationIntervalALTERA)]
    InitiationIntervalINTEL = 0x1_0000,
    /// `LoopCoalesceINTEL` = 0x100000, also `LoopCoalesceALTERA`
    #[enumstr(rename(khronos = "LoopCoalesceALTERA"), alias = LoopCoalesceALTERA)]
    LoopCoalesceINTEL = 0x10_0000,
    /// `MaxConcurrencyINTEL` = 0x20000, also `MaxConcurrencyALTERA`
    #[enumstr(rename(khronos = "MaxConcurrencyALTERA"), alias = MaxConcurrencyALTERA)]
    MaxConcurrencyINTEL = 0x2_0000,
    /// `MaxInterleavingINTEL` = 0x200000, also `MaxInterleavingALTERA`
    #[enumstr(rename(khronos = "MaxInterleavingALTERA"))]
    #[enumstr(alias = MaxInterleavingALTERA)]
    MaxInterleavingINTEL = 0x20_0000,
    /// `DependencyArrayINTEL` = 0x40000, also `DependencyArrayALTERA`
    #[enumstr(rename(khronos = "DependencyArrayALTERA"))]
    #[enumstr(alias = DependencyArrayALTERA)]
    DependencyArrayINTEL = 0x4_0000,
    /// `SpeculatedIterationsINTEL` = 0x400000, also `SpeculatedIterationsALTERA`
    #[enumstr(rename(khronos = "SpeculatedIterationsALTERA"))]
    #[enumstr(alias = SpeculatedIterationsALTERA)]
    SpeculatedIterationsINTEL = 0x40_0000,
    /// `PipelineEnableINTEL` = 0x80000, also `PipelineEnableALTERA`
    #[enumstr(rename(khronos = "PipelineEnableALTERA"), alias = PipelineEnableALTERA)]
    PipelineEnableINTEL = 0x8_0000,
    /// `NoFusionINTEL` = 0x800000, also `NoFusionALTERA`
    #[enumstr(rename(khronos = "NoFusionALTERA"), alias = NoFusionALTERA)]
    NoFusionINTEL = 0x80_0000,
    /// `LoopCountALTERA` = 0x1000000, also `LoopCountINTEL`. Not in MLIR.
    #[enumstr(alias = LoopCountINTEL)]
    LoopCountALTERA = 0x100_0000,
    /// `MaxReinvocationDelayALTERA` = 0x2000000, also `MaxReinvocationDelayINTEL`. Not in MLIR.
    #[enumstr(alias = MaxReinvocationDelayINTEL)]
    MaxReinvocationDelayALTERA = 0x200_0000,
    /// `MultipleWaitQueuesQCOM` = 0x10000000. Not in MLIR.
    MultipleWaitQueuesQCOM = 0x1000_0000,
}

/// The hints on an `OpSelectionMerge`.
///
/// [`SelectionControlBit`] is one flag, and [`SelectionControl`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = SelectionControl, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum SelectionControlBit {
    /// `None` = 0
    None = 0,
    /// `Flatten` = 0x1
    Flatten = 0x1,
    /// `DontFlatten` = 0x2
    DontFlatten = 0x2,
}

/// Whether a group instruction reduces or scans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GroupOperation {
    /// `Reduce` = 0
    Reduce = 0,
    /// `InclusiveScan` = 1
    InclusiveScan = 1,
    /// `ExclusiveScan` = 2
    ExclusiveScan = 2,
    /// `ClusteredReduce` = 3
    ClusteredReduce = 3,
    /// `PartitionedReduceNV` = 6, also `PartitionedReduceEXT`
    #[enumstr(rename(khronos = "PartitionedReduceEXT"), alias = PartitionedReduceEXT)]
    PartitionedReduceNV = 6,
    /// `PartitionedInclusiveScanNV` = 7, also `PartitionedInclusiveScanEXT`
    #[enumstr(rename(khronos = "PartitionedInclusiveScanEXT"))]
    #[enumstr(alias = PartitionedInclusiveScanEXT)]
    PartitionedInclusiveScanNV = 7,
    /// `PartitionedExclusiveScanNV` = 8, also `PartitionedExclusiveScanEXT`
    #[enumstr(rename(khronos = "PartitionedExclusiveScanEXT"))]
    #[enumstr(alias = PartitionedExclusiveScanEXT)]
    PartitionedExclusiveScanNV = 8,
}

/// Which neighbour `OpGroupNonUniformQuadSwap` swaps with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum QuadSwapDirection {
    /// `Horizontal` = 0
    Horizontal = 0,
    /// `Vertical` = 1
    Vertical = 1,
    /// `Diagonal` = 2
    Diagonal = 2,
}

/// When a kernel that the device enqueues may start.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelEnqueueFlags {
    /// `NoWait` = 0
    NoWait = 0,
    /// `WaitKernel` = 1
    WaitKernel = 1,
    /// `WaitWorkGroup` = 2
    WaitWorkGroup = 2,
}

/// What `OpCaptureEventProfilingInfo` captures.
///
/// [`KernelProfilingInfoBit`] is one flag, and [`KernelProfilingInfo`] a set of them.
///
/// MLIR does not know these values, so their names are those of Khronos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = KernelProfilingInfo, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum KernelProfilingInfoBit {
    /// `None` = 0
    None = 0,
    /// `CmdExecTime` = 0x1
    CmdExecTime = 0x1,
}

/// How many pixels one fragment covers.
///
/// [`FragmentShadingRateBit`] is one flag, and [`FragmentShadingRate`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = FragmentShadingRate, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FragmentShadingRateBit {
    /// `None` = 0
    None = 0,
    /// `Vertical2Pixels` = 0x1. Not in MLIR.
    Vertical2Pixels = 0x1,
    /// `Vertical4Pixels` = 0x2. Not in MLIR.
    Vertical4Pixels = 0x2,
    /// `Horizontal2Pixels` = 0x4. Not in MLIR.
    Horizontal2Pixels = 0x4,
    /// `Horizontal4Pixels` = 0x8. Not in MLIR.
    Horizontal4Pixels = 0x8,
}
