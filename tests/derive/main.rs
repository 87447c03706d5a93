//! What the derive generates, as a user sees it.

mod bounds;
mod c_numbers;
mod clap;
mod constant;
mod errors;
mod fallbacks;
mod fields;
mod generic;
mod hygiene;
mod kind;
mod macros;
mod metadata;
mod names;
mod numbers;
mod open;
mod open_set;
mod plain;
mod schemars;
mod serde;
mod serde_any;
mod set_algebra;
mod set_attributes;
mod set_text;
mod value_sources;
mod without;
