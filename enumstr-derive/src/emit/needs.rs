//! The parts of generated code that are written only if something needs them.
//!
//! Code gets the name of such a part from `Owner::need`, so it cannot use one without asking for it.

use std::cell::{Cell, RefCell};

use proc_macro2::{Ident, Span};

use crate::model::{Api, Item};

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// A member that the API leaves out is written as a private one.
    Item(Item),

    // Private functions.
    Index,
    FromIndex,
    /// The listed variants, as an array.
    All,
    /// The variant whose number this is, with no fallback.
    Exact,
    /// The value for any number.
    Any,
    /// The index of the name that a value prints. Without a name, it is past every variant.
    NameIndex,
    /// A set's parser.
    ParseBytes,
    /// `from_str` with our error, where the user has their own.
    ParseText,

    // Constants outside the `impl`.
    /// The names, by index.
    NameTable,
    /// The same in one string, for a small type that holds any number.
    PackedNames,
    /// The names in the dialect at this position.
    DialectTable(usize),
    /// The numbers of a newtype's constants, by index.
    ValueTable,
    NumberLookup,

    // Impls of the runtime's hidden traits.
    Derived,
    /// Only for a type without `Value`, from which the runtime has it otherwise.
    Numbered,
}

impl Need {
    pub fn ident(self, api: &Api) -> Ident {
        let name = match self {
            Self::Item(item) if api.has(item) => item.word(),
            Self::Item(item) => &format!("__enumstr_{}", item.word()),
            Self::Index => "__enumstr_index",
            Self::FromIndex => "__enumstr_from_index",
            Self::All => "__enumstr_variant_array",
            Self::Exact => "__enumstr_exact",
            Self::Any => "__enumstr_any",
            Self::NameIndex => "__enumstr_name_index",
            Self::ParseBytes => "__enumstr_parse_bytes",
            Self::ParseText => "__enumstr_parse_text",
            Self::NameTable => "__NAMES",
            Self::PackedNames => "__PACKED_NAMES",
            Self::DialectTable(position) => &format!("__DIALECT_{position}"),
            Self::ValueTable => "__VALUES",
            Self::NumberLookup => "__NUMBER_LOOKUP",
            Self::Derived => "Derived",
            Self::Numbered => "Numbered",
        };
        Ident::new(name, Span::call_site())
    }
}

/// What one type needs. It starts with the public items, and grows as their code is written.
/// A type has under a hundred needs, so a list is faster than a set.
pub struct WorkList {
    needs: RefCell<Vec<Need>>,
    written: Cell<usize>,
}

impl WorkList {
    pub fn of(api: &Api) -> Self {
        let mut needs = Vec::new();
        for &item in &api.items {
            needs.push(Need::Item(item));
        }
        Self {
            needs: RefCell::new(needs),
            written: Cell::new(0),
        }
    }

    pub fn add(&self, need: Need) {
        let mut needs = self.needs.borrow_mut();
        if !needs.contains(&need) {
            needs.push(need);
        }
    }

    /// The next need to write. Each comes once.
    pub fn next(&self) -> Option<Need> {
        let need = *self.needs.borrow().get(self.written.get())?;
        self.written.set(self.written.get() + 1);
        Some(need)
    }
}
