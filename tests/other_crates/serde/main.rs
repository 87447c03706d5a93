//! Every serde form, for every kind of type, in every position and format.

mod any;
mod buffered;
mod formats;
mod forms;
mod matrix;
mod positions;
mod samples;
mod schemars;
mod stored;
