//! What the tests of several folders share.
//!
//! `libc_flags.rs` is no module. The tests that need it include its text.

pub mod collecting;
pub mod programs;
pub mod rows;
pub mod slips;
pub mod sources;
pub mod spirv_modules;
