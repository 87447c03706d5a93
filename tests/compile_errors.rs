//! Each file in `tests/ui` must fail to build with the messages in the `.stderr` file beside it.
//!
//! After changing a message, run with `TRYBUILD=overwrite` and read the difference.

#[rustversion::attr(
    not(stable(1.95)),
    ignore = "the expected messages are in the layout of Rust 1.95"
)]
#[test]
fn messages() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
