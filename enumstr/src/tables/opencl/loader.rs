//! The loader of installable drivers, and its layers.

use super::ValueType;
use crate::EnumStr;

/// A query of `clGetICDLoaderInfoOCLICD`. In C, `cl_icdl_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_ICDL_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_icdl_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum IcdlInfo {
    /// `CL_ICDL_OCL_VERSION` = 1
    #[doc(alias = "CL_ICDL_OCL_VERSION")]
    #[enumstr(with(value_type = ValueType::String))]
    OclVersion = 1,
    /// `CL_ICDL_VERSION` = 2
    #[doc(alias = "CL_ICDL_VERSION")]
    #[enumstr(with(value_type = ValueType::String))]
    Version = 2,
    /// `CL_ICDL_NAME` = 3
    #[doc(alias = "CL_ICDL_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    Name = 3,
    /// `CL_ICDL_VENDOR` = 4
    #[doc(alias = "CL_ICDL_VENDOR")]
    #[enumstr(with(value_type = ValueType::String))]
    Vendor = 4,
}

/// A query of `clGetLayerInfo`. In C, `cl_layer_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "CL_LAYER_", rename_all = "SCREAMING_SNAKE_CASE")]
#[enumstr(property(value_type: ValueType))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[doc(alias = "cl_layer_info")]
#[non_exhaustive]
#[repr(u32)]
pub enum LayerInfo {
    /// `CL_LAYER_API_VERSION` = 0x4240
    #[doc(alias = "CL_LAYER_API_VERSION")]
    #[enumstr(with(value_type = ValueType::Uint))]
    ApiVersion = 0x4240,
    /// `CL_LAYER_NAME` = 0x4241
    #[doc(alias = "CL_LAYER_NAME")]
    #[enumstr(with(value_type = ValueType::String))]
    Name = 0x4241,
}
