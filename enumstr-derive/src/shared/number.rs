//! The grammar of a number in text: an optional `-`, then decimal digits, or `0x` or `0X` and hex digits.

/// A text split into the parts of a number. Its digits are not checked yet.
#[derive(Clone, Copy, Debug)]
pub struct Numeral<'a> {
    pub negative: bool,
    pub radix: u32,
    pub digits: &'a [u8],
}

#[derive(Clone, Copy, Debug)]
pub enum NumberError {
    NotANumber,
    OutOfRange,
}

impl<'a> Numeral<'a> {
    pub const fn split(text: &'a [u8]) -> Self {
        let (negative, unsigned) = match text {
            [b'-', rest @ ..] => (true, rest),
            _ => (false, text),
        };
        let (radix, digits) = match unsigned {
            [b'0', b'x' | b'X', rest @ ..] => (16, rest),
            _ => (10, unsigned),
        };
        Self {
            negative,
            radix,
            digits,
        }
    }

    /// Stops at the first digit too many, so that a long text fails quickly.
    pub const fn magnitude(&self) -> Result<u128, NumberError> {
        if self.digits.is_empty() {
            return Err(NumberError::NotANumber);
        }
        let mut magnitude = 0_u128;
        let mut rest = self.digits;
        while let [byte, tail @ ..] = rest {
            let Some(digit) = (*byte as char).to_digit(self.radix) else {
                return Err(NumberError::NotANumber);
            };
            let Some(shifted) = magnitude.checked_mul(self.radix as u128) else {
                return Err(NumberError::OutOfRange);
            };
            let Some(sum) = shifted.checked_add(digit as u128) else {
                return Err(NumberError::OutOfRange);
            };
            magnitude = sum;
            rest = tail;
        }
        Ok(magnitude)
    }
}
