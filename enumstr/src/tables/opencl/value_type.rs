//! The types that queries return.

use super::text::PropertyKind;

/// The type of a query's result, as far as it decides the text.
///
/// A variant with the name of one of this module's types stands for a value of that type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueType {
    /// We know no type. It prints as hex bytes.
    Unknown,
    /// Binary data. It prints as hex bytes.
    Bytes,

    /// `cl_int`
    Int,
    /// `cl_uint`, or an enum that has no table here.
    Uint,
    /// `cl_ulong`
    Ulong,
    /// `size_t`
    Size,
    /// A `cl_bitfield` that has no table here.
    BitField,
    /// `cl_float`
    Float,
    /// An object or a pointer.
    Handle,
    /// `cl_version`
    Version,

    /// `char[]`
    String,
    /// A `char[]` that may be long: source, build options or a build log.
    CutString,

    /// `cl_int[]`
    IntArray,
    /// `cl_uint[]`
    UintArray,
    /// `cl_ulong[]`
    UlongArray,
    /// `size_t[]`
    SizeArray,
    /// An array of objects or pointers.
    HandleArray,
    /// `cl_name_version[]`
    NameVersionArray,
    /// An array of [`DevicePartitionProperty`](super::DevicePartitionProperty) keys.
    PartitionKeyArray,
    /// An array of [`DevicePartitionPropertyExt`](super::DevicePartitionPropertyExt) keys.
    PartitionKeyExtArray,
    /// An array of [`DeviceAffinityDomainExt`](super::DeviceAffinityDomainExt).
    AffinityDomainExtArray,
    /// A property list.
    Properties(PropertyKind),

    /// `size_t[3]`: a size in each dimension.
    WorkSize,
    /// A `size_t` for each dimension that the caller asked for.
    LocalSize,
    /// `cl_uchar[16]`
    Uuid,
    /// `cl_image_format`
    ImageFormat,
    /// `cl_device_topology_amd`
    TopologyAmd,
    /// `cl_device_pci_bus_info_khr`
    PciBusInfo,

    /// [`AddressingMode`](super::AddressingMode)
    AddressingMode,
    /// [`Bool`](super::Bool)
    Bool,
    /// [`BuildStatus`](super::BuildStatus)
    BuildStatus,
    /// [`CommandExecutionStatus`](super::CommandExecutionStatus)
    CommandExecutionStatus,
    /// [`CommandQueueProperties`](super::CommandQueueProperties)
    CommandQueueProperties,
    /// [`CommandType`](super::CommandType)
    CommandType,
    /// [`DeviceAffinityDomain`](super::DeviceAffinityDomain)
    DeviceAffinityDomain,
    /// [`DeviceAtomicCapabilities`](super::DeviceAtomicCapabilities)
    DeviceAtomicCapabilities,
    /// [`DeviceDeviceEnqueueCapabilities`](super::DeviceDeviceEnqueueCapabilities)
    DeviceDeviceEnqueueCapabilities,
    /// [`DeviceExecCapabilities`](super::DeviceExecCapabilities)
    DeviceExecCapabilities,
    /// [`DeviceFpConfig`](super::DeviceFpConfig)
    DeviceFpConfig,
    /// [`DeviceIntegerDotProductCapabilities`](super::DeviceIntegerDotProductCapabilities)
    DeviceIntegerDotProductCapabilities,
    /// [`DeviceLocalMemType`](super::DeviceLocalMemType)
    DeviceLocalMemType,
    /// [`DeviceMemCacheType`](super::DeviceMemCacheType)
    DeviceMemCacheType,
    /// [`DeviceSvmCapabilities`](super::DeviceSvmCapabilities)
    DeviceSvmCapabilities,
    /// [`DeviceType`](super::DeviceType)
    DeviceType,
    /// [`FilterMode`](super::FilterMode)
    FilterMode,
    /// [`GlTextureTarget`](super::GlTextureTarget)
    GlTextureTarget,
    /// [`KernelArgAccessQualifier`](super::KernelArgAccessQualifier)
    KernelArgAccessQualifier,
    /// [`KernelArgAddressQualifier`](super::KernelArgAddressQualifier)
    KernelArgAddressQualifier,
    /// [`KernelArgTypeQualifier`](super::KernelArgTypeQualifier)
    KernelArgTypeQualifier,
    /// [`MemFlags`](super::MemFlags)
    MemFlags,
    /// [`MemObjectType`](super::MemObjectType)
    MemObjectType,
    /// [`ProgramBinaryType`](super::ProgramBinaryType)
    ProgramBinaryType,
    /// [`AcceleratorTypeIntel`](super::AcceleratorTypeIntel)
    AcceleratorTypeIntel,
    /// [`CommandBufferStateKhr`](super::CommandBufferStateKhr)
    CommandBufferStateKhr,
    /// [`CommandTerminationReasonArm`](super::CommandTerminationReasonArm)
    CommandTerminationReasonArm,
    /// [`DeviceCommandBufferCapabilitiesKhr`](super::DeviceCommandBufferCapabilitiesKhr)
    DeviceCommandBufferCapabilitiesKhr,
    /// [`DeviceControlledTerminationCapabilitiesArm`](super::DeviceControlledTerminationCapabilitiesArm)
    DeviceControlledTerminationCapabilitiesArm,
    /// [`DeviceFeatureCapabilitiesIntel`](super::DeviceFeatureCapabilitiesIntel)
    DeviceFeatureCapabilitiesIntel,
    /// [`DeviceFpAtomicCapabilitiesExt`](super::DeviceFpAtomicCapabilitiesExt)
    DeviceFpAtomicCapabilitiesExt,
    /// [`DeviceKernelClockCapabilitiesKhr`](super::DeviceKernelClockCapabilitiesKhr)
    DeviceKernelClockCapabilitiesKhr,
    /// [`DeviceSchedulingControlsCapabilitiesArm`](super::DeviceSchedulingControlsCapabilitiesArm)
    DeviceSchedulingControlsCapabilitiesArm,
    /// [`DeviceSchedulingControlsCapabilitiesImg`](super::DeviceSchedulingControlsCapabilitiesImg)
    DeviceSchedulingControlsCapabilitiesImg,
    /// [`DeviceSvmCapabilitiesArm`](super::DeviceSvmCapabilitiesArm)
    DeviceSvmCapabilitiesArm,
    /// [`DeviceTerminateCapabilityKhr`](super::DeviceTerminateCapabilityKhr)
    DeviceTerminateCapabilityKhr,
    /// [`DeviceUnifiedSharedMemoryCapabilitiesIntel`](super::DeviceUnifiedSharedMemoryCapabilitiesIntel)
    DeviceUnifiedSharedMemoryCapabilitiesIntel,
    /// [`Dx9MediaAdapterTypeKhr`](super::Dx9MediaAdapterTypeKhr)
    Dx9MediaAdapterTypeKhr,
    /// [`MemAllocFlagsImg`](super::MemAllocFlagsImg)
    MemAllocFlagsImg,
    /// [`MemAllocFlagsIntel`](super::MemAllocFlagsIntel)
    MemAllocFlagsIntel,
    /// [`MutableDispatchFieldsKhr`](super::MutableDispatchFieldsKhr)
    MutableDispatchFieldsKhr,
    /// [`PerfHintQcom`](super::PerfHintQcom)
    PerfHintQcom,
    /// [`PlatformCommandBufferCapabilitiesKhr`](super::PlatformCommandBufferCapabilitiesKhr)
    PlatformCommandBufferCapabilitiesKhr,
    /// [`SemaphoreTypeKhr`](super::SemaphoreTypeKhr)
    SemaphoreTypeKhr,
    /// [`SvmAllocAccessFlagsKhr`](super::SvmAllocAccessFlagsKhr)
    SvmAllocAccessFlagsKhr,
    /// [`SvmCapabilitiesKhr`](super::SvmCapabilitiesKhr)
    SvmCapabilitiesKhr,
    /// [`UnifiedSharedMemoryTypeIntel`](super::UnifiedSharedMemoryTypeIntel)
    UnifiedSharedMemoryTypeIntel,

    /// An array of [`Bool`](super::Bool).
    BoolArray,
    /// An array of [`ExternalMemoryHandleTypeKhr`](super::ExternalMemoryHandleTypeKhr).
    ExternalMemoryHandleTypeKhrArray,
    /// An array of [`ExternalSemaphoreHandleTypeKhr`](super::ExternalSemaphoreHandleTypeKhr).
    ExternalSemaphoreHandleTypeKhrArray,
    /// An array of [`SemaphoreTypeKhr`](super::SemaphoreTypeKhr).
    SemaphoreTypeKhrArray,
    /// An array of [`SvmCapabilitiesKhr`](super::SvmCapabilitiesKhr).
    SvmCapabilitiesKhrArray,

    /// `cl_device_integer_dot_product_acceleration_properties`
    DotProductAcceleration,
    /// `cl_dx9_surface_info_khr`
    Dx9SurfaceInfo,
    /// `cl_queue_family_properties_intel[]`
    QueueFamilyArray,
    /// `cl_kernel_allocation_info_intel[]`
    KernelAllocationArray,
}

