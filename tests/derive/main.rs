//! What the derive generates, as a user sees it.

#[path = "../arguments/program.rs"]
mod arguments;
mod bounds;
mod c_numbers;
mod causes;
mod clap;
mod constant;
mod constants;
mod errors;
mod fallbacks;
mod fields;
mod flags_fields;
mod flags_macro;
mod generic;
mod hygiene;
mod indexed;
mod kind;
mod kinds;
mod macros;
mod metadata;
mod names;
mod names_from;
mod numbers;
mod only;
mod open;
mod open_set;
mod plain;
mod serde_attributes;
mod set_algebra;
mod set_text;
mod small;
mod synonyms;
mod unknown_format;
mod value_sources;
mod without;
