//! The enums of AMDGPU code objects and of MLIR's AMDGPU dialects, and the statuses of HSA and HIP. Needs the `amdgpu` feature.
//!
//! ```
//! use enumstr::amdgpu::Mach;
//!
//! let e_flags = 0x53f;
//! assert_eq!(Mach::open(e_flags & 0xff).to_string(), "gfx90a");
//! assert_eq!(Mach::from_str("fiji"), Ok(Mach::Gfx803));
//! ```

mod dialect;
mod elf;
mod flags;
mod hip;
mod hsa;
mod target_id;

pub use self::dialect::*;
pub use self::elf::*;
pub use self::flags::ElfFlags;
pub use self::hip::HipError;
pub use self::hsa::HsaStatus;
pub use self::target_id::TargetId;
use crate::{Table, Value};

pub(crate) const TABLES: &[&Table] = &[
    AddressSpace::TABLE,
    CodeObjectVersion::TABLE,
    DPPPerm::TABLE,
    FeatureSetting::TABLE,
    HipError::TABLE,
    HsaStatus::TABLE,
    LoadTemporalHint::TABLE,
    MFMAPermB::TABLE,
    Mach::TABLE,
    NoteType::TABLE,
    OsAbi::TABLE,
    RelocationType::TABLE,
    SchedGroupMask::TABLE,
    Scope::TABLE,
];
