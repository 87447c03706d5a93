//! What `enumstr/src/guide/migrating.md` says of each peer, beside that peer.

mod bitflags;
mod enum_sets;
mod num_enum;
mod serde;
mod strum;
