//! An opcode's operands, with the plain IDs that most start with counted beforehand.

use enumstr::spirv::Opcode;
use enumstr::spirv::grammar::{Category, Operand, OperandKind, Quantifier};

#[derive(Clone, Copy)]
pub struct Layout {
    pub has_type: bool,
    pub has_result: bool,
    /// How many IDs it starts with, those two included.
    pub ids: usize,
    pub rest: &'static [Operand],
}

/// By opcode.
pub fn layouts() -> Vec<Option<Layout>> {
    let mut layouts = Vec::new();
    for opcode in Opcode::iter() {
        let operands = opcode.operands();
        let has = |kind| operands.iter().any(|operand| operand.kind() == kind);
        let is_one_id = |operand: &&Operand| {
            operand.kind().category() == Category::Id && operand.quantifier() == Quantifier::One
        };
        let ids = operands.iter().take_while(is_one_id).count();
        layouts.resize(layouts.len().max(opcode as usize + 1), None);
        layouts[opcode as usize] = Some(Layout {
            has_type: has(OperandKind::IdResultType),
            has_result: has(OperandKind::IdResult),
            ids,
            rest: &operands[ids..],
        });
    }
    layouts
}
