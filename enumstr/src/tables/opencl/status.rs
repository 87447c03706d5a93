//! What calls return.

use core::error::Error;

use crate::{EnumStr, Open};

/// The status that a call returns. It is an [`Error`](core::error::Error), as its `Open` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(i32)]
pub enum ErrorCode {
    /// `CL_SUCCESS` = 0
    #[doc(alias = "CL_SUCCESS")]
    Success = 0,
    /// `CL_DEVICE_NOT_FOUND` = -1
    #[doc(alias = "CL_DEVICE_NOT_FOUND")]
    DeviceNotFound = -1,
    /// `CL_DEVICE_NOT_AVAILABLE` = -2
    #[doc(alias = "CL_DEVICE_NOT_AVAILABLE")]
    DeviceNotAvailable = -2,
    /// `CL_COMPILER_NOT_AVAILABLE` = -3
    #[doc(alias = "CL_COMPILER_NOT_AVAILABLE")]
    CompilerNotAvailable = -3,
    /// `CL_MEM_OBJECT_ALLOCATION_FAILURE` = -4
    #[doc(alias = "CL_MEM_OBJECT_ALLOCATION_FAILURE")]
    MemObjectAllocationFailure = -4,
    /// `CL_OUT_OF_RESOURCES` = -5
    #[doc(alias = "CL_OUT_OF_RESOURCES")]
    OutOfResources = -5,
    /// `CL_OUT_OF_HOST_MEMORY` = -6
    #[doc(alias = "CL_OUT_OF_HOST_MEMORY")]
    OutOfHostMemory = -6,
    /// `CL_PROFILING_INFO_NOT_AVAILABLE` = -7
    #[doc(alias = "CL_PROFILING_INFO_NOT_AVAILABLE")]
    ProfilingInfoNotAvailable = -7,
    /// `CL_MEM_COPY_OVERLAP` = -8
    #[doc(alias = "CL_MEM_COPY_OVERLAP")]
    MemCopyOverlap = -8,
    /// `CL_IMAGE_FORMAT_MISMATCH` = -9
    #[doc(alias = "CL_IMAGE_FORMAT_MISMATCH")]
    ImageFormatMismatch = -9,
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED` = -10
    #[doc(alias = "CL_IMAGE_FORMAT_NOT_SUPPORTED")]
    ImageFormatNotSupported = -10,
    /// `CL_BUILD_PROGRAM_FAILURE` = -11
    #[doc(alias = "CL_BUILD_PROGRAM_FAILURE")]
    BuildProgramFailure = -11,
    /// `CL_MAP_FAILURE` = -12
    #[doc(alias = "CL_MAP_FAILURE")]
    MapFailure = -12,
    /// `CL_MISALIGNED_SUB_BUFFER_OFFSET` = -13
    #[doc(alias = "CL_MISALIGNED_SUB_BUFFER_OFFSET")]
    MisalignedSubBufferOffset = -13,
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST` = -14
    #[doc(alias = "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")]
    ExecStatusErrorForEventsInWaitList = -14,
    /// `CL_COMPILE_PROGRAM_FAILURE` = -15
    #[doc(alias = "CL_COMPILE_PROGRAM_FAILURE")]
    CompileProgramFailure = -15,
    /// `CL_LINKER_NOT_AVAILABLE` = -16
    #[doc(alias = "CL_LINKER_NOT_AVAILABLE")]
    LinkerNotAvailable = -16,
    /// `CL_LINK_PROGRAM_FAILURE` = -17
    #[doc(alias = "CL_LINK_PROGRAM_FAILURE")]
    LinkProgramFailure = -17,
    /// `CL_DEVICE_PARTITION_FAILED` = -18
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED")]
    DevicePartitionFailed = -18,
    /// `CL_KERNEL_ARG_INFO_NOT_AVAILABLE` = -19
    #[doc(alias = "CL_KERNEL_ARG_INFO_NOT_AVAILABLE")]
    KernelArgInfoNotAvailable = -19,
    /// `CL_INVALID_VALUE` = -30
    #[doc(alias = "CL_INVALID_VALUE")]
    InvalidValue = -30,
    /// `CL_INVALID_DEVICE_TYPE` = -31
    #[doc(alias = "CL_INVALID_DEVICE_TYPE")]
    InvalidDeviceType = -31,
    /// `CL_INVALID_PLATFORM` = -32
    #[doc(alias = "CL_INVALID_PLATFORM")]
    InvalidPlatform = -32,
    /// `CL_INVALID_DEVICE` = -33
    #[doc(alias = "CL_INVALID_DEVICE")]
    InvalidDevice = -33,
    /// `CL_INVALID_CONTEXT` = -34
    #[doc(alias = "CL_INVALID_CONTEXT")]
    InvalidContext = -34,
    /// `CL_INVALID_QUEUE_PROPERTIES` = -35
    #[doc(alias = "CL_INVALID_QUEUE_PROPERTIES")]
    InvalidQueueProperties = -35,
    /// `CL_INVALID_COMMAND_QUEUE` = -36
    #[doc(alias = "CL_INVALID_COMMAND_QUEUE")]
    InvalidCommandQueue = -36,
    /// `CL_INVALID_HOST_PTR` = -37
    #[doc(alias = "CL_INVALID_HOST_PTR")]
    InvalidHostPtr = -37,
    /// `CL_INVALID_MEM_OBJECT` = -38
    #[doc(alias = "CL_INVALID_MEM_OBJECT")]
    InvalidMemObject = -38,
    /// `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR` = -39
    #[doc(alias = "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR")]
    InvalidImageFormatDescriptor = -39,
    /// `CL_INVALID_IMAGE_SIZE` = -40
    #[doc(alias = "CL_INVALID_IMAGE_SIZE")]
    InvalidImageSize = -40,
    /// `CL_INVALID_SAMPLER` = -41
    #[doc(alias = "CL_INVALID_SAMPLER")]
    InvalidSampler = -41,
    /// `CL_INVALID_BINARY` = -42
    #[doc(alias = "CL_INVALID_BINARY")]
    InvalidBinary = -42,
    /// `CL_INVALID_BUILD_OPTIONS` = -43
    #[doc(alias = "CL_INVALID_BUILD_OPTIONS")]
    InvalidBuildOptions = -43,
    /// `CL_INVALID_PROGRAM` = -44
    #[doc(alias = "CL_INVALID_PROGRAM")]
    InvalidProgram = -44,
    /// `CL_INVALID_PROGRAM_EXECUTABLE` = -45
    #[doc(alias = "CL_INVALID_PROGRAM_EXECUTABLE")]
    InvalidProgramExecutable = -45,
    /// `CL_INVALID_KERNEL_NAME` = -46
    #[doc(alias = "CL_INVALID_KERNEL_NAME")]
    InvalidKernelName = -46,
    /// `CL_INVALID_KERNEL_DEFINITION` = -47
    #[doc(alias = "CL_INVALID_KERNEL_DEFINITION")]
    InvalidKernelDefinition = -47,
    /// `CL_INVALID_KERNEL` = -48
    #[doc(alias = "CL_INVALID_KERNEL")]
    InvalidKernel = -48,
    /// `CL_INVALID_ARG_INDEX` = -49
    #[doc(alias = "CL_INVALID_ARG_INDEX")]
    InvalidArgIndex = -49,
    /// `CL_INVALID_ARG_VALUE` = -50
    #[doc(alias = "CL_INVALID_ARG_VALUE")]
    InvalidArgValue = -50,
    /// `CL_INVALID_ARG_SIZE` = -51
    #[doc(alias = "CL_INVALID_ARG_SIZE")]
    InvalidArgSize = -51,
    /// `CL_INVALID_KERNEL_ARGS` = -52
    #[doc(alias = "CL_INVALID_KERNEL_ARGS")]
    InvalidKernelArgs = -52,
    /// `CL_INVALID_WORK_DIMENSION` = -53
    #[doc(alias = "CL_INVALID_WORK_DIMENSION")]
    InvalidWorkDimension = -53,
    /// `CL_INVALID_WORK_GROUP_SIZE` = -54
    #[doc(alias = "CL_INVALID_WORK_GROUP_SIZE")]
    InvalidWorkGroupSize = -54,
    /// `CL_INVALID_WORK_ITEM_SIZE` = -55
    #[doc(alias = "CL_INVALID_WORK_ITEM_SIZE")]
    InvalidWorkItemSize = -55,
    /// `CL_INVALID_GLOBAL_OFFSET` = -56
    #[doc(alias = "CL_INVALID_GLOBAL_OFFSET")]
    InvalidGlobalOffset = -56,
    /// `CL_INVALID_EVENT_WAIT_LIST` = -57
    #[doc(alias = "CL_INVALID_EVENT_WAIT_LIST")]
    InvalidEventWaitList = -57,
    /// `CL_INVALID_EVENT` = -58
    #[doc(alias = "CL_INVALID_EVENT")]
    InvalidEvent = -58,
    /// `CL_INVALID_OPERATION` = -59
    #[doc(alias = "CL_INVALID_OPERATION")]
    InvalidOperation = -59,
    /// `CL_INVALID_GL_OBJECT` = -60
    #[doc(alias = "CL_INVALID_GL_OBJECT")]
    InvalidGlObject = -60,
    /// `CL_INVALID_BUFFER_SIZE` = -61
    #[doc(alias = "CL_INVALID_BUFFER_SIZE")]
    InvalidBufferSize = -61,
    /// `CL_INVALID_MIP_LEVEL` = -62
    #[doc(alias = "CL_INVALID_MIP_LEVEL")]
    InvalidMipLevel = -62,
    /// `CL_INVALID_GLOBAL_WORK_SIZE` = -63
    #[doc(alias = "CL_INVALID_GLOBAL_WORK_SIZE")]
    InvalidGlobalWorkSize = -63,
    /// `CL_INVALID_PROPERTY` = -64
    #[doc(alias = "CL_INVALID_PROPERTY")]
    InvalidProperty = -64,
    /// `CL_INVALID_IMAGE_DESCRIPTOR` = -65
    #[doc(alias = "CL_INVALID_IMAGE_DESCRIPTOR")]
    InvalidImageDescriptor = -65,
    /// `CL_INVALID_COMPILER_OPTIONS` = -66
    #[doc(alias = "CL_INVALID_COMPILER_OPTIONS")]
    InvalidCompilerOptions = -66,
    /// `CL_INVALID_LINKER_OPTIONS` = -67
    #[doc(alias = "CL_INVALID_LINKER_OPTIONS")]
    InvalidLinkerOptions = -67,
    /// `CL_INVALID_DEVICE_PARTITION_COUNT` = -68
    #[doc(alias = "CL_INVALID_DEVICE_PARTITION_COUNT")]
    InvalidDevicePartitionCount = -68,
    /// `CL_INVALID_PIPE_SIZE` = -69
    #[doc(alias = "CL_INVALID_PIPE_SIZE")]
    InvalidPipeSize = -69,
    /// `CL_INVALID_DEVICE_QUEUE` = -70
    #[doc(alias = "CL_INVALID_DEVICE_QUEUE")]
    InvalidDeviceQueue = -70,
    /// `CL_DEVICE_PARTITION_FAILED_EXT` = -1057
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED_EXT")]
    DevicePartitionFailedExt = -1057,
    /// `CL_INVALID_PARTITION_COUNT_EXT` = -1058
    #[doc(alias = "CL_INVALID_PARTITION_COUNT_EXT")]
    InvalidPartitionCountExt = -1058,
    /// `CL_INVALID_PARTITION_NAME_EXT` = -1059
    #[doc(alias = "CL_INVALID_PARTITION_NAME_EXT")]
    InvalidPartitionNameExt = -1059,
    /// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR` = -1000
    #[doc(alias = "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")]
    InvalidGlSharegroupReferenceKhr = -1000,
    /// `CL_PLATFORM_NOT_FOUND_KHR` = -1001
    #[doc(alias = "CL_PLATFORM_NOT_FOUND_KHR")]
    PlatformNotFoundKhr = -1001,
    /// `CL_INVALID_D3D10_DEVICE_KHR` = -1002
    #[doc(alias = "CL_INVALID_D3D10_DEVICE_KHR")]
    InvalidD3d10DeviceKhr = -1002,
    /// `CL_INVALID_D3D10_RESOURCE_KHR` = -1003
    #[doc(alias = "CL_INVALID_D3D10_RESOURCE_KHR")]
    InvalidD3d10ResourceKhr = -1003,
    /// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR` = -1004
    #[doc(alias = "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")]
    D3d10ResourceAlreadyAcquiredKhr = -1004,
    /// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR` = -1005
    #[doc(alias = "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR")]
    D3d10ResourceNotAcquiredKhr = -1005,
    /// `CL_INVALID_FILE_OBJECT_AMD` = 16516
    #[doc(alias = "CL_INVALID_FILE_OBJECT_AMD")]
    InvalidFileObjectAmd = 16516,
    /// `CL_INVALID_SPEC_ID` = -71
    #[doc(alias = "CL_INVALID_SPEC_ID")]
    InvalidSpecId = -71,
    /// `CL_MAX_SIZE_RESTRICTION_EXCEEDED` = -72
    #[doc(alias = "CL_MAX_SIZE_RESTRICTION_EXCEEDED")]
    MaxSizeRestrictionExceeded = -72,
    /// `CL_INVALID_D3D11_DEVICE_KHR` = -1006
    #[doc(alias = "CL_INVALID_D3D11_DEVICE_KHR")]
    InvalidD3d11DeviceKhr = -1006,
    /// `CL_INVALID_D3D11_RESOURCE_KHR` = -1007
    #[doc(alias = "CL_INVALID_D3D11_RESOURCE_KHR")]
    InvalidD3d11ResourceKhr = -1007,
    /// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR` = -1008
    #[doc(alias = "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")]
    D3d11ResourceAlreadyAcquiredKhr = -1008,
    /// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR` = -1009
    #[doc(alias = "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR")]
    D3d11ResourceNotAcquiredKhr = -1009,
    /// `CL_INVALID_DX9_MEDIA_ADAPTER_KHR` = -1010, also `CL_INVALID_DX9_DEVICE_INTEL`
    #[doc(alias("CL_INVALID_DX9_MEDIA_ADAPTER_KHR", "CL_INVALID_DX9_DEVICE_INTEL"))]
    #[enumstr(alias = "CL_INVALID_DX9_DEVICE_INTEL")]
    InvalidDx9MediaAdapterKhr = -1010,
    /// `CL_INVALID_DX9_MEDIA_SURFACE_KHR` = -1011, also `CL_INVALID_DX9_RESOURCE_INTEL`
    #[doc(alias("CL_INVALID_DX9_MEDIA_SURFACE_KHR", "CL_INVALID_DX9_RESOURCE_INTEL"))]
    #[enumstr(alias = "CL_INVALID_DX9_RESOURCE_INTEL")]
    InvalidDx9MediaSurfaceKhr = -1011,
    /// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR` = -1012, also `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`
    #[doc(alias(
        "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
        "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL"
    ))]
    #[enumstr(alias = "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL")]
    Dx9MediaSurfaceAlreadyAcquiredKhr = -1012,
    /// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR` = -1013, also `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`
    #[doc(alias(
        "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
        "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL"
    ))]
    #[enumstr(alias = "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL")]
    Dx9MediaSurfaceNotAcquiredKhr = -1013,
    /// `CL_EGL_RESOURCE_NOT_ACQUIRED_KHR` = -1092
    #[doc(alias = "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR")]
    EglResourceNotAcquiredKhr = -1092,
    /// `CL_INVALID_EGL_OBJECT_KHR` = -1093
    #[doc(alias = "CL_INVALID_EGL_OBJECT_KHR")]
    InvalidEglObjectKhr = -1093,
    /// `CL_INVALID_ACCELERATOR_INTEL` = -1094
    #[doc(alias = "CL_INVALID_ACCELERATOR_INTEL")]
    InvalidAcceleratorIntel = -1094,
    /// `CL_INVALID_ACCELERATOR_TYPE_INTEL` = -1095
    #[doc(alias = "CL_INVALID_ACCELERATOR_TYPE_INTEL")]
    InvalidAcceleratorTypeIntel = -1095,
    /// `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL` = -1096
    #[doc(alias = "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")]
    InvalidAcceleratorDescriptorIntel = -1096,
    /// `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL` = -1097
    #[doc(alias = "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")]
    AcceleratorTypeNotSupportedIntel = -1097,
    /// `CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL` = -1098
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")]
    InvalidVaApiMediaAdapterIntel = -1098,
    /// `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL` = -1099
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")]
    InvalidVaApiMediaSurfaceIntel = -1099,
    /// `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL` = -1100
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")]
    VaApiMediaSurfaceAlreadyAcquiredIntel = -1100,
    /// `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL` = -1101
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")]
    VaApiMediaSurfaceNotAcquiredIntel = -1101,
    /// `CL_PIPE_FULL_INTEL` = -1106
    #[doc(alias = "CL_PIPE_FULL_INTEL")]
    PipeFullIntel = -1106,
    /// `CL_PIPE_EMPTY_INTEL` = -1107
    #[doc(alias = "CL_PIPE_EMPTY_INTEL")]
    PipeEmptyIntel = -1107,
    /// `CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM` = -1108
    #[doc(alias = "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")]
    CommandTerminatedItselfWithFailureArm = -1108,
    /// `CL_CONTEXT_TERMINATED_KHR` = -1121
    #[doc(alias = "CL_CONTEXT_TERMINATED_KHR")]
    ContextTerminatedKhr = -1121,
    /// `CL_CANCELLED_IMG` = -1126
    #[doc(alias = "CL_CANCELLED_IMG")]
    CancelledImg = -1126,
    /// `CL_PAGE_FAULT_IMG` = -1127
    #[doc(alias = "CL_PAGE_FAULT_IMG")]
    PageFaultImg = -1127,
    /// `CL_SAFETY_FAULT_IMG` = -1128
    #[doc(alias = "CL_SAFETY_FAULT_IMG")]
    SafetyFaultImg = -1128,
    /// `CL_GENERAL_FAULT_IMG` = -1129
    #[doc(alias = "CL_GENERAL_FAULT_IMG")]
    GeneralFaultImg = -1129,
    /// `CL_ECC_UNRECOVERED_IMG` = -1130
    #[doc(alias = "CL_ECC_UNRECOVERED_IMG")]
    EccUnrecoveredImg = -1130,
    /// `CL_INVALID_COMMAND_BUFFER_KHR` = -1138
    #[doc(alias = "CL_INVALID_COMMAND_BUFFER_KHR")]
    InvalidCommandBufferKhr = -1138,
    /// `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR` = -1139
    #[doc(alias = "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")]
    InvalidSyncPointWaitListKhr = -1139,
    /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR` = -1140
    #[doc(alias = "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR")]
    IncompatibleCommandQueueKhr = -1140,
    /// `CL_INVALID_MUTABLE_COMMAND_KHR` = -1141
    #[doc(alias = "CL_INVALID_MUTABLE_COMMAND_KHR")]
    InvalidMutableCommandKhr = -1141,
    /// `CL_INVALID_SEMAPHORE_KHR` = -1142
    #[doc(alias = "CL_INVALID_SEMAPHORE_KHR")]
    InvalidSemaphoreKhr = -1142,
    /// `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG` = 0x40D4
    #[doc(alias = "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")]
    GrallocResourceNotAcquiredImg = 16596,
    /// `CL_INVALID_GRALLOC_OBJECT_IMG` = 0x40D5
    #[doc(alias = "CL_INVALID_GRALLOC_OBJECT_IMG")]
    InvalidGrallocObjectImg = 16597,
    /// `CL_ECC_RECOVERED_IMG` = 0x40DD
    #[doc(alias = "CL_ECC_RECOVERED_IMG")]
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
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_bool")]
#[non_exhaustive]
#[repr(u32)]
pub enum Bool {
    /// `CL_TRUE` = 1, also `CL_BLOCKING`
    #[doc(alias("CL_TRUE", "CL_BLOCKING"))]
    #[enumstr(alias = "CL_BLOCKING")]
    True = 1,
    /// `CL_FALSE` = 0, also `CL_NON_BLOCKING`
    #[doc(alias("CL_FALSE", "CL_NON_BLOCKING"))]
    #[enumstr(alias = "CL_NON_BLOCKING")]
    False = 0,
}
