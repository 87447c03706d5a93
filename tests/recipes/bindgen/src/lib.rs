//! The headers in `wrapper.h`, through the recipe.

#[allow(
    nonstandard_style,
    unnecessary_transmutes,
    unsafe_op_in_unsafe_fn,
    clippy::all
)]
pub mod sys {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}
