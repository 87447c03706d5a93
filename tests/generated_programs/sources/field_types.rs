// The start of a program. `fields.rs` adds enums whose fields have these types.

#![allow(dead_code, non_upper_case_globals)]

use std::fmt::{Display, Formatter, Result};

trait Store {
    type E;
}

/// It has none of the traits that the fields need.
struct Disk;

impl Store for Disk {
    type E = bool;
}

mod foreign {
    pub type E<T> = std::num::Wrapping<T>;
}

#[derive(Default)]
struct Len<const N: usize>;

impl<const N: usize> Display for Len<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        N.fmt(f)
    }
}
