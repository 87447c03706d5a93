//! The macro's source as a library, since a proc-macro crate can export only macros.

#[path = "../../enumstr-derive/src/check/mod.rs"]
mod check;
#[path = "../../enumstr-derive/src/emit/mod.rs"]
mod emit;
#[path = "../../enumstr-derive/src/errors.rs"]
mod errors;
#[path = "../../enumstr-derive/src/expand.rs"]
mod expand;
#[path = "../../enumstr-derive/src/index/mod.rs"]
mod index;
#[path = "../../enumstr-derive/src/model/mod.rs"]
mod model;
#[path = "../../enumstr-derive/src/read/mod.rs"]
mod read;
#[expect(dead_code, reason = "only the proc-macro crate exports its source")]
#[path = "../../enumstr-derive/src/shared/mod.rs"]
mod shared;

use std::collections::HashSet;

use enumstr::__private as runtime;
use proc_macro2::TokenStream;

pub use crate::expand::expand;

/// If the macro accepts the enum, its tables must find what a search of its spellings finds: for
/// each spelling, and for each of `probes`.
pub fn check_lookups(item: TokenStream, probes: &[&[u8]]) {
    let mut errors = errors::Errors::default();
    let Some(model) = read::read(item, &mut errors).map(model::Model::new) else {
        return;
    };
    check::check(&model, &mut errors);
    // rustc itself refuses a repeated variant.
    let idents: HashSet<_> = model.variants.iter().map(model::Variant::ident).collect();
    let is_accepted = errors.into_tokens().is_empty() && idents.len() == model.variants.len();
    if !is_accepted || !model.shape.parses() {
        return;
    }
    let mut spellings = Vec::new();
    for (index, variant) in model.with_role(model::Role::Listed).enumerate() {
        let texts = variant.spellings().into_iter();
        spellings.extend(texts.map(|spelling| (spelling.text.as_bytes(), index)));
    }
    let tables = index::NameIndex::of(&model).expect("a perfect hash");
    let find = |text: &[u8]| Some(find(&tables, text)).filter(|&index| index != usize::MAX);
    for (text, index) in &spellings {
        assert_eq!(find(text), Some(*index));
    }
    for probe in probes {
        let ignores_case = model.options.ignore_case.is_some();
        let is_probe =
            |text: &[u8]| text == *probe || (ignores_case && text.eq_ignore_ascii_case(probe));
        let found = spellings.iter().find(|(text, _)| is_probe(text));
        assert_eq!(find(probe), found.map(|(_, index)| *index));
    }
}

/// Runs the runtime's lookup on the macro's tables.
fn find(tables: &index::NameIndex, text: &[u8]) -> usize {
    let (reader, placement) = (tables.reader, tables.found.placement());
    let index = runtime::NameLookup {
        reader: runtime::Reader {
            min_len: reader.min_len,
            max_len: reader.max_len,
            width: reader.width,
            fixed_words: reader.fixed_words,
            hashed: reader.hashed,
            ignore_case: reader.ignore_case,
        },
        placement: runtime::Placement {
            seed: placement.seed,
            slot_bits: placement.slot_bits,
            displacements: placement.displacements,
        },
        slots: &tables.slots,
        later_words: &tables.later_words,
    };
    index.find(text)
}
