//! Splitting a device into sub-devices.

use crate::EnumStr;

/// A key or an end mark in the list that `clCreateSubDevices` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_PARTITION_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(i64)]
pub enum DevicePartitionProperty {
    Equally = 0x1086,
    ByCounts = 0x1087,
    ByCountsListEnd = 0,
    ByAffinityDomain = 0x1088,
    #[enumstr(rename = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
    ByNamesListEndIntel = -1,
    ByNamesIntel = 0x4052,
}

/// The flags of [`DeviceAffinityDomain`]: the cache or NUMA levels that a device splits along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DeviceAffinityDomain, prefix = "CL_DEVICE_AFFINITY_DOMAIN_")]
#[enumstr(rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAffinityDomainBit {
    #[enumstr(rename = "0")]
    None = 0,
    Numa = 0x1,
    L4Cache = 0x2,
    L3Cache = 0x4,
    L2Cache = 0x8,
    L1Cache = 0x10,
    NextPartitionable = 0x20,
}

/// A key or an end mark in the list that `clCreateSubDevicesEXT` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_DEVICE_PARTITION_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DevicePartitionPropertyExt {
    EquallyExt = 0x4050,
    ByCountsExt = 0x4051,
    ByNamesExt = 0x4052,
    ByAffinityDomainExt = 0x4053,
    #[enumstr(rename = "CL_PROPERTIES_LIST_END_EXT")]
    #[enumstr(alias = "CL_PARTITION_BY_COUNTS_LIST_END_EXT")]
    PropertiesListEndExt = 0,
    #[enumstr(rename = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
    ByNamesListEndExt = 0xFFFF_FFFF_FFFF_FFFF,
}

/// The cache or NUMA level that `clCreateSubDevicesEXT` splits along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_AFFINITY_DOMAIN_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u64)]
pub enum DeviceAffinityDomainExt {
    L1CacheExt = 0x1,
    L2CacheExt = 0x2,
    L3CacheExt = 0x3,
    L4CacheExt = 0x4,
    NumaExt = 0x10,
    NextFissionableExt = 0x100,
}
