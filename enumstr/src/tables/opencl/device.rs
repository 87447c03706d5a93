//! What a device is and can do.

use crate::EnumStr;

/// The kinds of device. In C, `cl_device_type`.
///
/// [`DeviceTypeBit`] is one flag, and [`DeviceType`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceType, open, prefix = "CL_DEVICE_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_type")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceTypeBit {
    /// `CL_DEVICE_TYPE_ALL` = 0xFFFFFFFF
    #[doc(alias = "CL_DEVICE_TYPE_ALL")]
    All = 0xFFFF_FFFF,
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_TYPE_DEFAULT` = 1 << 0
    #[doc(alias = "CL_DEVICE_TYPE_DEFAULT")]
    Default = 0x1,
    /// `CL_DEVICE_TYPE_CPU` = 1 << 1
    #[doc(alias = "CL_DEVICE_TYPE_CPU")]
    Cpu = 0x2,
    /// `CL_DEVICE_TYPE_GPU` = 1 << 2
    #[doc(alias = "CL_DEVICE_TYPE_GPU")]
    Gpu = 0x4,
    /// `CL_DEVICE_TYPE_ACCELERATOR` = 1 << 3
    #[doc(alias = "CL_DEVICE_TYPE_ACCELERATOR")]
    Accelerator = 0x8,
    /// `CL_DEVICE_TYPE_CUSTOM` = 1 << 4
    #[doc(alias = "CL_DEVICE_TYPE_CUSTOM")]
    Custom = 0x10,
    /// `CL_HSA_ENABLED_AMD` = 0x4000000000000000
    #[doc(alias = "CL_HSA_ENABLED_AMD")]
    #[enumstr(rename = "CL_HSA_ENABLED_AMD")]
    HsaEnabledAmd = 0x4000_0000_0000_0000,
    /// `CL_HSA_DISABLED_AMD` = 0x8000000000000000
    #[doc(alias = "CL_HSA_DISABLED_AMD")]
    #[enumstr(rename = "CL_HSA_DISABLED_AMD")]
    HsaDisabledAmd = 0x8000_0000_0000_0000,
}

/// A device's floating-point features. In C, `cl_device_fp_config`.
///
/// [`DeviceFpConfigBit`] is one flag, and [`DeviceFpConfig`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFpConfig, prefix = "CL_FP_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_fp_config")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFpConfigBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_FP_DENORM` = 1 << 0
    #[doc(alias = "CL_FP_DENORM")]
    Denorm = 0x1,
    /// `CL_FP_INF_NAN` = 1 << 1
    #[doc(alias = "CL_FP_INF_NAN")]
    InfNan = 0x2,
    /// `CL_FP_ROUND_TO_NEAREST` = 1 << 2
    #[doc(alias = "CL_FP_ROUND_TO_NEAREST")]
    RoundToNearest = 0x4,
    /// `CL_FP_ROUND_TO_ZERO` = 1 << 3
    #[doc(alias = "CL_FP_ROUND_TO_ZERO")]
    RoundToZero = 0x8,
    /// `CL_FP_ROUND_TO_INF` = 1 << 4
    #[doc(alias = "CL_FP_ROUND_TO_INF")]
    RoundToInf = 0x10,
    /// `CL_FP_FMA` = 1 << 5
    #[doc(alias = "CL_FP_FMA")]
    Fma = 0x20,
    /// `CL_FP_SOFT_FLOAT` = 1 << 6
    #[doc(alias = "CL_FP_SOFT_FLOAT")]
    SoftFloat = 0x40,
    /// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT` = 1 << 7
    #[doc(alias = "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT")]
    CorrectlyRoundedDivideSqrt = 0x80,
}

/// The kind of a device's global memory cache. In C, `cl_device_mem_cache_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_device_mem_cache_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceMemCacheType {
    /// `CL_NONE` = 0x0
    #[doc(alias = "CL_NONE")]
    None = 0,
    /// `CL_READ_ONLY_CACHE` = 0x1
    #[doc(alias = "CL_READ_ONLY_CACHE")]
    ReadOnlyCache = 1,
    /// `CL_READ_WRITE_CACHE` = 0x2
    #[doc(alias = "CL_READ_WRITE_CACHE")]
    ReadWriteCache = 2,
}

/// The kind of a device's local memory. In C, `cl_device_local_mem_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_device_local_mem_type")]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceLocalMemType {
    /// `CL_LOCAL` = 0x1
    #[doc(alias = "CL_LOCAL")]
    Local = 1,
    /// `CL_GLOBAL` = 0x2
    #[doc(alias = "CL_GLOBAL")]
    Global = 2,
    /// `CL_NONE` = 0x0
    #[doc(alias = "CL_NONE")]
    None = 0,
}

/// The kinds of kernel that a device runs. In C, `cl_device_exec_capabilities`.
///
/// [`DeviceExecCapabilitiesBit`] is one flag, and [`DeviceExecCapabilities`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceExecCapabilities, prefix = "CL_EXEC_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_exec_capabilities")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceExecCapabilitiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_EXEC_KERNEL` = 1 << 0
    #[doc(alias = "CL_EXEC_KERNEL")]
    Kernel = 0x1,
    /// `CL_EXEC_NATIVE_KERNEL` = 1 << 1
    #[doc(alias = "CL_EXEC_NATIVE_KERNEL")]
    NativeKernel = 0x2,
}

