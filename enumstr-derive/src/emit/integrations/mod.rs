//! The impls of other crates' traits.

pub mod clap;
pub mod schemars;
pub mod serde;
