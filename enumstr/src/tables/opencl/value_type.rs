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
    /// Binary data, or a struct without a text of its own. It prints as hex bytes.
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

    AddressingMode,
    Bool,
    BuildStatus,
    CommandExecutionStatus,
    CommandQueueProperties,
    CommandType,
    DeviceAffinityDomain,
    DeviceAtomicCapabilities,
    DeviceDeviceEnqueueCapabilities,
    DeviceExecCapabilities,
    DeviceFpConfig,
    DeviceIntegerDotProductCapabilities,
    DeviceLocalMemType,
    DeviceMemCacheType,
    DeviceSvmCapabilities,
    DeviceType,
    FilterMode,
    GlTextureTarget,
    KernelArgAccessQualifier,
    KernelArgAddressQualifier,
    KernelArgTypeQualifier,
    MemFlags,
    MemObjectType,
    ProgramBinaryType,
}
