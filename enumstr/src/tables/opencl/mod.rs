//! The enums and bit-fields of OpenCL, and its values as trace text. Needs the `opencl` feature.
//!
//! Each query enum, such as [`DeviceInfo`], has `value_type` and `display_value`, which decode what
//! the query returned. The trait [`Query`] has them for generic code. [`text`] prints the arguments of calls.
//!
//! ```
//! use enumstr::opencl::{DeviceInfo, ErrorCode, MemFlags};
//!
//! assert_eq!(ErrorCode::open(-30).to_string(), "CL_INVALID_VALUE");
//! assert_eq!(MemFlags::open(1 | 1 << 13).to_string(), "CL_MEM_READ_WRITE|8192");
//!
//! let returned = 4_u64.to_ne_bytes();
//! assert_eq!(DeviceInfo::Type.display_value(&returned).to_string(), "CL_DEVICE_TYPE_GPU");
//! ```

mod api_function;
mod arm;
mod command_buffer;
mod context;
mod device;
mod device_info;
mod image;
mod imagination;
mod intel;
mod kernel;
mod loader;
mod media;
mod memory;
mod partition;
mod platform;
mod program;
mod qualcomm;
mod query;
mod queue;
mod semaphore;
mod sharing;
mod status;
mod unified_memory;
mod value;
mod value_type;

pub mod text;

pub use self::api_function::*;
pub use self::arm::*;
pub use self::command_buffer::*;
pub use self::context::*;
pub use self::device::*;
pub use self::device_info::*;
pub use self::image::*;
pub use self::imagination::*;
pub use self::intel::*;
pub use self::kernel::*;
pub use self::loader::*;
pub use self::media::*;
pub use self::memory::*;
pub use self::partition::*;
pub use self::platform::*;
pub use self::program::*;
pub use self::qualcomm::*;
pub use self::query::Query;
pub use self::queue::*;
pub use self::semaphore::*;
pub use self::sharing::*;
pub use self::status::*;
pub use self::unified_memory::*;
pub use self::value::ValueText;
pub use self::value_type::ValueType;
use crate::{Table, Value};

