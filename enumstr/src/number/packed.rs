//! The `Display` of a small type that holds any number.

use core::fmt::{self, Formatter, Write};

use super::{Integer, Number, Unnamed};
use crate::text::padding_before;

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
            Some(name) => f.pad(name),
            None => unnamed(number, f),
        }
    }
}

/// The `unnamed` of a type without an `unknown` option.
pub fn pad_decimal<R: Integer>(number: R, f: &mut Formatter<'_>) -> fmt::Result {
    if R::__WIDTH.bits > u32::BITS {
        return Unnamed::DECIMAL.display(None, number, f);
    }
    let number = Number::widened(number.__widen(), R::__WIDTH);
    pad_digits(number.negative, number.magnitude as u32, f)
}

/// As `Formatter::pad` on the number's text. On a Cortex-M4, `Padded` would take 700 bytes more.
fn pad_digits(negative: bool, magnitude: u32, f: &mut Formatter<'_>) -> fmt::Result {
    let (mut place, mut len) = (1, 1 + usize::from(negative));
    while magnitude / 10 >= place {
        (place, len) = (place * 10, len + 1);
    }
    let len = len.min(f.precision().unwrap_or(len));
    let padding = f.width().unwrap_or(0).saturating_sub(len);
    let start = padding_before(padding, f);
    for at in 0..padding + len {
        let character = if at < start || at >= start + len {
            f.fill()
        } else if at == start && negative {
            '-'
        } else {
            let digit = magnitude.checked_div(place).unwrap_or(0) % 10;
            place /= 10;
            char::from(b'0' + digit as u8)
        };
        f.write_char(character)?;
    }
    Ok(())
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
