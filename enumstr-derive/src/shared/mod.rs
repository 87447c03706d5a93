//! Code that the macro and the runtime must agree on.
//!
//! A proc-macro crate can export nothing but macros, so `enumstr` gets these modules by expanding
//! `shared_source!()`. They may use `core` only.

pub mod digits;
pub mod hash;
pub mod nearest;
pub mod number;
pub mod pattern;

/// The modules above, as source text.
pub const SOURCE: &str = concat!(
    "pub mod digits {",
    include_str!("digits.rs"),
    "} pub mod hash {",
    include_str!("hash.rs"),
    "} pub mod nearest {",
    include_str!("nearest.rs"),
    "} pub mod number {",
    include_str!("number.rs"),
    "} pub mod pattern {",
    include_str!("pattern.rs"),
    "}",
);
