//! One sort and one hash table for the macro to share. Users would compile each again for every type of key.

use std::cmp::Ordering;
use std::collections::HashMap;

/// The positions `0..len`, from the least to the greatest by `compare`. Equal ones keep their order.
pub fn ascending(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..len).collect();
    positions.sort_unstable_by(|&left, &right| compare(left, right).then(left.cmp(&right)));
    positions
}

/// Where each text was first used.
#[derive(Default)]
pub struct FirstUses(HashMap<String, usize>);

impl FirstUses {
    /// Records a use at `position`, and gives the position of the first.
    pub fn add(&mut self, text: String, position: usize) -> usize {
        *self.0.entry(text).or_insert(position)
    }

    /// Records a use, and says whether it is the first.
    pub fn is_new(&mut self, text: String) -> bool {
        let position = self.0.len();
        self.add(text, position) == position
    }

    pub fn contains(&self, text: &str) -> bool {
        self.0.contains_key(text)
    }
}
