//! What `enumstr/src/guide/migrating.md` says of each peer, beside that peer. Other crates' derives also work beside ours.

mod bitflags;
mod bitflags_changes;
mod enum_sets;
mod flags_derives;
mod num_enum;
mod serde;
mod set_attributes;
mod shared_items;
mod strum;
