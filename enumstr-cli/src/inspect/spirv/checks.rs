//! The two rules for IDs that spirv-dis holds a module to, and that the reader leaves to its caller.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use enumstr::spirv::reader::Instruction;

/// The IDs that have been defined. The module's size limits the array, and larger IDs are hashed.
pub struct Defined {
    low: Vec<bool>,
    high: HashSet<u32>,
}

impl Defined {
    pub fn new(module: &[u8]) -> Self {
        Self {
            low: vec![false; module.len() / 8],
            high: HashSet::new(),
        }
    }

    /// Checks the result type and the result.
    #[inline(always)]
    pub fn add(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        check_id(instruction.result_type().unwrap_or(1), instruction)?;
        let Some(id) = instruction.result() else {
            return Ok(());
        };
        check_id(id, instruction)?;
        let is_new = match self.low.get_mut(id as usize) {
            Some(is_defined) => !std::mem::replace(is_defined, true),
            None => self.high.insert(id),
        };
        ensure!(is_new, "{} defines %{id} a second time", { *instruction });
        Ok(())
    }
}

#[inline(always)]
pub fn check_id(id: u32, instruction: &Instruction<'_>) -> Result<()> {
    ensure!(id != 0, "{} has the ID 0", { *instruction });
    Ok(())
}
