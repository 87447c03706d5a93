//! The impls of other crates' traits.

mod clap;
pub mod schemars;
pub mod serde;
