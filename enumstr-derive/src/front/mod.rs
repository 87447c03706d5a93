//! The first step for a type that is no enum.
//!
//! Only a derive gets its input with `cfg` already applied. So these macros write what the user
//! declared, and hand the rest to a hidden derive, which `read::read_newtype` reads.

mod attributes;
mod constants;
mod flags;
mod handover;

pub use self::constants::constants;
pub use self::flags::flags;
