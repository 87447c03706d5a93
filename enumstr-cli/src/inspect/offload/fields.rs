//! Reads the little-endian fields of a header, and never past the end of the bytes.

use anyhow::{Context, Result};

const CUT: &str = "it is cut or damaged";

/// The bytes that are left to read.
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn at(bytes: &'a [u8], offset: u64) -> Result<Self> {
        let mut fields = Self(bytes);
        fields.bytes(offset)?;
        Ok(fields)
    }

    pub fn bytes(&mut self, len: u64) -> Result<&'a [u8]> {
        let split = usize::try_from(len)
            .ok()
            .and_then(|len| self.0.split_at_checked(len));
        let (taken, rest) = split.context(CUT)?;
        self.0 = rest;
        Ok(taken)
    }

    /// An unsigned number of `len` bytes.
    pub fn number(&mut self, len: u64) -> Result<u64> {
        let bytes = self.bytes(len)?.iter().rev();
        Ok(bytes.fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// The bytes before a NUL, which must come within `most` bytes.
    pub fn text(&self, most: usize) -> Result<&'a [u8]> {
        let len = self.0.iter().take(most).position(|&byte| byte == 0);
        Ok(&self.0[..len.context(CUT)?])
    }
}
