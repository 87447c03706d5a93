//! The code of a set. `derived` drives it for the derive, and `shapes::flags` for `flags!`.

mod algebra;
mod collection;
mod derived;
pub mod emitter;
mod open;
mod text;
