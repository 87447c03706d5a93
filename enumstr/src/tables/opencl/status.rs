//! What calls return.

use core::error::Error;

use crate::{EnumStr, Open};

/// The status that a call returns. It is an [`Error`](core::error::Error), as its `Open` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i32)]
pub enum ErrorCode {
    Success = 0,
    DeviceNotFound = -1,
    DeviceNotAvailable = -2,
    CompilerNotAvailable = -3,
    MemObjectAllocationFailure = -4,
    OutOfResources = -5,
    OutOfHostMemory = -6,
    ProfilingInfoNotAvailable = -7,
    MemCopyOverlap = -8,
    ImageFormatMismatch = -9,
    ImageFormatNotSupported = -10,
    BuildProgramFailure = -11,
    MapFailure = -12,
    MisalignedSubBufferOffset = -13,
    ExecStatusErrorForEventsInWaitList = -14,
    CompileProgramFailure = -15,
    LinkerNotAvailable = -16,
    LinkProgramFailure = -17,
    DevicePartitionFailed = -18,
    KernelArgInfoNotAvailable = -19,
    InvalidValue = -30,
    InvalidDeviceType = -31,
    InvalidPlatform = -32,
    InvalidDevice = -33,
    InvalidContext = -34,
    InvalidQueueProperties = -35,
    InvalidCommandQueue = -36,
    InvalidHostPtr = -37,
    InvalidMemObject = -38,
    InvalidImageFormatDescriptor = -39,
    InvalidImageSize = -40,
    InvalidSampler = -41,
    InvalidBinary = -42,
    InvalidBuildOptions = -43,
    InvalidProgram = -44,
    InvalidProgramExecutable = -45,
    InvalidKernelName = -46,
    InvalidKernelDefinition = -47,
    InvalidKernel = -48,
    InvalidArgIndex = -49,
    InvalidArgValue = -50,
    InvalidArgSize = -51,
    InvalidKernelArgs = -52,
    InvalidWorkDimension = -53,
    InvalidWorkGroupSize = -54,
    InvalidWorkItemSize = -55,
    InvalidGlobalOffset = -56,
    InvalidEventWaitList = -57,
    InvalidEvent = -58,
    InvalidOperation = -59,
    InvalidGlObject = -60,
    InvalidBufferSize = -61,
    InvalidMipLevel = -62,
    InvalidGlobalWorkSize = -63,
    InvalidProperty = -64,
    InvalidImageDescriptor = -65,
    InvalidCompilerOptions = -66,
    InvalidLinkerOptions = -67,
    InvalidDevicePartitionCount = -68,
    InvalidPipeSize = -69,
    InvalidDeviceQueue = -70,
    DevicePartitionFailedExt = -1057,
    InvalidPartitionCountExt = -1058,
    InvalidPartitionNameExt = -1059,
    InvalidGlSharegroupReferenceKhr = -1000,
    PlatformNotFoundKhr = -1001,
    InvalidD3d10DeviceKhr = -1002,
    InvalidD3d10ResourceKhr = -1003,
    D3d10ResourceAlreadyAcquiredKhr = -1004,
    D3d10ResourceNotAcquiredKhr = -1005,
    InvalidFileObjectAmd = 16516,
    InvalidSpecId = -71,
    MaxSizeRestrictionExceeded = -72,
    InvalidD3d11DeviceKhr = -1006,
    InvalidD3d11ResourceKhr = -1007,
    D3d11ResourceAlreadyAcquiredKhr = -1008,
    D3d11ResourceNotAcquiredKhr = -1009,
    #[enumstr(alias = "CL_INVALID_DX9_DEVICE_INTEL")]
    InvalidDx9MediaAdapterKhr = -1010,
    #[enumstr(alias = "CL_INVALID_DX9_RESOURCE_INTEL")]
    InvalidDx9MediaSurfaceKhr = -1011,
    #[enumstr(alias = "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL")]
    Dx9MediaSurfaceAlreadyAcquiredKhr = -1012,
    #[enumstr(alias = "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL")]
    Dx9MediaSurfaceNotAcquiredKhr = -1013,
    EglResourceNotAcquiredKhr = -1092,
    InvalidEglObjectKhr = -1093,
    InvalidAcceleratorIntel = -1094,
    InvalidAcceleratorTypeIntel = -1095,
    InvalidAcceleratorDescriptorIntel = -1096,
    AcceleratorTypeNotSupportedIntel = -1097,
    InvalidVaApiMediaAdapterIntel = -1098,
    InvalidVaApiMediaSurfaceIntel = -1099,
    VaApiMediaSurfaceAlreadyAcquiredIntel = -1100,
    VaApiMediaSurfaceNotAcquiredIntel = -1101,
    PipeFullIntel = -1106,
    PipeEmptyIntel = -1107,
    CommandTerminatedItselfWithFailureArm = -1108,
    ContextTerminatedKhr = -1121,
    CancelledImg = -1126,
    PageFaultImg = -1127,
    SafetyFaultImg = -1128,
    GeneralFaultImg = -1129,
    EccUnrecoveredImg = -1130,
    InvalidCommandBufferKhr = -1138,
    InvalidSyncPointWaitListKhr = -1139,
    IncompatibleCommandQueueKhr = -1140,
    InvalidMutableCommandKhr = -1141,
    InvalidSemaphoreKhr = -1142,
    GrallocResourceNotAcquiredImg = 16596,
    InvalidGrallocObjectImg = 16597,
    EccRecoveredImg = 16605,
}

impl ErrorCode {
    /// Turns the status of a call into a `Result`.
    ///
    /// # Errors
    ///
    /// Unless it is `CL_SUCCESS`.
    pub const fn check(status: i32) -> Result<(), Open<Self>> {
        if status == Self::Success.to_repr() {
            Ok(())
        } else {
            Err(Self::open(status))
        }
    }
}

impl Error for ErrorCode {}

impl Error for Open<ErrorCode> {}

/// A `cl_bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum Bool {
    #[enumstr(alias = "CL_BLOCKING")]
    True = 1,
    #[enumstr(alias = "CL_NON_BLOCKING")]
    False = 0,
}
