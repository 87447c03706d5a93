//! One driver for each shape of type.

mod any_number;
mod enums;
mod flags;
mod newtype;
