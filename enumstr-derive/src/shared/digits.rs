//! The digits of a number. `const` code cannot use `core::fmt`, which would also link every radix.

/// A number's digits, in a buffer that fills from its end.
pub struct Digits {
    buffer: [u8; Self::MOST],
    start: usize,
}

impl Digits {
    const MOST: usize = u128::BITS as usize;

    /// `alphabet` has the digits of the radix, in order.
    // Inlined, it leaves the division of a `u128` out of a program that has no such number.
    #[inline(always)]
    pub const fn new(mut magnitude: u128, alphabet: &[u8]) -> Self {
        let mut digits = Self {
            buffer: [0; Self::MOST],
            start: Self::MOST,
        };
        while magnitude > u32::MAX as u128 {
            digits.push(alphabet[(magnitude % alphabet.len() as u128) as usize]);
            magnitude /= alphabet.len() as u128;
        }
        digits.push_all(magnitude as u32, alphabet);
        digits
    }

    const fn push_all(&mut self, mut magnitude: u32, alphabet: &[u8]) {
        loop {
            self.push(alphabet[(magnitude % alphabet.len() as u32) as usize]);
            magnitude /= alphabet.len() as u32;
            if magnitude == 0 {
                break;
            }
        }
    }

    /// Puts an ASCII character before the others.
    pub const fn push(&mut self, character: u8) {
        self.start -= 1;
        self.buffer[self.start] = character;
    }

    pub const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.buffer.split_at(self.start).1) {
            Ok(digits) => digits,
            Err(_) => unreachable!(),
        }
    }
}
