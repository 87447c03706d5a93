//! The loader of installable drivers, and its layers.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetICDLoaderInfoOCLICD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ICDL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType = ValueType::Unknown))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum IcdlInfo {
    OclVersion = 1,
    Version = 2,
    Name = 3,
    Vendor = 4,
}

/// A query of `clGetLayerInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_LAYER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType = ValueType::Unknown))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LayerInfo {
    ApiVersion = 0x4240,
    Name = 0x4241,
}
