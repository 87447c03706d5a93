//! Every serde form, for every kind of type, in every position and format.

mod buffered;
mod formats;
mod matrix;
mod positions;
mod samples;
mod stored;