/// Calls a macro with the variants that are named after a type of this module.
macro_rules! with_named_types {
    ($callback:ident) => {
        $callback! {
            AddressingMode Bool BuildStatus CommandExecutionStatus CommandQueueProperties
            CommandType DeviceAffinityDomain DeviceAtomicCapabilities
            DeviceDeviceEnqueueCapabilities DeviceExecCapabilities DeviceFpConfig
            DeviceIntegerDotProductCapabilities DeviceLocalMemType DeviceMemCacheType
            DeviceSvmCapabilities DeviceType FilterMode GlTextureTarget KernelArgAccessQualifier
            KernelArgAddressQualifier KernelArgTypeQualifier MemFlags MemObjectType
            ProgramBinaryType AcceleratorTypeIntel CommandBufferStateKhr CommandTerminationReasonArm
            DeviceCommandBufferCapabilitiesKhr DeviceControlledTerminationCapabilitiesArm
            DeviceFeatureCapabilitiesIntel DeviceFpAtomicCapabilitiesExt
            DeviceKernelClockCapabilitiesKhr DeviceSchedulingControlsCapabilitiesArm
            DeviceSchedulingControlsCapabilitiesImg DeviceSvmCapabilitiesArm
            DeviceTerminateCapabilityKhr DeviceUnifiedSharedMemoryCapabilitiesIntel
            Dx9MediaAdapterTypeKhr MemAllocFlagsImg MemAllocFlagsIntel MutableDispatchFieldsKhr
            PerfHintQcom PlatformCommandBufferCapabilitiesKhr SemaphoreTypeKhr
            SvmAllocAccessFlagsKhr SvmCapabilitiesKhr UnifiedSharedMemoryTypeIntel
        }
    };
}
pub(super) use with_named_types;

impl ValueType {
    /// The bytes of a type of fixed size.
    pub const fn size(&self) -> Option<usize> {
        macro_rules! sizes {
            ($($named:ident)*) => {
                Some(match self {
                    $(Self::$named => size_of::<<super::$named as crate::Value>::Repr>(),)*
                    Self::Int | Self::Uint | Self::Float | Self::Version => 4,
                    Self::Ulong | Self::BitField | Self::ImageFormat => 8,
                    Self::Uuid | Self::PciBusInfo => 16,
                    Self::TopologyAmd | Self::DotProductAcceleration => 24,
                    Self::Size | Self::Handle => size_of::<usize>(),
                    Self::Dx9SurfaceInfo => size_of::<[usize; 2]>(),
                    Self::WorkSize => size_of::<[usize; 3]>(),
                    _ => return None,
                })
            };
        }
        with_named_types!(sizes)
    }
}
