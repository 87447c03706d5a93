//! Every serde form, for every kind of type, in every position and format.

mod formats;
mod matrix;
mod positions;
mod samples;
mod stored;
