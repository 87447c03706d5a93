//! The enums and bit-fields of OpenCL, and its values as trace text. Needs the `opencl` feature.
//!
//! Each query enum, such as [`DeviceInfo`], has `value_type` and `display_value`, which decode what
//! the query returned. [`text`] prints the arguments of calls.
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

#![allow(missing_docs, reason = "a variant means what its upstream name does")]

mod api_function;
mod context;
mod device;
mod device_info;
mod image;
mod kernel;
mod memory;
mod partition;
mod platform;
mod program;
mod queue;
mod sharing;
mod status;
mod value;
mod value_type;

pub mod text;

pub use self::api_function::*;
pub use self::context::*;
pub use self::device::*;
pub use self::device_info::*;
pub use self::image::*;
pub use self::kernel::*;
pub use self::memory::*;
pub use self::partition::*;
pub use self::platform::*;
pub use self::program::*;
pub use self::queue::*;
pub use self::sharing::*;
pub use self::status::*;
pub use self::value_type::ValueType;
use crate::{Table, Value};

pub(crate) const TABLES: &[&Table] = &[
    AddressingMode::TABLE,
    ApiFunction::TABLE,
    Bool::TABLE,
    BufferCreateType::TABLE,
    BuildStatus::TABLE,
    ChannelOrder::TABLE,
    ChannelType::TABLE,
    CommandExecutionStatus::TABLE,
    CommandQueueInfo::TABLE,
    CommandQueueProperties::TABLE,
    CommandType::TABLE,
    ContextInfo::TABLE,
    ContextProperties::TABLE,
    D3d10DeviceSetKhr::TABLE,
    D3d10DeviceSourceKhr::TABLE,
    DeviceAffinityDomain::TABLE,
    DeviceAffinityDomainExt::TABLE,
    DeviceAtomicCapabilities::TABLE,
    DeviceDeviceEnqueueCapabilities::TABLE,
    DeviceExecCapabilities::TABLE,
    DeviceFpConfig::TABLE,
    DeviceInfo::TABLE,
    DeviceIntegerDotProductCapabilities::TABLE,
    DeviceLocalMemType::TABLE,
    DeviceMemCacheType::TABLE,
    DevicePartitionProperty::TABLE,
    DevicePartitionPropertyExt::TABLE,
    DeviceSvmCapabilities::TABLE,
    DeviceTopologyTypeAmd::TABLE,
    DeviceType::TABLE,
    ErrorCode::TABLE,
    EventInfo::TABLE,
    FileFlagsAmd::TABLE,
    FileInfoAmd::TABLE,
    FilterMode::TABLE,
    GlContextInfo::TABLE,
    GlObjectType::TABLE,
    GlTextureInfo::TABLE,
    GlTextureTarget::TABLE,
    ImageInfo::TABLE,
    KernelArgAccessQualifier::TABLE,
    KernelArgAddressQualifier::TABLE,
    KernelArgInfo::TABLE,
    KernelArgTypeQualifier::TABLE,
    KernelExecInfo::TABLE,
    KernelInfo::TABLE,
    KernelSubGroupInfo::TABLE,
    KernelWorkGroupInfo::TABLE,
    KhronosVendorId::TABLE,
    MapFlags::TABLE,
    MemFlags::TABLE,
    MemInfo::TABLE,
    MemMigrationFlags::TABLE,
    MemObjectType::TABLE,
    MemProperties::TABLE,
    PipeInfo::TABLE,
    PlatformInfo::TABLE,
    ProfilingInfo::TABLE,
    ProgramBinaryType::TABLE,
    ProgramBuildInfo::TABLE,
    ProgramInfo::TABLE,
    QueueProperties::TABLE,
    SamplerInfo::TABLE,
];
