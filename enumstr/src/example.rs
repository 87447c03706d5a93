//! What the derive generates for an enum and its set. This module exists only in the docs.
//!
//! ```
//! #[derive(enumstr::EnumStr)]
//! #[enumstr(flags = Access, dialect(short), docs, c_str, property(is_risky: bool = false))]
//! pub enum AccessBit {
//!     /// May be read.
//!     #[enumstr(rename(short = "r"), alias = Load)]
//!     Read = 1,
//!     /// May be changed.
//!     #[enumstr(rename(short = "w"), with(is_risky = true))]
//!     Write = 2,
//! }
//! ```

/// An enum with `#[derive(EnumStr)]`.
///
/// `to_short_str`, `doc`, `to_c_str`, `is_risky`, `Load` and the `|` operator come from its options.
#[derive(Debug, crate::EnumStr)]
#[enumstr(flags = Access, dialect(short), docs, c_str, property(is_risky: bool = false))]
pub enum AccessBit {
    /// May be read.
    #[enumstr(rename(short = "r"), alias = Load)]
    Read = 1,
    /// May be changed.
    #[enumstr(rename(short = "w"), with(is_risky = true))]
    Write = 2,
}
