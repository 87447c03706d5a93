//! Splitting a device into sub-devices.

use crate::EnumStr;

/// A key or an end mark in the list that `clCreateSubDevices` takes. In C,
/// `cl_device_partition_property`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_PARTITION_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_device_partition_property")]
#[non_exhaustive]
#[repr(i64)]
pub enum DevicePartitionProperty {
    /// `CL_DEVICE_PARTITION_EQUALLY` = 0x1086
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY")]
    Equally = 0x1086,
    /// `CL_DEVICE_PARTITION_BY_COUNTS` = 0x1087
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS")]
    ByCounts = 0x1087,
    /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END` = 0x0
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END")]
    ByCountsListEnd = 0,
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN` = 0x1088
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
    ByAffinityDomain = 0x1088,
    /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL` = -1
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
    #[enumstr(rename = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
    ByNamesListEndIntel = -1,
    /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL` = 0x4052
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
    ByNamesIntel = 0x4052,
}

/// The cache or NUMA levels that a device splits along. In C, `cl_device_affinity_domain`.
///
/// [`DeviceAffinityDomainBit`] is one flag, and [`DeviceAffinityDomain`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceAffinityDomain, prefix = "CL_DEVICE_AFFINITY_DOMAIN_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[enumstr(set_attr(doc(alias = "cl_device_affinity_domain")))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAffinityDomainBit {
    /// `0` = 0
    #[enumstr(rename = "0")]
    None = 0,
    /// `CL_DEVICE_AFFINITY_DOMAIN_NUMA` = 1 << 0
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NUMA")]
    Numa = 0x1,
    /// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE` = 1 << 1
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE")]
    L4Cache = 0x2,
    /// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE` = 1 << 2
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE")]
    L3Cache = 0x4,
    /// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE` = 1 << 3
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE")]
    L2Cache = 0x8,
    /// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE` = 1 << 4
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE")]
    L1Cache = 0x10,
    /// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE` = 1 << 5
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE")]
    NextPartitionable = 0x20,
}

/// A key or an end mark in the list that `clCreateSubDevicesEXT` takes. In C,
/// `cl_device_partition_property_ext`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_PARTITION_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_device_partition_property_ext")]
#[non_exhaustive]
#[repr(u64)]
pub enum DevicePartitionPropertyExt {
    /// `CL_DEVICE_PARTITION_EQUALLY_EXT` = 0x4050
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY_EXT")]
    EquallyExt = 0x4050,
    /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT` = 0x4051
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
    ByCountsExt = 0x4051,
    /// `CL_DEVICE_PARTITION_BY_NAMES_EXT` = 0x4052
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_EXT")]
    ByNamesExt = 0x4052,
    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT` = 0x4053
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
    ByAffinityDomainExt = 0x4053,
    /// `CL_PROPERTIES_LIST_END_EXT` = 0, also `CL_PARTITION_BY_COUNTS_LIST_END_EXT`
    #[doc(alias("CL_PROPERTIES_LIST_END_EXT", "CL_PARTITION_BY_COUNTS_LIST_END_EXT"))]
    #[enumstr(rename = "CL_PROPERTIES_LIST_END_EXT")]
    #[enumstr(alias = "CL_PARTITION_BY_COUNTS_LIST_END_EXT")]
    PropertiesListEndExt = 0,
    /// `CL_PARTITION_BY_NAMES_LIST_END_EXT` = 0xFFFFFFFFFFFFFFFF
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
    #[enumstr(rename = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
    ByNamesListEndExt = 0xFFFF_FFFF_FFFF_FFFF,
}

/// The cache or NUMA level that `clCreateSubDevicesEXT` splits along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_AFFINITY_DOMAIN_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAffinityDomainExt {
    /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT` = 0x1
    #[doc(alias = "CL_AFFINITY_DOMAIN_L1_CACHE_EXT")]
    L1CacheExt = 0x1,
    /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT` = 0x2
    #[doc(alias = "CL_AFFINITY_DOMAIN_L2_CACHE_EXT")]
    L2CacheExt = 0x2,
    /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT` = 0x3
    #[doc(alias = "CL_AFFINITY_DOMAIN_L3_CACHE_EXT")]
    L3CacheExt = 0x3,
    /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT` = 0x4
    #[doc(alias = "CL_AFFINITY_DOMAIN_L4_CACHE_EXT")]
    L4CacheExt = 0x4,
    /// `CL_AFFINITY_DOMAIN_NUMA_EXT` = 0x10
    #[doc(alias = "CL_AFFINITY_DOMAIN_NUMA_EXT")]
    NumaExt = 0x10,
    /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT` = 0x100
    #[doc(alias = "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT")]
    NextFissionableExt = 0x100,
}
