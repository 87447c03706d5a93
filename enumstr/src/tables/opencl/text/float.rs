//! A float as C's `%g` prints it.

use core::fmt::{self, Display, Formatter, Write};

const DIGITS: i32 = 6;

pub(in crate::opencl) struct Float(pub f32);

/// The digits and the exponent of what `{:e}` writes, read as they are written.
#[derive(Default)]
struct Scientific {
    digits: u32,
    exponent: Option<i32>,
    is_small: bool,
}

impl Write for Scientific {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            match (letter, letter.to_digit(10), &mut self.exponent) {
                (_, Some(digit), None) => self.digits = 10 * self.digits + digit,
                (_, Some(digit), Some(exponent)) => *exponent = 10 * *exponent + digit as i32,
                ('e', ..) => self.exponent = Some(0),
                ('-', ..) => self.is_small = true,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Display for Float {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.is_sign_negative() {
            f.write_str("-")?;
        }
        if !self.0.is_finite() {
            return f.write_str(if self.0.is_nan() { "nan" } else { "inf" });
        }
        let mut rounded = Scientific::default();
        write!(rounded, "{:.*e}", DIGITS as usize - 1, self.0.abs())?;
        let exponent = rounded.exponent.unwrap_or(0) * if rounded.is_small { -1 } else { 1 };

        // The quotient is the nearest `f64` to a short decimal, so it prints as that decimal.
        let with_decimals =
            |count: i32| f64::from(rounded.digits) / f64::from(10_u32.pow(count as u32));
        if (-4..DIGITS).contains(&exponent) {
            write!(f, "{}", with_decimals(DIGITS - 1 - exponent))
        } else {
            write!(f, "{}e{exponent:+03}", with_decimals(DIGITS - 1))
        }
    }
}
