//! What a device is and can do.

use crate::EnumStr;

/// The flags of [`DeviceType`]: the kinds of device (`cl_device_type`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceType, prefix = "CL_DEVICE_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceTypeBit {
    All = 0xFFFF_FFFF,
    #[enumstr(rename = "0")]
    None = 0,
    Default = 0x1,
    Cpu = 0x2,
    Gpu = 0x4,
    Accelerator = 0x8,
    Custom = 0x10,
    #[enumstr(rename = "CL_HSA_ENABLED_AMD")]
    HsaEnabledAmd = 0x4000_0000_0000_0000,
    #[enumstr(rename = "CL_HSA_DISABLED_AMD")]
    HsaDisabledAmd = 0x8000_0000_0000_0000,
}

/// The flags of [`DeviceFpConfig`]: a device's floating-point features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFpConfig, prefix = "CL_FP_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFpConfigBit {
    #[enumstr(rename = "0")]
    None = 0,
    Denorm = 0x1,
    InfNan = 0x2,
    RoundToNearest = 0x4,
    RoundToZero = 0x8,
    RoundToInf = 0x10,
    Fma = 0x20,
    SoftFloat = 0x40,
    CorrectlyRoundedDivideSqrt = 0x80,
}

/// The kind of a device's global memory cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceMemCacheType {
    None = 0,
    ReadOnlyCache = 1,
    ReadWriteCache = 2,
}

/// The kind of a device's local memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceLocalMemType {
    Local = 1,
    Global = 2,
    None = 0,
}

/// The flags of [`DeviceExecCapabilities`]: the kinds of kernel that a device runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceExecCapabilities, prefix = "CL_EXEC_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceExecCapabilitiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    Kernel = 0x1,
    NativeKernel = 0x2,
}

/// The flags of [`DeviceSvmCapabilities`]: a device's support for shared virtual memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSvmCapabilities, prefix = "CL_DEVICE_SVM_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSvmCapabilitiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    CoarseGrainBuffer = 0x1,
    FineGrainBuffer = 0x2,
    FineGrainSystem = 0x4,
    Atomics = 0x8,
}

/// The flags of [`DeviceAtomicCapabilities`]: the orderings and scopes of a device's atomics and
/// fences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceAtomicCapabilities, prefix = "CL_DEVICE_ATOMIC_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAtomicCapabilitiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    OrderRelaxed = 0x1,
    OrderAcqRel = 0x2,
    OrderSeqCst = 0x4,
    ScopeWorkItem = 0x8,
    ScopeWorkGroup = 0x10,
    ScopeDevice = 0x20,
    ScopeAllDevices = 0x40,
}

/// The flags of [`DeviceDeviceEnqueueCapabilities`]: a device's support for enqueuing kernels
/// itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceDeviceEnqueueCapabilities, prefix = "CL_DEVICE_QUEUE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceDeviceEnqueueCapabilitiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    Supported = 0x1,
    ReplaceableDefault = 0x2,
}

/// The flags of [`DeviceIntegerDotProductCapabilities`]: the inputs of a device's integer dot
/// products.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceIntegerDotProductCapabilities)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceIntegerDotProductCapabilitiesBit {
    #[enumstr(rename = "0")]
    None = 0,
    #[enumstr(rename = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED")]
    #[enumstr(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR")]
    Input4x8bitPacked = 0x1,
    #[enumstr(rename = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT")]
    #[enumstr(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR")]
    Input4x8bit = 0x2,
}

/// The kind of record that `CL_DEVICE_TOPOLOGY_AMD` returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_TOPOLOGY_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceTopologyTypeAmd {
    PcieAmd = 1,
}

/// The flags of [`DeviceTerminateCapabilityKhr`]: what a device can terminate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceTerminateCapabilityKhr)]
#[enumstr(
    prefix = "CL_DEVICE_TERMINATE_CAPABILITY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceTerminateCapabilityKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    ContextKhr = 0x1,
}

/// The flags of [`DeviceFpAtomicCapabilitiesExt`]: a device's atomics on one floating-point type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFpAtomicCapabilitiesExt)]
#[enumstr(prefix = "CL_DEVICE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFpAtomicCapabilitiesExtBit {
    #[enumstr(rename = "0")]
    None = 0,
    GlobalFpAtomicLoadStoreExt = 0x1,
    GlobalFpAtomicAddExt = 0x2,
    GlobalFpAtomicMinMaxExt = 0x4,
    LocalFpAtomicLoadStoreExt = 0x10000,
    LocalFpAtomicAddExt = 0x20000,
    LocalFpAtomicMinMaxExt = 0x40000,
}

/// The flags of [`DeviceKernelClockCapabilitiesKhr`]: the clocks that a kernel can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceKernelClockCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_DEVICE_KERNEL_CLOCK_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceKernelClockCapabilitiesKhrBit {
    #[enumstr(rename = "0")]
    None = 0,
    ScopeDeviceKhr = 0x1,
    ScopeWorkGroupKhr = 0x2,
    ScopeSubGroupKhr = 0x4,
}
