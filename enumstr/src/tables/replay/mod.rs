//! The enums of IREE's HAL replay files (`.ireereplay`). Needs the `replay` feature.
//!
//! The numbers hold for major version 2 only: forks reuse the magic with other numbers. As in
//! `iree-dump-replay`, a number without a name prints as `unknown`.
//!
//! ```
//! use enumstr::replay::OperationCode;
//!
//! assert_eq!(OperationCode::DeviceTrim.to_c_str(), c"device.trim");
//! assert_eq!(OperationCode::open(9999).to_string(), "unknown");
//! ```

mod file;
mod record;

pub use self::file::*;
pub use self::record::*;
use crate::{Table, Value};

pub(crate) const TABLES: &[&Table] = &[
    FileRecordFlags::TABLE,
    FileRecordType::TABLE,
    FileReferenceType::TABLE,
    FileValidationType::TABLE,
    ObjectType::TABLE,
    OperationCode::TABLE,
    PayloadType::TABLE,
];
