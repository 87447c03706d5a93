//! Each file in `cases` must fail to build with the messages in the `.stderr` file beside it.
//!
//! After changing a message, run with `TRYBUILD=overwrite` and read the difference.

// This is the one place that names the compiler. `.ci/run` reads it from here.
#[rustversion::attr(
    not(stable(1.95.0)),
    ignore = "the expected messages are those of another compiler"
)]
#[test]
fn messages() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}