pub(crate) const TABLES: &[&Table] = &[
    AcceleratorInfoIntel::TABLE,
    AcceleratorTypeIntel::TABLE,
    AddressingMode::TABLE,
    AllocationTypeQcom::TABLE,
    ApiFunction::TABLE,
    Bool::TABLE,
    BufferCreateType::TABLE,
    BuildStatus::TABLE,
    ChannelOrder::TABLE,
    ChannelType::TABLE,
    CommandBufferFlagsKhr::TABLE,
    CommandBufferInfoKhr::TABLE,
    CommandBufferPropertiesKhr::TABLE,
    CommandBufferStateKhr::TABLE,
    CommandBufferUpdateTypeKhr::TABLE,
    CommandExecutionStatus::TABLE,
    CommandPropertiesKhr::TABLE,
    CommandQueueCapabilitiesIntel::TABLE,
    CommandQueueInfo::TABLE,
    CommandQueueProperties::TABLE,
    CommandTerminationReasonArm::TABLE,
    CommandType::TABLE,
    ContextInfo::TABLE,
    ContextMemoryInitializeKhr::TABLE,
    ContextProperties::TABLE,
    ContextSafetyPropertiesImg::TABLE,
    D3d10DeviceSetKhr::TABLE,
    D3d10DeviceSourceKhr::TABLE,
    D3d11DeviceSetKhr::TABLE,
    D3d11DeviceSourceKhr::TABLE,
    DeviceAffinityDomain::TABLE,
    DeviceAffinityDomainExt::TABLE,
    DeviceAtomicCapabilities::TABLE,
    DeviceCommandBufferCapabilitiesKhr::TABLE,
    DeviceControlledTerminationCapabilitiesArm::TABLE,
    DeviceDeviceEnqueueCapabilities::TABLE,
    DeviceExecCapabilities::TABLE,
    DeviceFeatureCapabilitiesIntel::TABLE,
    DeviceFpAtomicCapabilitiesExt::TABLE,
    DeviceFpConfig::TABLE,
    DeviceInfo::TABLE,
    DeviceIntegerDotProductCapabilities::TABLE,
    DeviceKernelClockCapabilitiesKhr::TABLE,
    DeviceLocalMemType::TABLE,
    DeviceMemCacheType::TABLE,
    DevicePartitionProperty::TABLE,
    DevicePartitionPropertyExt::TABLE,
    DeviceSchedulingControlsCapabilitiesArm::TABLE,
    DeviceSchedulingControlsCapabilitiesImg::TABLE,
    DeviceSvmCapabilities::TABLE,
    DeviceSvmCapabilitiesArm::TABLE,
    DeviceTerminateCapabilityKhr::TABLE,
    DeviceTopologyTypeAmd::TABLE,
    DeviceType::TABLE,
    DeviceUnifiedSharedMemoryCapabilitiesIntel::TABLE,
    DiagnosticVerboseLevelIntel::TABLE,
    Dx9DeviceSetIntel::TABLE,
    Dx9DeviceSourceIntel::TABLE,
    Dx9MediaAdapterSetKhr::TABLE,
    Dx9MediaAdapterTypeKhr::TABLE,
    EglImagePropertiesKhr::TABLE,
    ErrorCode::TABLE,
    EventInfo::TABLE,
    ExternalMemoryHandleTypeKhr::TABLE,
    ExternalSemaphoreHandleTypeKhr::TABLE,
    FileFlagsAmd::TABLE,
    FileInfoAmd::TABLE,
    FilterMode::TABLE,
    GlContextInfo::TABLE,
    GlObjectType::TABLE,
    GlTextureInfo::TABLE,
    GlTextureTarget::TABLE,
    HostCachePolicyQcom::TABLE,
    IcdlInfo::TABLE,
    ImageInfo::TABLE,
    ImagePitchInfoQcom::TABLE,
    ImageRequirementsInfoExt::TABLE,
    ImportPropertiesArm::TABLE,
    KernelArgAccessQualifier::TABLE,
    KernelArgAddressQualifier::TABLE,
    KernelArgInfo::TABLE,
    KernelArgTypeQualifier::TABLE,
    KernelExecInfo::TABLE,
    KernelExecInfoArm::TABLE,
    KernelInfo::TABLE,
    KernelSubGroupInfo::TABLE,
    KernelWorkGroupInfo::TABLE,
    KhronosVendorId::TABLE,
    LayerInfo::TABLE,
    MapFlags::TABLE,
    MemAllocFlagsImg::TABLE,
    MemAllocFlagsIntel::TABLE,
    MemAllocInfoIntel::TABLE,
    MemFlags::TABLE,
    MemInfo::TABLE,
    MemMigrationFlags::TABLE,
    MemObjectType::TABLE,
    MemProperties::TABLE,
    MemPropertiesIntel::TABLE,
    MipmapFilterModeImg::TABLE,
    MutableCommandInfoKhr::TABLE,
    MutableDispatchAssertsKhr::TABLE,
    MutableDispatchFieldsKhr::TABLE,
    PerfHintQcom::TABLE,
    PipeInfo::TABLE,
    PlatformCommandBufferCapabilitiesKhr::TABLE,
    PlatformInfo::TABLE,
    ProfilingInfo::TABLE,
    ProgramBinaryType::TABLE,
    ProgramBuildInfo::TABLE,
    ProgramInfo::TABLE,
    QueuePriorityKhr::TABLE,
    QueueProperties::TABLE,
    QueueSchedulingAlgorithmImg::TABLE,
    QueueThrottleKhr::TABLE,
    SamplerInfo::TABLE,
    SemaphoreInfoKhr::TABLE,
    SemaphorePropertiesKhr::TABLE,
    SemaphoreTypeKhr::TABLE,
    SvmAllocAccessFlagsKhr::TABLE,
    SvmAllocPropertiesKhr::TABLE,
    SvmCapabilitiesKhr::TABLE,
    SvmPointerInfoKhr::TABLE,
    UnifiedSharedMemoryTypeIntel::TABLE,
    VaApiDeviceSetIntel::TABLE,
    VaApiDeviceSourceIntel::TABLE,
];
