//! Crates of their own that depend on `enumstr`: for what needs another edition, other features or
//! generated source.

mod bit_fields;
mod bitflags;
mod combinations;
mod computed;
mod fields;
mod identifiers;
mod index;
mod manifests;
mod only;
mod patterns;
mod public_api;
mod rustdoc;
mod scratch;
mod serde_names;
mod shipped;
mod suggestions;
mod syntax;
