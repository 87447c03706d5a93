//! What an enum can do, by its fields and generics.

use crate::syntax::{Input, VariantInput};

#[derive(Clone, Copy)]
pub struct Abilities {
    pub has_numbers: bool,
    /// Always, if it has numbers.
    pub parses: bool,
}

impl Abilities {
    /// If an option needs numbers or parsing, assume that the enum has them. Any field that prevents it is reported later.
    pub fn of(input: &Input) -> Self {
        let options = &input.options;
        let with_fields = input.variants.iter().filter(|variant| variant.has_fields());
        let any = |test: fn(&VariantInput) -> bool| with_fields.clone().any(test);

        let is_concrete = input.generics.params.is_empty();
        let is_plain = is_concrete && (options.flags.is_some() || !any(|_| true));
        let has_numbers =
            is_plain || (is_concrete && any(|variant| variant.options.catch_all.is_some()));
        let parses = has_numbers
            || options.serde.is_some()
            || options.default_fields.is_some()
            || options.iter.is_some()
            || input
                .variants
                .iter()
                .any(|variant| variant.options.other.is_some())
            || !any(|variant| variant.options.skip.is_none());
        Self {
            has_numbers,
            parses,
        }
    }
}
