//! How a capture refers to the files that the program used.

use crate::EnumStr;

/// Where a capture keeps a file's contents.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileReferenceType {
    /// `none` = 0
    None = 0,
    /// `external_path` = 1
    #[doc(alias = "external_path")]
    ExternalPath = 1,
    /// `inline_bytes` = 2
    #[doc(alias = "inline_bytes")]
    InlineBytes = 2,
    /// `captured_ranges` = 3
    #[doc(alias = "captured_ranges")]
    CapturedRanges = 3,
}

/// How a replay checks that an external file is unchanged.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileValidationType {
    /// `none` = 0
    None = 0,
    /// `identity` = 1
    Identity = 1,
    /// `digest` = 2
    Digest = 2,
}
