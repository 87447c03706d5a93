//! One sort for the macro to share. Users would compile a whole sort again for each type and closure.

use std::cmp::Ordering;

/// The positions `0..len`, from the least to the greatest by `compare`. Equal ones keep their order.
pub fn ascending(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..len).collect();
    positions.sort_unstable_by(|&left, &right| compare(left, right).then(left.cmp(&right)));
    positions
}
