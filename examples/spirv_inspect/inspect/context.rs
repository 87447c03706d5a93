//! What earlier instructions say about an ID, as far as the layout of later ones depends on it.

use std::collections::HashMap;

use enumstr::spirv::InstructionSet;

#[derive(Clone, Copy, Default)]
pub enum Definition {
    #[default]
    Missing,
    NumberType(NumberType),
    Import(Import),
    /// With the ID of its type.
    Value(u32),
    Other,
}

#[derive(Clone, Copy)]
pub struct NumberType {
    pub width: u32,
    pub kind: NumberKind,
}

#[derive(Clone, Copy)]
pub enum NumberKind {
    Unsigned,
    Signed,
    Float,
    /// With its `FPEncoding`, in 16 bits, so that a definition takes 8 bytes.
    EncodedFloat(u16),
}

#[derive(Clone, Copy)]
pub struct Import {
    pub set: Option<InstructionSet>,
    /// All operands of such a set are IDs, and an instruction may have more than its grammar lists.
    pub is_non_semantic: bool,
    /// spirv-dis prints the numbers of a few sets whose names we know.
    pub is_named_by_spirv_dis: bool,
}

impl Import {
    pub fn new(name: &str) -> Self {
        let (set, is_non_semantic) = (
            InstructionSet::from_import(name),
            name.starts_with("NonSemantic."),
        );
        Self {
            set,
            is_non_semantic,
            is_named_by_spirv_dis: !is_non_semantic
                || name.ends_with(char::is_numeric)
                || set == Some(InstructionSet::DebugPrintf),
        }
    }
}

/// The header's bound is unchecked, so the module's length limits the array, and larger IDs are hashed.
pub struct Definitions {
    low: Vec<Definition>,
    max_low: usize,
    high: HashMap<u32, Definition>,
}

impl Definitions {
    pub fn new(max_low: usize) -> Self {
        Self {
            low: Vec::new(),
            max_low,
            high: HashMap::new(),
        }
    }

    pub fn get(&self, id: u32) -> Definition {
        self.low
            .get(id as usize)
            .or_else(|| self.high.get(&id))
            .copied()
            .unwrap_or_default()
    }

    pub fn slot(&mut self, id: u32) -> &mut Definition {
        if (self.low.len()..self.max_low).contains(&(id as usize)) {
            self.low
                .resize(self.max_low.min(id as usize + 4096), Definition::Missing);
        }
        self.low
            .get_mut(id as usize)
            .unwrap_or_else(|| self.high.entry(id).or_default())
    }
}
