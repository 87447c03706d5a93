//! The loader of installable drivers, and its layers.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetICDLoaderInfoOCLICD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ICDL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum IcdlInfo {
    #[enumstr(with(value_type = ValueType::String))]
    OclVersion = 1,
    #[enumstr(with(value_type = ValueType::String))]
    Version = 2,
    #[enumstr(with(value_type = ValueType::String))]
    Name = 3,
    #[enumstr(with(value_type = ValueType::String))]
    Vendor = 4,
}

/// A query of `clGetLayerInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_LAYER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum LayerInfo {
    #[enumstr(with(value_type = ValueType::Uint))]
    ApiVersion = 0x4240,
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x4241,
}
