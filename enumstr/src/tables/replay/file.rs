//! How a capture refers to the files that the program used.

use crate::EnumStr;

/// Where a capture keeps a file's contents.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileReferenceType {
    None = 0,
    ExternalPath = 1,
    InlineBytes = 2,
    CapturedRanges = 3,
}

/// How a replay checks that an external file is unchanged.
///
/// These numbers hold for major version 2 of the format only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(rename_all = "snake_case", unknown = "unknown", c_str)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum FileValidationType {
    None = 0,
    Identity = 1,
    Digest = 2,
}
