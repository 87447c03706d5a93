use std::fmt;

struct Port(u16);

#[enumstr::constants(repr = u16)]
impl Port {}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn main() {}