/// A device's support for shared virtual memory. In C, `cl_device_svm_capabilities`.
///
/// [`DeviceSvmCapabilitiesBit`] is one flag, and [`DeviceSvmCapabilities`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceSvmCapabilities, prefix = "CL_DEVICE_SVM_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_svm_capabilities")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceSvmCapabilitiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER` = 1 << 0
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER")]
    CoarseGrainBuffer = 0x1,
    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER` = 1 << 1
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER")]
    FineGrainBuffer = 0x2,
    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM` = 1 << 2
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM")]
    FineGrainSystem = 0x4,
    /// `CL_DEVICE_SVM_ATOMICS` = 1 << 3
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS")]
    Atomics = 0x8,
}

/// The orderings and scopes of a device's atomics and fences. In C,
/// `cl_device_atomic_capabilities`.
///
/// [`DeviceAtomicCapabilitiesBit`] is one flag, and [`DeviceAtomicCapabilities`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceAtomicCapabilities, prefix = "CL_DEVICE_ATOMIC_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_atomic_capabilities")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAtomicCapabilitiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_ATOMIC_ORDER_RELAXED` = 1 << 0
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_RELAXED")]
    OrderRelaxed = 0x1,
    /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL` = 1 << 1
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_ACQ_REL")]
    OrderAcqRel = 0x2,
    /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST` = 1 << 2
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_SEQ_CST")]
    OrderSeqCst = 0x4,
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM` = 1 << 3
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM")]
    ScopeWorkItem = 0x8,
    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP` = 1 << 4
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP")]
    ScopeWorkGroup = 0x10,
    /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE` = 1 << 5
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_DEVICE")]
    ScopeDevice = 0x20,
    /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES` = 1 << 6
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES")]
    ScopeAllDevices = 0x40,
}

/// A device's support for enqueuing kernels itself. In C, `cl_device_device_enqueue_capabilities`.
///
/// [`DeviceDeviceEnqueueCapabilitiesBit`] is one flag, and [`DeviceDeviceEnqueueCapabilities`] a
/// set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceDeviceEnqueueCapabilities, prefix = "CL_DEVICE_QUEUE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_device_enqueue_capabilities")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceDeviceEnqueueCapabilitiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_QUEUE_SUPPORTED` = 1 << 0
    #[doc(alias = "CL_DEVICE_QUEUE_SUPPORTED")]
    Supported = 0x1,
    /// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT` = 1 << 1
    #[doc(alias = "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT")]
    ReplaceableDefault = 0x2,
}

/// The inputs of a device's integer dot products. In C,
/// `cl_device_integer_dot_product_capabilities`.
///
/// [`DeviceIntegerDotProductCapabilitiesBit`] is one flag, and
/// [`DeviceIntegerDotProductCapabilities`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceIntegerDotProductCapabilities)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_integer_dot_product_capabilities")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceIntegerDotProductCapabilitiesBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED` = 1 << 0, also `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`
    #[doc(alias(
        "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED",
        "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR"
    ))]
    #[enumstr(rename = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED")]
    #[enumstr(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR")]
    Input4x8bitPacked = 0x1,
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT` = 1 << 1, also `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`
    #[doc(alias(
        "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT",
        "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"
    ))]
    #[enumstr(rename = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT")]
    #[enumstr(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR")]
    Input4x8bit = 0x2,
}

/// The kind of record that `CL_DEVICE_TOPOLOGY_AMD` returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_TOPOLOGY_TYPE_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DeviceTopologyTypeAmd {
    /// `CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD` = 1
    #[doc(alias = "CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD")]
    PcieAmd = 1,
}

/// What a device can terminate. In C, `cl_device_terminate_capability_khr`.
///
/// [`DeviceTerminateCapabilityKhrBit`] is one flag, and [`DeviceTerminateCapabilityKhr`] a set of
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceTerminateCapabilityKhr)]
#[enumstr(
    prefix = "CL_DEVICE_TERMINATE_CAPABILITY_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_terminate_capability_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceTerminateCapabilityKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR` = 1 << 0
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR")]
    ContextKhr = 0x1,
}

/// A device's atomics on one floating-point type. In C, `cl_device_fp_atomic_capabilities_ext`.
///
/// [`DeviceFpAtomicCapabilitiesExtBit`] is one flag, and [`DeviceFpAtomicCapabilitiesExt`] a set of
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceFpAtomicCapabilitiesExt)]
#[enumstr(prefix = "CL_DEVICE_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_fp_atomic_capabilities_ext")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceFpAtomicCapabilitiesExtBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT` = 1 << 0
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT")]
    GlobalFpAtomicLoadStoreExt = 0x1,
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT` = 1 << 1
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT")]
    GlobalFpAtomicAddExt = 0x2,
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT` = 1 << 2
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT")]
    GlobalFpAtomicMinMaxExt = 0x4,
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT` = 1 << 16
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT")]
    LocalFpAtomicLoadStoreExt = 0x10000,
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT` = 1 << 17
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT")]
    LocalFpAtomicAddExt = 0x20000,
    /// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT` = 1 << 18
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT")]
    LocalFpAtomicMinMaxExt = 0x40000,
}

/// The clocks that a kernel can read. In C, `cl_device_kernel_clock_capabilities_khr`.
///
/// [`DeviceKernelClockCapabilitiesKhrBit`] is one flag, and [`DeviceKernelClockCapabilitiesKhr`] a
/// set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceKernelClockCapabilitiesKhr)]
#[enumstr(
    prefix = "CL_DEVICE_KERNEL_CLOCK_",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_kernel_clock_capabilities_khr")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceKernelClockCapabilitiesKhrBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR` = 1 << 0
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR")]
    ScopeDeviceKhr = 0x1,
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR` = 1 << 1
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR")]
    ScopeWorkGroupKhr = 0x2,
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR` = 1 << 2
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR")]
    ScopeSubGroupKhr = 0x4,
}
