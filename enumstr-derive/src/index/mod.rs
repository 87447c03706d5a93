//! Lays out the lookup tables that `enumstr/src/lookup` reads.

mod names;
mod placement;
mod reader;
mod values;

pub use self::names::NameIndex;
pub use self::placement::Found;
pub use self::values::{Slots, ValueIndex};
use crate::errors::Errors;
use crate::model::Model;

pub struct Indices {
    pub names: NameIndex,
    /// `None` where a `match` does the job.
    pub values: Option<ValueIndex>,
}

impl Indices {
    pub fn new(model: &Model, errors: &mut Errors) -> Self {
        let names = NameIndex::of(model).unwrap_or_else(|| {
            errors.add(
                model.ident.span(),
                "no perfect hash was found for these names; adding an alias gives the search a \
                 new start",
            );
            NameIndex::empty()
        });
        Self {
            names,
            values: ValueIndex::of(model),
        }
    }
}
