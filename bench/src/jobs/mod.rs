//! What is timed: each job on each table, for us and for a peer, on the same inputs.

mod flags;
mod plain;
mod sides;

pub use self::sides::{INPUTS, Job, Side};
use self::sides::{OURS, draw, side};

/// Grouped by job.
pub fn all() -> Vec<Job> {
    plain::jobs().into_iter().chain(flags::jobs()).collect()
}

pub fn empty_loop() -> Side {
    side(OURS, draw(0..16_u32), |number| number)
}
