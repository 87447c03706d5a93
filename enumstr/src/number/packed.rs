//! The `Display` of a small type that holds any number.

use core::fmt::{self, Display, Formatter, Write};

use super::Integer;
use crate::text::Padded;

/// A type's names in little space. Many types share the code that reads them, which takes fewer
/// bytes than a `match` for each type.
#[derive(Debug)]
pub struct PackedNames<R: 'static> {
    pub numbers: &'static [R],
    /// For each number, the length of its name as one ASCII character, and then the name.
    pub names: &'static str,
}

impl<R: Integer> PackedNames<R> {
    /// Prints the name at `index`. Past the names it prints that of `number`, or else calls `unnamed`.
    pub fn display(
        &self,
        index: usize,
        number: R,
        f: &mut Formatter<'_>,
        unnamed: impl Fn(R, &mut Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let index = if index < self.numbers.len() {
            Some(index)
        } else {
            self.numbers.iter().position(|&own| own == number)
        };
        match index.and_then(|index| name_at(self.names, index)) {
            Some(name) => pad_name(name, f),
            None => unnamed(number, f),
        }
    }
}

/// The `unnamed` of a type without an `unknown` option. It leaves out the code for patterns.
pub fn pad_decimal<R: Integer>(number: R, f: &mut Formatter<'_>) -> fmt::Result {
    fn for_any_integer(number: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| write!(out, "{number}")).fmt(f)
    }
    for_any_integer(&number, f)
}

/// A number needs `Padded`. If a name uses it too, the program does not need `Formatter::pad`.
fn pad_name(name: &str, f: &mut Formatter<'_>) -> fmt::Result {
    Padded(|out: &mut dyn Write| out.write_str(name)).fmt(f)
}

/// The names as slices of [`PackedNames::names`], so that a program stores each once.
pub const fn unpack_names<const N: usize>(packed: &'static str) -> [&'static str; N] {
    let mut names = [""; N];
    let mut rest = packed.as_bytes();
    let mut index = 0;
    while let [len, after_len @ ..] = rest {
        let (name, after_name) = after_len.split_at(*len as usize);
        let Ok(name) = core::str::from_utf8(name) else {
            unreachable!()
        };
        names[index] = name;
        rest = after_name;
        index += 1;
    }
    names
}

fn name_at(names: &str, index: usize) -> Option<&str> {
    let mut name = 0..0;
    for _ in 0..index + 1 {
        let start = name.end + 1;
        name = start..start + usize::from(*names.as_bytes().get(name.end)?);
    }
    names.get(name)
}
