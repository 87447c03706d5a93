//! Lays out the lookups that `enumstr/src/lookup` reads.

mod names;
mod numbers;
mod perfect_hash;
mod reader;

pub use self::names::NameLookup;
pub use self::numbers::{NumberLookup, Slots};
pub use self::perfect_hash::PerfectHash;
use crate::errors::Errors;
use crate::model::Model;

pub struct Lookups {
    pub names: NameLookup,
    /// From a variant's own value to its index. `None` where a `match` does the job.
    pub numbers: Option<NumberLookup>,
    /// A smaller table that `to_str` uses in place of `numbers`.
    pub for_printing: Option<NumberLookup>,
}

impl Lookups {
    pub fn new(model: &Model, errors: &mut Errors) -> Self {
        let names = model.shape.parsing().and_then(|parsing| {
            NameLookup::of(parsing).or_else(|| {
                errors.refuse(
                    model.declaration.ident.span(),
                    "no perfect hash was found for these names; adding an alias gives the search a new start",
                )
            })
        });
        let numbering = model
            .shape
            .numbers()
            .filter(|_| !model.is_small() && !model.only_prints());
        let numbers = numbering.and_then(NumberLookup::of);
        let discriminants = numbering.filter(|numbering| !numbering.are_assigned);
        Self {
            for_printing: discriminants.and_then(|values| numbers.as_ref()?.for_printing(values)),
            names: names.unwrap_or_else(NameLookup::vacant),
            numbers,
        }
    }
}
