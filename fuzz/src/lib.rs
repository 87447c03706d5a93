//! The macro's source as a library, since a proc-macro crate can export only macros.

#[path = "../../enumstr-derive/src/emit/mod.rs"]
mod emit;
#[path = "../../enumstr-derive/src/errors.rs"]
mod errors;
#[path = "../../enumstr-derive/src/expand.rs"]
mod expand;
#[path = "../../enumstr-derive/src/lookup/mod.rs"]
mod lookup;
#[path = "../../enumstr-derive/src/model/mod.rs"]
mod model;
#[path = "../../enumstr-derive/src/resolve/mod.rs"]
mod resolve;
#[expect(dead_code, reason = "only the proc-macro crate exports its source")]
#[path = "../../enumstr-derive/src/shared/mod.rs"]
mod shared;
#[path = "../../enumstr-derive/src/sorting.rs"]
mod sorting;
#[path = "../../enumstr-derive/src/spelled_types.rs"]
mod spelled_types;
#[path = "../../enumstr-derive/src/syntax/mod.rs"]
pub mod syntax;
#[path = "../../enumstr-derive/src/tokens.rs"]
mod tokens;

use enumstr::__private as runtime;
use proc_macro2::TokenStream;

pub use crate::expand::{expand, expand_handover};

/// Whatever mistakes the enum has, its lookup must find what a search of the model's spellings finds:
/// for each spelling, and for each of `probes`.
pub fn check_lookups(declaration: TokenStream, probes: &[&[u8]]) {
    let mut errors = errors::Errors::default();
    let input = syntax::read_enum(declaration, &mut errors);
    let model = input.map(|input| resolve::resolve(input, &mut errors));
    let Some(parsing) = model.as_ref().and_then(|model| model.shape.parsing()) else {
        return;
    };
    let mut spellings = Vec::new();
    for (index, texts) in parsing.spellings.iter().enumerate() {
        spellings.extend(texts.iter().map(|text| (text.as_bytes(), index)));
    }
    let tables = lookup::NameLookup::of(parsing).expect("a perfect hash");
    let find = |text: &[u8]| Some(find(&tables, text)).filter(|&index| index != usize::MAX);
    for (text, index) in &spellings {
        assert_eq!(find(text), Some(*index));
    }
    for probe in probes {
        let ignores_case = parsing.ignore_case;
        let is_probe =
            |text: &[u8]| text == *probe || (ignores_case && text.eq_ignore_ascii_case(probe));
        let found = spellings.iter().find(|(text, _)| is_probe(text));
        assert_eq!(find(probe), found.map(|(_, index)| *index));
    }
}

/// Runs the runtime's lookup on the macro's tables.
fn find(tables: &lookup::NameLookup, text: &[u8]) -> usize {
    let (reader, placement) = (tables.reader, tables.perfect.placement());
    let lookup = runtime::NameLookup {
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
        empty: tables.empty,
        few_names: &[],
    };
    lookup.find(text)
}
