//! The types and the modules that words name.

use std::collections::HashMap;

use enumstr::spirv::InstructionSet;

use super::types::{Type, loosely};

/// No name of a type has more.
pub const MOST_WORDS_OF_A_TYPE: usize = 8;

pub struct Dictionary {
    /// By their names, as [`loosely`] gives them.
    types: HashMap<String, Vec<Type>>,
}

impl Dictionary {
    /// A script gets no nicknames, so that a new one cannot change what its words mean.
    pub fn new(has_nicknames: bool) -> Self {
        let mut types = HashMap::<_, Vec<_>>::new();
        for ty in Type::all() {
            let mut names = ty.loose_names();
            if has_nicknames {
                names.extend(ty.nicknames());
            }
            names.sort();
            names.dedup();
            for name in names {
                types.entry(name).or_default().push(ty);
            }
        }
        Self { types }
    }

    /// The types that these words together name.
    pub fn types(&self, words: &[&str]) -> Vec<Type> {
        // A sign is no mark between words.
        if words[1..].iter().any(|word| word.starts_with('-')) {
            return Vec::new();
        }
        let spelled = words.concat();
        let imported = || {
            Some(vec![Type::Table(
                InstructionSet::from_import(&spelled)?.table(),
            )])
        };
        let named = self.types.get(&loosely(&spelled)).cloned();
        named
            .or_else(|| imported().filter(|_| words.len() == 1))
            .unwrap_or_default()
    }
}

pub fn module_named(word: &str) -> Option<&'static str> {
    let modules = ["amdgpu", "opencl", "replay", "spirv", "visa"];
    match &*loosely(word) {
        "cl" => Some("opencl"),
        "spv" => Some("spirv"),
        word => modules.into_iter().find(|&module| module == word),
    }
}
