//! One driver for each shape of type.

mod constants;
mod enums;
mod flags;
